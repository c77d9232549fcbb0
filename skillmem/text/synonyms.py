"""Other ways to write a word: abbreviations, spellings, programmers' synonyms and irregular forms."""

from skillmem.text.words import base_words, stem

_SHORT_FORMS = """
js javascript, ts typescript, py python, golang go, rb ruby, pg postgres postgresql psql, mongo mongodb,
k8s kubernetes, nvim neovim, rg ripgrep, brew homebrew, gh github, mac macos osx, node nodejs, yml yaml,
md markdown, regex regexp, db database, repo repository, env environment, config configuration,
dir directory folder, var variable, arg argument param parameter, func function, lib library, pkg package,
dep dependency, doc documentation, app application, auth authentication, cert certificate, ssl tls,
prod production, dev development, msg message, str string, int integer, bool boolean, dict dictionary,
max maximum, min minimum, admin administrator, async asynchronous, img image, tmp temp temporary,
i18n internationalization, a11y accessibility, perf performance, stats statistics, tz timezone
"""
_SPELLINGS = """
color colour, behavior behaviour, favorite favourite, center centre, license licence, gray grey,
catalog catalogue, analyze analyse, initialize initialise, serialize serialise, optimize optimise
"""
_SYNONYMS = """
delete remove, find search, show display, create generate, edit modify, replace substitute, undo revert,
run execute, start launch, kill terminate, quit exit, skip ignore exclude, verify validate, copy duplicate,
fetch retrieve, trim strip, list array, null nil, error exception, mock stub, flag option, shell terminal,
shortcut keybinding hotkey, ram memory, multiple several, big large, picture photo
"""
_IRREGULAR = """
begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
choose chose chosen, come came, draw drew drawn, drive drove driven, eat ate eaten, fall fell fallen,
feel felt, find found, fly flew flown, forget forgot forgotten, freeze froze frozen, grow grew grown,
hang hung, hear heard, hide hid hidden, hold held, keep kept, lose lost, make made, meet met, pay paid,
ride rode, run ran, sell sold, send sent, sing sang sung, sleep slept, speak spoke spoken, spend spent,
steal stole stolen, swim swam, take took taken, teach taught, throw threw thrown, wear wore, win won,
write wrote written, child children kid, person people, man men, woman women, index indices, mouse mice
"""
_GROUPS = [group.split() for group in ",".join((_SHORT_FORMS, _SPELLINGS, _SYNONYMS, _IRREGULAR)).split(",")]
_LISTED = frozenset(word for group in _GROUPS for word in group)


def synonyms_of(word: str) -> list[str]:
    """The other words for a lower-case word in any of its forms."""
    groups = (group for base in base_words(word, _LISTED) for group in _GROUPS if base in group)
    return list({stem(one): one for group in groups for one in group if stem(one) != stem(word)}.values())
