"""How current passages are: their dates, which of two comes first, and citations that are stale."""

from collections.abc import Sequence
from contextlib import suppress

from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.git.folders import repository_root
from skillmem.recall.passage import Passage
from skillmem.text.vocabulary import STOP_WORDS
from skillmem.text.words import index_terms

_NAMED = 2
_SAME_SUBJECT = 0.5
"""The share of the shorter passage's words that the other has too."""
_COMPARED = 12


def dated(passages: Sequence[Passage]) -> list[Passage]:
    """A note that states no date gets the day of its last commit. The history is never waited for."""
    found = list(passages)
    for root in {one.root for one in found if one.root and not one.date and not one.lesson}:
        if not (repository := repository_root(root)):
            continue
        from skillmem.git.history import read_history

        with suppress(SkillmemError, OSError):
            days, folder = read_history(repository, hurried=True).edited, root.relative_to(repository)
            for at, one in enumerate(found):
                if one.root == root and not one.date and not one.lesson:
                    found[at] = one._replace(date=days.get((folder / one.path).as_posix()))
    return found


def newest_first(passages: Sequence[Passage]) -> list[Passage]:
    """The same order, but a dated passage goes before older ones on its subject, which it may contradict.

    It does not pass a lesson of higher confidence.
    """
    ordered: list[Passage] = []
    for passage in passages[:_COMPARED]:
        older = (at for at, other in enumerate(ordered) if _updates(passage, other))
        ordered.insert(next(older, len(ordered)), passage)
    return [*ordered, *passages[_COMPARED:]]


def _updates(new: Passage, old: Passage) -> bool:
    if not (new.date and old.date and new.date > old.date):
        return False
    if new.confidence in ("low", "medium") and old.confidence not in ("low", new.confidence):
        return False
    own, other = (
        {term for term in index_terms(f"{one.heading} {one.text}") if len(term) > 1} - STOP_WORDS
        for one in (new, old)
    )
    named_alike = (new.headings or new.heading) == (old.headings or old.heading)
    asked_alike = len(old.words) > 1 and set(old.words) <= set(new.words)
    return named_alike or asked_alike or len(own & other) >= _SAME_SUBJECT * min(len(own), len(other))


def marked(passages: Sequence[Passage], locations: Sequence[Location]) -> list[Passage]:
    """The passages, with `stale` set where it applies. The history is cached, and never waited for."""
    found = list(passages)
    for location in locations:
        own = [at for at, passage in enumerate(found) if passage.root == location.root]
        if not own or location.is_global or not repository_root(location.host or location.root):
            continue
        from skillmem.notebook.stale_citations import StaleCitations

        citations = StaleCitations(location.root, location.host, hurried=True)
        for at in own:
            stale = citations.in_passage(found[at].path, found[at].text, is_lesson=bool(found[at].lesson))
            reason = "; ".join(f"`{each.cited}` has been {each.gone.fate}" for each in stale[:_NAMED])
            found[at] = found[at]._replace(stale=reason) if reason else found[at]
    return found
