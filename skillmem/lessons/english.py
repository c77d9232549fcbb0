"""The English words by which `vague` tells advice that can be acted on from advice that cannot."""

import re
from functools import lru_cache

_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|(?<![aeo])ying|ing|ed|es|(?<![su])s|e|(?<![aeo])y)$")


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """Enough to make `cache`, `cached` and `caching` one word."""
    short = _ENDING.sub("", word)
    return short[:-1] if len(short) > 3 and short[-1] == short[-2] else short


_GRAMMAR = """a an the this that these those it its they them their we us our you your i me my he she one
    ones is are was were be been being am do does did done doing have has had having will would shall
    should can could may might must need needs needed of in on at to for from by with as into about around
    and or but so if when whenever while since because then than there here which what who how why where
    any all each every some such also just very really too always please make makes sure ensure remember
    note use uses used using s t ll re ve d m get gets got let own first"""
GRAMMAR = frozenset(_GRAMMAR.split())

# In the lists below, `_` joins the words of a phrase.

CAUTION = """careful carefully care caution cautious cautiously precautions attention mindful mind aware
    awareness beware wary watch_out watch_for watch_your look_out vigilant vigilance eye tabs_on lightly
    tread respect think thinking thought rethink consider considering considered consideration
    into_account diligent stay_alert heed underestimate neglect neglected overlook overlooked rush rushing
    wisely judgment judgement thoughtful thoughtfully deliberate sparingly judiciously responsibly
    seriously homework diligence cut_corners for_granted on_top_of under_control your_toes in_doubt
    forget_about lose_sight grain_of_salt sloppy careless lazy_with your_time overthink overcomplicate
    over-engineer overengineer to_conclusions blindly closely familiarize familiarise trifled_with
    take_time take_the_time look_into look_closer closer_look second_look pay_close pay_more keep_track
    in_check be_sure_before discipline patience due_diligence skeptical sceptical paranoid hasty haste
    complacent assume_anything assume_nothing extra_mile step_back big_picture bigger_picture eyes_open
    guard_up"""

MANNER = """properly appropriately correctly thoroughly rigorously gracefully nicely sensibly reasonably
    adequately sufficiently accordingly effectively efficiently cleanly smartly intelligently improve
    improved improvement improvements improving optimize optimise strive aim_for makes_sense common_sense
    as_needed as_necessary if_necessary where_necessary when_necessary where_possible as_intended
    as_expected as_appropriate harder clearly best_practices best_practice your_best get_better do_better
    right_tool different_approach prioritize prioritise smoothly neatly responsibly proactively
    holistically strategically methodically systematically meticulously diligently comprehensively
    prudently optimally would_help could_help can_help might_help room_for as_required if_needed
    when_needed where_needed if_possible whenever_possible the_right_way high-quality"""

OPINION = """matters importance mess pain trouble troubles gotchas pitfalls quirks headache headaches
    nightmare minefield footgun footguns can_of_worms rabbit_hole black_magic dark_art bitten bite bites
    bit_us burned surprises somehow stuff seems seemed mostly probably maybe perhaps hopefully tweaks
    tweaked tweaking fiddling fiddled messed messing played_around trial_and_error love eventually
    finally_worked finally_passed investigate investigation revisit it_depends taught weirdly strangely
    oddly acts_up acting_up acted_up misbehaves go_wrong goes_wrong went_wrong get_wrong be_desired
    long_way cause_problems causes_problems cause_issues causes_issues caused_problems caused_issues
    to_issues to_problems have_issues has_issues had_issues has_problems had_problems some_issues
    some_problems source_of cause_of needs_work priority pays_off struggled lessons_from not_sure tend_to
    tends_to no_reason some_reason your_friend kind_of sort_of a_bit a_pain too_long went_away goes_away
    ran_into run_into seem apparently supposedly magically mysteriously randomly hassle struggle chore
    beast wrinkles caveats nuances subtleties intricacies complications hiccups glitches oddities
    rough_edges learned_a_lot good_reminder to_blame be_resolved"""

VIRTUES = """proper appropriate correct thorough better good right sensible reasonable suitable adequate
    sufficient robust maintainable readable systematic consistent simple meaningful informed clean solid
    decent comprehensive elegant effective efficient sane smart tidy organized organised well"""
"""Vague as what something is to be, or as all that is asked of it: `write good tests`."""

JUDGEMENTS = """tricky confusing confused important crucial critical essential vital key hard difficult
    complex complicated messy weird strange odd funny flaky fragile brittle finicky unreliable unstable
    buggy painful annoying frustrating surprising unexpected unpredictable subtle dangerous risky
    problematic troublesome quirky fiddly challenging sensitive delicate interesting useful helpful
    valuable bad tough wrong off non-trivial nontrivial error-prone temperamental touchy hairy nasty ugly
    awkward unclear unintuitive paramount powerful great nuanced tedious fickle"""
"""Vague as what something is, and not as a kind of thing: `is flaky`, but `flaky tests get a ticket`."""

ABSTRACT = """double-check sanity-check thing everything anything nothing way lot bit time next future
    again more less much many few little big bigger small long high low top extra special closer close
    usual usually often sometimes occasionally never not no don doesn didn isn won t up down out off over
    under through ahead twice further before after between now still ever enough other same different
    difference new old point part area kind code codebase system project work working task job step
    process approach solution implementation design change problem issue bug error mistake failure fail
    risk case edge detail quality performance security readability maintainability practice principle
    standard convention situation context picture assumption assume lesson learn learned experience plan
    planning communicate communication team user people requirement information documentation docs
    document test testing check double verify validate review debug refactor handle handling manage write
    read look see try keep stay go goes went come take pay give put follow avoid prefer forget fix break
    broke broken happen cause lead turn expect understand understanding know focus focused slow fast quick
    quickly clean clear easy fine ok okay sure common general various certain relevant potential
    unnecessary priority key tool hand dive diving overcomplicate session spent hour day control source
    implication impact effect straight ship shipping build deploy deployment commit merge merging logic
    behavior behaviour result effort habit early earlier soon later finally overall sense possible
    necessary really frequent doubt feature decision thoughts idea generally going forward saves deserve
    act making introduce regression architecture existing reason tooling help deliver meet expectation
    pattern concise friend tend require discipline smooth smoothly bad poor great nice fully truly quite
    rather pretty fairly somewhat extremely especially particularly actually basically simply certainly
    definitely absolutely constantly continually continuous regularly frequently rarely typically normally
    potentially likely unlikely perhaps most least several multiple numerous whole entire complete full
    real true main major minor basic fundamental core broad deep deeper wide wider large huge aspect
    factor element matter topic subject concept notion goal objective purpose outcome consequence benefit
    value cost challenge difficulty complexity simplicity clarity consistency reliability stability
    scalability usability accessibility compatibility efficiency productivity accuracy correctness safety
    flexibility robustness hygiene health debt technical strategy tactic technique method methodology
    workflow procedure routine guideline rule style culture mindset attitude perspective view insight
    knowledge skill ability expertise wisdom advice tip reminder feedback discussion conversation
    collaboration collaborate coordination stakeholder colleague everyone someone anyone others yourself
    ourselves itself option alternative choice possibility opportunity scenario circumstance tradeoff
    trade-off balance level degree amount progress success successful successfully incident accident
    surprise confusion misunderstanding oversight shortcut maintain achieve attempt aim seek find found
    figure realize realise recognize recognise notice discover explore study analyze analyse analysis
    evaluate assess examine inspect research reflect decide determine identify clarify explain discuss
    address resolve solve tackle deal encounter face ran arise occur appear seem become became remain
    continue proceed begin involve affect influence depend rely trust believe feel want wish hope mean say
    tell show prove ask anticipate prepare prevent minimize minimise enhance simplify streamline organize
    organise adapt adjust adhere stick embrace adopt invest spend waste took taken gave gone came knew
    wrote written kept worth like unlike well yet already anyway however though although even else another
    both either own similar related involved particular specific present current previous past recent last
    late today sooner moment beforehand afterwards upfront along across within beyond toward towards
    high-quality up-to-date long-term short-term side corner environment integration functionality
    software program application stuff harm damage mess fault flaw defect away back whatever wherever"""

ACTIONS = """align add append apply archive ask assert attach await back batch bind block bump cache call
    cancel cap cast catch clamp clear clone close commit compare compile compress convert copy count
    create debounce declare decode deduplicate define delete disable download drain drop enable encode
    encrypt escape exclude execute export fetch filter flush force freeze generate grant group guard hash
    hide import include increase index initialize initialise inject insert install invalidate join kill
    limit list load lock log lower lowercase map mark mask mock mount move mute normalize normalise open
    pad paginate parse pass patch pin poll prefix print prune pull purge push put quote raise rebase
    rebuild record redact reduce refresh regenerate register reinstall reject release reload remove rename
    render replace reproduce rerun reset resize restart restore retry return reuse revert roll rotate
    round run sanitize save scope seed send serialize set share sign skip sort split squash start stop
    store stream strip switch sync tag throttle trim truncate turn uninstall unset update upgrade upload
    wait wrap"""
