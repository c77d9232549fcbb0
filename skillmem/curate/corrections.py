"""Tell whether a prompt corrects the agent, and whether a lesson already says the same."""

import re
from collections.abc import Sequence
from pathlib import Path

from skillmem.config.locate import Location


def correction_in(prompt: str) -> str | None:
    found = re.match(r"(?i)no[,.!] .*\b(always|never|use)\b.*|不要用.*", prompt[:300])
    return found and found[0]


def is_covered(correction: str, locations: Sequence[Location], cwd: Path) -> bool:
    from skillmem.lessons.query import active_lessons
    from skillmem.notebook.collected import visible_from
    from skillmem.text.vocabulary import STOP_CHINESE, STOP_WORDS, is_everyday
    from skillmem.text.words import index_terms, pairs, stem, words

    spaced, runs = words(correction)
    terms = {stem(word[0]) for word in spaced if word[0] not in STOP_WORDS and not is_everyday(word[0])}
    terms = terms or {pair for run in runs for pair in pairs(run) if pair not in STOP_CHINESE}
    for location in locations:
        visible = visible_from(location.root, cwd)
        for lesson in active_lessons(location.scan(), location.settings.lessons.files):
            said = index_terms(f"{lesson.title}\n{lesson.conclusion or lesson.context or ''}")
            if visible(lesson.path) and len(terms.intersection(said)) > len(terms) / 2:
                return True
    return False
