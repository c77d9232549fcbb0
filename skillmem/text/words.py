"""Split text into the words that are indexed, searched and compared."""

import re
import unicodedata

_SIMPLIFIED = str.maketrans(
    "並亂佈佔併來係個們側偵偽備傳傷傾僅價億償優儲兇兒內兩冊凍別刪則剛創劃劇動務勝勢勵匯區協厲參員問啓啟單"
    "嗎嘗噸嚴國圍圖團執報場塊墊壓壞壯夠夾奪學實寧審寫寬寶將專尋對導屆層屬巔師帳帶幀幣幫幹幾庫廠廢廣廳張強"
    "彈彙後徑從復徹態慣慮憂憑憶應懶懷戰戲戶拋掃掛採換揮損搶撥擁擇擊擋擔據擬擴擷攔攜敗敵數斂斷於昇時暢暫曆"
    "書會東條棄棧業極榮構槓樂樓標樣樹機橫檔檢欄權歲歷歸殘殺毀氣氫決沒況淨減測湊準溝溫滯滾滿漲漸潔潛潰濫濾"
    "瀏灣災為無煩熒熱燈爛爭爾牽狀獎獨獲獻現環產畢畫異當疊療發皺盡監盤眾睏碩確碼礎礙禦禮稅稜種稱積穩窮竄競"
    "筆節範築篩簡簽簾籤糾紀約紅紋納純紙級細終組結絕絡給統絲綁經綜綠維網緊緒線編緩緯練縫縮縱總織繞繪繫繳繼"
    "續罷羅義習聞聯聲職聽脫腦腳膽臨臺與舉舊艱華萬葉著蓋藍藝蘋處虛號螢蟲術衛衝裏補裝裡製複襲見規視覺覽觀觸"
    "訂計訊訓託記訝訪設許訴診註評詞詢試詭詮話該詳誌認誘語誤說誰課調談請論諾謂講謝謬謹證識譜譯議護讀變讓豐"
    "貝負財貢貨販責買貸費貼資賠賣賦質賬賴購賽贅贈趨跡蹤躍車軌軟軸較載輔輕輛輩輪輯輸轉辦辭迴這連週進遊運過"
    "達違遙遞遠適遲遷選遺還邊邏郵鄰醫釋針鈔鈕鉤銀銜銷鋪鋼錄錢錨錯錶鍊鍵鎖鎮鏈鏡鐘鐵鑑鑰長門閃閉開閒間閘閱"
    "閾闆闊關陣陰陳陸陽隊階際隨險隱隻雖雙雜雞離難雲電靈靜韌響頁頂項順須預頓領頭頸頻顆題額顏願類顧顯風颱飛"
    "飽飾養餘館餵饋馬駐騰驅驗驚驟髒體鬆鬧鮮麗麵麼黃點齊齡龍",
    "并乱布占并来系个们侧侦伪备传伤倾仅价亿偿优储凶儿内两册冻别删则刚创划剧动务胜势励汇区协厉参员问启启单"
    "吗尝吨严国围图团执报场块垫压坏壮够夹夺学实宁审写宽宝将专寻对导届层属巅师帐带帧币帮干几库厂废广厅张强"
    "弹汇后径从复彻态惯虑忧凭忆应懒怀战戏户抛扫挂采换挥损抢拨拥择击挡担据拟扩撷拦携败敌数敛断于升时畅暂历"
    "书会东条弃栈业极荣构杠乐楼标样树机横档检栏权岁历归残杀毁气氢决没况净减测凑准沟温滞滚满涨渐洁潜溃滥滤"
    "浏湾灾为无烦荧热灯烂争尔牵状奖独获献现环产毕画异当叠疗发皱尽监盘众困硕确码础碍御礼税棱种称积稳穷窜竞"
    "笔节范筑筛简签帘签纠纪约红纹纳纯纸级细终组结绝络给统丝绑经综绿维网紧绪线编缓纬练缝缩纵总织绕绘系缴继"
    "续罢罗义习闻联声职听脱脑脚胆临台与举旧艰华万叶着盖蓝艺苹处虚号荧虫术卫冲里补装里制复袭见规视觉览观触"
    "订计讯训托记讶访设许诉诊注评词询试诡诠话该详志认诱语误说谁课调谈请论诺谓讲谢谬谨证识谱译议护读变让丰"
    "贝负财贡货贩责买贷费贴资赔卖赋质账赖购赛赘赠趋迹踪跃车轨软轴较载辅轻辆辈轮辑输转办辞回这连周进游运过"
    "达违遥递远适迟迁选遗还边逻邮邻医释针钞钮钩银衔销铺钢录钱锚错表链键锁镇链镜钟铁鉴钥长门闪闭开闲间闸阅"
    "阈板阔关阵阴陈陆阳队阶际随险隐只虽双杂鸡离难云电灵静韧响页顶项顺须预顿领头颈频颗题额颜愿类顾显风台飞"
    "饱饰养余馆喂馈马驻腾驱验惊骤脏体松闹鲜丽面么黄点齐龄龙",
)


def simplified(text: str) -> str:
    """For comparing only: it knows the characters of technical prose, and no context."""
    return text if text.isascii() else text.translate(_SIMPLIFIED)


TOKENIZER = "porter unicode61 remove_diacritics 2 categories 'L* N* M*' tokenchars '-+#'"

# Kana, Han and Hangul.
UNSPACED = r"\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af"
_RUN = re.compile(f"([{UNSPACED}]+)")
_WORD = re.compile(r"((?<![\w-])--?(?=[A-Za-z]))?(\w+(?:[-.'’]\w+)*)((?:\+\+|#)(?!\w))?")
_JOINT = re.compile(r"[-._'’]+")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_CLITIC = re.compile(r"(?:n['’]t|['’](?:s|d|m|ll|re|ve))\Z", re.IGNORECASE)
_LONGEST = 64


def words(text: str) -> tuple[list[list[str]], list[str]]:
    """Each spaced word as its spellings, and each run of a script that is written without spaces.

    A word's first spelling is the whole of it. An identifier's or a flag's parts follow, so that
    `worker_id`, `workerId` and "worker id" find each other.
    """
    runs = []
    if not text.isascii():
        pieces = _RUN.split(unicodedata.normalize("NFKC", text))
        text, runs = " ".join(pieces[::2]), pieces[1::2]
    found = []
    for dashes, word, suffix in _WORD.findall(text):
        if len(word) > _LONGEST:
            found += [[part.casefold()] for part in _JOINT.split(word) if 0 < len(part) <= _LONGEST]
        elif word.isalnum() and not (dashes or suffix) and (word.islower() or word.istitle()):
            found.append([word.casefold()])
        elif spellings := _spellings(dashes, word, suffix):
            found.append(spellings)
    return found, runs


def _spellings(dashes: str, word: str, suffix: str) -> list[str]:
    joined = [part for part in _JOINT.split(_CLITIC.sub("", word)) if part]
    if not joined:
        return []
    whole = "".join(joined) + suffix
    parts = [*joined, *(hump for part in joined for hump in _HUMP.split(part))]
    return list(dict.fromkeys(spelling.casefold() for spelling in (dashes + whole, whole, *parts)))


def pairs(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(len(run) - 1)]


def indexed(text: str) -> str:
    """The terms of a text, spaced. Single characters and overlapping pairs find a word of any length."""
    spaced, runs = words(text)
    terms = [spelling for word in spaced for spelling in word]
    for run in runs:
        terms += (*run, *pairs(run))
    return " ".join(terms)


def is_unspaced(text: str) -> bool:
    """Whether the text is mostly in a script such as Chinese."""
    spaced, runs = words(text)
    return sum(map(len, runs)) > len(spaced)
