"""Plan `move`."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillmem.config.locate import Location, locate
from skillmem.config.settings import SETTINGS_NAME, Settings, overlay
from skillmem.edit.index import index_warnings, is_index
from skillmem.edit.links import NotebookAfterMove, relink
from skillmem.edit.project import with_values
from skillmem.edit.versions import require_current
from skillmem.errors import SkillmemError
from skillmem.lessons.files import role_of
from skillmem.lessons.read import all_lessons
from skillmem.markdown.model import Link
from skillmem.notebook import baseline
from skillmem.notebook.index_entries import without_entries
from skillmem.notebook.note import Note, file_in, read_note
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.paths import NotebookPath, NotePath, fold, is_markdown
from skillmem.notebook.private import private_paths
from skillmem.notebook.resolve import Resolver, Target, written_path
from skillmem.notebook.scan import refuse_dependencies
from skillmem.store.atomic import read_regular
from skillmem.store.paths import exists_as_spelled, require_free
from skillmem.store.plan import Change, Plan, Rename, note_change

_FILE_NAME = re.compile(r"(?!www\.)[^{}@]*(?:/[^{}@]*|\.[a-zA-Z]\w{0,9})")


def plan_move(root: Path, old: NotebookPath, new: NotebookPath, version: str | None, *, links: bool) -> Plan:
    is_folder = file_in(root, old).is_dir()
    if not is_folder:
        read_note(root, old)
        _check_destination(root, old, new if os.path.isdir(root / new) else NotePath(new))
    elif is_markdown(new) and not is_markdown(old):
        raise SkillmemError(f"{old} is a folder, and {new} is a note's name.", code="bad-path")
    else:
        _check_destination(root, old, new)
    location = locate(root)
    notebook, rename = location.scan(), Rename(str(old), str(new))
    _check_source(notebook, rename)
    _refuse_revival(notebook, rename, location.settings.lessons.files)
    if not is_folder:
        require_current(root, notebook.note(old), version)
    preview = NotebookAfterMove(notebook, rename.follow)
    after = Resolver(preview)
    moved: list[Change] = []
    referrers: list[Change] = []
    broken, withheld = 0, list[str]()
    hidden = _hidden_names(notebook, rename)
    for note, targets in links_to_rewrite(notebook, after, rename):
        text, path = note.text, rename.follow(note.path)
        is_shared_referrer = hidden and path == note.path and path not in notebook.private
        if links and is_shared_referrer:
            if is_index(notebook, path):
                text = without_entries(notebook, note, hidden)
            withheld += [path] if _links_to(notebook, Note(path, text), hidden) else []
        elif targets and links:
            text = relink(preview, after, Note(path, text), targets)
        broken += 0 if links else sum(not target.status.startswith("dead") for target in targets.values())
        (referrers if path == note.path else moved).append(note_change(note.path, note.text, text))
    index = location.settings.index
    index_moves = bool(index) and rename.follow(index) != index
    warnings = [*index_warnings(root, leaving=index if index_moves else old, arriving=new)]
    if index_moves and (setting := _index_setting(location, rename.follow(index))):
        referrers.append(setting)
    elif index_moves:
        warnings.append(f"Change the setting `index` to {rename.follow(index)}.")
    try:
        referrers += [] if hidden else baseline_change(root, rename)
    except SkillmemError as error:
        warnings.append(f"The baseline stays as it is: {error}")
    if withheld:
        warnings.append(
            f"{new} is private, so its name is not written into {', '.join(withheld)}. Remove the old links."
        )
    if broken:
        warnings.append(
            f"{broken} link(s) no longer lead where they did. `skillmem lint` lists the dead ones."
        )
    for unusable in notebook.unsupported():
        warnings.append(f"{unusable.path} is {unusable.reason}, so any links in it stay as they are.")
        if rename.follow(unusable.path) != unusable.path and unusable.cause == "not-utf8":
            content = read_regular(root / unusable.path)
            moved.append(Change(unusable.path, content, content))
    referrers = [change for change in referrers if change.before != change.after]
    plan = Plan("move", f"move {old} to {new}", (*moved, *referrers), rename, warnings=tuple(warnings))
    if is_folder or os.path.lexists(root / new):  # The disk ignores case, and so do links on it.
        return plan
    # The note is in both places while its referrers change, so that no link is dead at any moment.
    arrival, departure = Change(rename.new, None, moved[0].after, rename.old), moved[0]._replace(after=None)
    return plan._replace(changes=(arrival, *referrers, departure), rename=None)


def _hidden_names(notebook: Notebook, rename: Rename) -> set[str]:
    """The paths that move, if no shared file will have the new name: then no shared file may tell it."""
    moving = {path for path in notebook.entries if rename.follow(path) != path}
    files = [path for path in moving if notebook.entries[path] != "folder"]
    private = private_paths(notebook.root, map(rename.follow, files))
    return moving if files and all({path, rename.follow(path)} & private for path in files) else set()


def _links_to(notebook: Notebook, note: Note, paths: set[str]) -> bool:
    resolver = Resolver(notebook)
    return any(resolver.resolve(note.path, link).path in paths for link in notebook.links(note))


def baseline_change(root: Path, rename: Rename) -> list[Change]:
    content = baseline.read_baseline(root)
    before = baseline.parse_baseline(content or b"")
    after = [entry._replace(path=rename.follow(entry.path)) for entry in before]
    return (
        [] if after == before else [Change(baseline.NAME, content, baseline.format_baseline(after, content))]
    )


def _index_setting(location: Location, index: str) -> Change | None:
    """The change that makes the setting name `index`, if it is a line of a file in the project."""
    root = location.root
    for folder in (root, *(above for above in root.parents if above == location.host)):
        file = folder / SETTINGS_NAME
        if not file.is_symlink() and overlay(Settings(), file).index:
            path, content = "../" * (len(root.parts) - len(folder.parts)) + SETTINGS_NAME, file.read_bytes()
            try:
                return Change(path, content, with_values(file, content.decode(), {"index": index}).encode())
            except SkillmemError:
                return None
    return None


def _check_destination(root: Path, old: str, new: NotebookPath) -> None:
    if exists_as_spelled(file_in(root, new)):
        advice = "Give the whole new path." if os.path.isdir(root / new) else "Choose another name."
        raise SkillmemError(f"{new} exists already, and a move never overwrites. {advice}", code="exists")
    if fold(new).startswith(fold(old) + "/"):
        raise SkillmemError(f"{old} cannot move into itself.", code="bad-path")
    require_free(root, new, leaving=[old])
    refuse_dependencies(root, new)


def _check_source(notebook: Notebook, rename: Rename) -> None:
    if rename.old not in notebook.entries:
        raise SkillmemError(f"{rename.old} is not in the notebook under that spelling.", code="not-found")
    for path, kind in notebook.entries.items():
        if kind == "symlink" and rename.follow(path) != path:
            raise SkillmemError(
                f"{path} is a symlink, which a move could break. Remove it first.", code="symlink"
            )


def _refuse_revival(notebook: Notebook, rename: Rename, patterns: Sequence[str]) -> None:
    """Its name makes a file an archive, a change or a file of lessons. An ordinary note retires nothing."""
    for path in notebook.paths:
        role, new = role_of(path, patterns), rename.follow(path)
        if role in (None, "runs", role_of(new, patterns)):
            continue
        if role == "change" or any(
            each.path == path and (each.status != "active" or each.changed_by)
            for each in all_lessons(notebook, patterns)
        ):
            raise SkillmemError(
                f"As {new}, {path} would lose its meaning for lessons, and retired or corrected advice "
                "would be given again. Nothing was changed. Keep its name, or move the folder that holds it.",
                code="lesson-file",
            )


def links_to_rewrite(
    notebook: Notebook, after: Resolver, rename: Rename
) -> Iterator[tuple[Note, dict[Link, Target]]]:
    """Each note that moves or has links that the move would misdirect, with those links' right targets."""
    before = Resolver(notebook)
    for note in notebook.notes(outside=True):
        source, targets = rename.follow(note.path), {}
        for link in notebook.links(note):
            target = before.resolve(note.path, link)
            wanted = rename.follow(target.path)
            if target.status in ("external", "machine"):
                continue
            if target.status.startswith("dead") and (source == note.path or target.base != "note"):
                continue
            # Any wikilink may come to match the new name.
            if source != note.path or wanted != target.path or link.kind == "wikilink":
                then = after.resolve(source, link)
                if target.status == "dead" and then.status != "found" and _is_not_relative(before, link):
                    continue
                if then.path != wanted or (target.status == "found" and then.status != "found"):
                    targets[link] = target._replace(path=wanted)
        if targets or source != note.path:
            yield note, targets


def _is_not_relative(resolver: Resolver, link: Link) -> bool:
    """Whether a dead link was not meant relative to its note, so that a `../` in front would be wrong.

    Examples are a remark in parentheses, a template's placeholder, and a file named from the root or, as
    Obsidian does, by its name alone.
    """
    written = written_path(link)
    if written.startswith(("./", "../")):
        return False
    return not _FILE_NAME.fullmatch(written) or resolver.wiki_names.find("", written) is not None
