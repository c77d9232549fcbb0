"""Words that say little about a prompt's subject. A small notebook cannot show which those are."""

from skillmem.text.words import base_words


def _listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MANNERS = _listed("""
ah alright awesome brilliant bye cheers cool excellent fine goodbye great guess haha hello hey hi hm hmm huh
it lol lovely maybe nah nevermind nice nope oh ok okay oops perfect quite sorry sure thank thanks that think
thx ugh um wow yeah yep yes you your yours
""")

_STOP_ENGLISH = _MANNERS | _listed("""
a about actually again all almost already also although always am an and another any anybody anyone anything
anyway anywhere are around as at aw basically be because been being both bunch but by ca can cannot could
definitely did do does doing done during each either else enough etc even ever every everybody everyone
everything exactly for from get gets getting give goes going gonna good got gotta had has have having he her
here hers herself him himself his honestly how however i if in indeed instead into is its itself just kind
kinda know let lets like lot lots may me might mine more most much must my myself need needed needs neither
no nobody nor not nothing now of on once one ones or other others our ours ourselves perhaps please pls
pretty probably rather really said say says see seem seemed seems shall she should since so some somebody
somehow someone something sometimes somewhere sort still stuff such tell than the their theirs them
themselves then there these they thing things this those though thought to too tried try trying unless until
up upon us use used uses using very via wanna want wanted wants was way we well were what whatever when
whenever where whether which while who whom whose why will with wo would yet yourself
""")

STOP_CHINESE = _listed("""
为什么 怎么样 怎么办 是不是 有没有 能不能 可不可以 要不要 没问题 不好意思 怎么 怎样 如何 什么 哪里 哪个
哪些 多少 多久 帮我 帮忙 给我 请问 麻烦 谢谢 多谢 感谢 辛苦 你好 您好 好的 不错 可以 应该 需要 能否
是否 一下 一个 一些 一点 看看 这个 那个 这些 那些 这样 那样 这里 那里 这么 那么 我们 你们 他们 咱们
还是 还有 或者 但是 不过 然后 所以 因为 如果 就是 已经 现在 刚才 关于 继续 知道 觉得 好像 有点 不要
没有 时候 东西 一直 总是 有人 再见 明白
""")

PARTICLES = frozenset("的了吗呢吧啊呀嘛哦嗯哈我你他她它这那是在和与把被给就都也很还再又要有个么得着好不先太")
"""Characters that mostly stand between words, so that a pair with one of them is seldom a word."""

STOP_WORDS = _STOP_ENGLISH | STOP_CHINESE | PARTICLES
"""Grammar and manners, in lower case and not stemmed."""

EVERYDAY = _listed("""
able above absolutely accept across add admit afraid after afternoon afterwards against ago agree ahead
alone along amaze annoy answer apologise apologize appreciate approach ask assume attention away back bad
before begin behind believe below best better between big bit bother break brief bring busy call came care
careful carry case catch certain chance change check cheer choice choose clean clear close code coffee come
confuse consider continue convince correct couple create curious current day deal dear decide decision
detail different dinner disagree discuss double doubt down drop earlier early easier easy end enjoy evening
example exist explain explanation fair far fast fault favor favour feel few figure file find finish first
fix follow forget forgot found friday friend full fun funny further glad go half hand handle hang happen
happier happy hard hate hear help hold hope hour hurry idea ignore imagine implement impress inside interest
issue job joke keep last late later least leave left less lgtm line listen little long look love luck lucky
lunch made make many matter mean meant meet mention mind minute miss mistake moment monday morning move name
never new next night number off old only open opinion option out outside over own part past patience patient
pause people pick place plan point possible prefer previous problem proceed project proper put question
quick quickly read ready real reason recap recommend recommendation redo remember repeat reply rest result
right run same second send sense set short show side simple skip sleep small soon sound speak start step
stop stuck suggest suggestion summarise summarize summary suppose surprise take talk team three through time
tire today together tomorrow tonight took top trouble trust turn two under understand update useful wait
week weekend weird welcome went whole wish within without wonder word wordy work worry worse worth write
wrong year yesterday
""")
"""Words of any conversation about work."""

GENERIC = _listed("""
api app application argument array block bug build button class column command component config count
data default delete directory edit error fail failure feature field folder format function handler header
helper import include input install item key level library list load log loop message method mode
model module object output package page parameter path print process program refactor remove rename request
response return row save script server service size source state string style system table task test text
tool type user value variable version view
参数 变量 函数 对象 模块 组件 接口 服务 系统 程序 脚本 命令 配置 数据 字段 页面 按钮 显示 用户 请求 返回
错误 失败 测试 删除 更新 创建 保存 执行 运行 调用 操作 版本 类型 名字 列表 输入 输出 默认 设置 开发 消息
""")
"""Words of any conversation about software. One alone is weak evidence, even where a single note has it."""


def is_everyday(word: str) -> bool:
    if len(word) == 1 or (word.isdigit() and len(word) < 3):
        return True
    # The stemmer leaves comparatives, such as "faster", as they are.
    is_comparative = word.endswith("er") and not EVERYDAY.isdisjoint((word[:-1], word[:-2]))
    return is_comparative or bool(base_words(word, EVERYDAY))
