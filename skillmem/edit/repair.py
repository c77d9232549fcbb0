"""Plan the repair of dead links: point each at its target, or turn it into plain text."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from skillmem.edit.links import local_links, relink
from skillmem.edit.unlink import can_unlink, unlinked
from skillmem.errors import SkillmemError
from skillmem.markdown.model import Link
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.resolve import Resolver, Target
from skillmem.store.plan import Plan, note_change
from skillmem.text.lines import Lines
from skillmem.text.plural import counted


class Reported(NamedTuple):
    """Where lint reports a link, and its target if that is certain."""

    path: str
    line: int
    column: int
    target: str | None


def plan_fix(
    notebook: Notebook,
    reported: Iterable[Reported],
    on_disk: Mapping[str, str],
    also_done: list[str],
    *,
    guess: Callable[[str], str | None],
    unlink: bool,
) -> Plan:
    """`guess` gives a dead path its likely target, and `unlink` removes the dead links that have none.

    `on_disk` has the texts of the notes that `notebook` holds with the repairs that `also_done` names.
    """
    resolver = Resolver(notebook)
    by_note: dict[str, dict[tuple[int, int], str | None]] = {}
    for each in reported:
        by_note.setdefault(each.path, {})[each.line, each.column] = each.target
    changes = {path: note_change(path, text, notebook.note(path).text) for path, text in on_disk.items()}
    warnings, repaired, removed = [], 0, 0
    for path, places in by_note.items():
        note = notebook.note(path)
        lines, targets, dead = Lines(note.text), {}, []
        for link in notebook.links(note):
            if (place := lines.position(link.start)) not in places:
                continue
            old = resolver.resolve(path, link)
            new = places[place] or (guess(old.path) if old.status == "dead" else None)
            if new in notebook.private and path not in notebook.private:
                warnings.append(f"A link in {path} was not repaired: its target is private.")
            elif new and (places[place] or new != path):
                targets[link] = old._replace(status=resolver.locate(new)[0], path=new)
            elif unlink and old.status in ("dead", "dead-outside") and can_unlink(note.text, link):
                dead.append(link)
        try:
            text = _repaired(notebook, resolver, note, targets, dead) if targets or dead else note.text
        except SkillmemError as error:
            warnings.append(f"{path} was not repaired: {error}")
            continue
        if text != note.text:
            changes[path] = note_change(path, on_disk.get(path, note.text), text)
            repaired, removed = repaired + len(targets), removed + len(dead)
    done = [f"repair {counted(repaired, 'link')}"] if repaired or not changes else []
    done += [f"unlink {counted(removed, 'dead link')}"] if removed else []
    return Plan("fix", " and ".join(done + also_done), tuple(changes.values()), warnings=tuple(warnings))


def rewritten(text: str, edits: Iterable[tuple[int, str, str]]) -> str:
    """The text with each old part, given with its offset, replaced by the new."""
    end = len(text)
    for start, old, new in sorted(edits, reverse=True):
        if start + len(old) <= end:
            text, end = text[:start] + new + text[start + len(old) :], start
    return text


def _repaired(
    notebook: Notebook, resolver: Resolver, note: Note, targets: Mapping[Link, Target], dead: list[Link]
) -> str:
    def links_in(text: str) -> list[Link]:
        return local_links(notebook, resolver, note._replace(text=text))

    text = relink(notebook, resolver, note, targets) if targets else note.text
    links = dict(zip(links_in(note.text), links_in(text), strict=True))
    plain = unlinked(text, [links.pop(link) for link in dead])
    if [link[:2] for link in links_in(plain)] != [link[:2] for link in links.values()]:
        raise SkillmemError("Removing its dead links would change its other links.", code="unlinkable")
    return plain
