"""Make a folder a project: write its settings, for a new notebook or for a folder that it already has."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.config.folders import user_settings_file
from skillmem.config.locate import Location, locate
from skillmem.config.settings import SETTINGS_NAME
from skillmem.edit.starters import missing_starters
from skillmem.errors import NotFoundError, SkillmemError
from skillmem.git.folders import is_in_work_tree, repository_root
from skillmem.markdown.yamltext import YamlError, load_yaml
from skillmem.notebook.likely_index import likely_index
from skillmem.notebook.paths import is_markdown
from skillmem.notebook.resolve import Resolver
from skillmem.resources import template
from skillmem.text.lines import appended

_NOTEBOOK = "memory"
_PLAIN = re.compile(r"[\w./][\w ./-]*(?<! )")
_VALUE = r""""[^"\r\n]*"|'(?:[^'\r\n]|'')*'|[^\s#](?:[ \t]*[^\s#]|#)*+"""
"""A YAML value on one line, up to a comment."""
_USUAL_FOLDERS = (
    *(".*/memory", ".*/memories", ".*/memory-bank", ".claude/agent-memory", "memory-bank", "memory_bank"),
    *("memories", ".memory", "cline_docs", "docs/solutions", "docs/memory", "docs/learnings", "docs/lessons"),
)


class Setup(NamedTuple):
    root: Path
    project: Path
    starters: dict[Path, str]
    """The files to create, new settings included."""
    settings: tuple[bytes, bytes] | None = None
    """The project's existing settings before and after, if they change."""
    real_index: str | None = None
    """The note that the settings come to name as the index."""


def plan_project(here: Path, folder: str | None, team: bool) -> Setup:
    """Set up the project that holds `here`, or a new one there. `folder` names its notebook."""
    found = _project_around(here)
    project = found.project if found and found.project else here
    root = found.root if found else here / _NOTEBOOK
    values = {}
    if folder is not None:
        root = (here / os.path.expanduser(folder)).resolve()
        if not found and here not in root.parents:
            project = repository_root(here) or here
        if not found or root != found.root:
            _require_adoptable(project, root, found)
            values["dir"] = root.relative_to(project).as_posix()
    elif root.is_symlink():
        raise SkillmemError(
            f"{root} is a symlink. Map the project under `projects` in your settings instead."
        )
    is_adopted = folder is not None and root.is_dir() and bool(_notes_in(root))
    starters = {} if is_adopted else missing_starters(root)
    if is_adopted and (index := _real_index(locate(root))):
        values["index"] = index
    if team:
        values["team"] = "true"
    marker = project / SETTINGS_NAME
    if marker.exists():
        before = marker.read_bytes()
        after = with_values(marker, before.decode(), values).encode()
        return Setup(
            root, project, starters, (before, after) if before != after else None, values.get("index")
        )
    if values or not found:
        # A mapped notebook is outside the project, where its settings cannot point.
        values.setdefault(
            "dir", root.relative_to(project).as_posix() if project in root.parents else _NOTEBOOK
        )
        starters = {marker: with_values(marker, template("starters/settings.yml"), values), **starters}
    return Setup(root, project, starters, None, values.get("index"))


def memory_folders(setup: Setup) -> dict[str, int]:
    """The project's other folders that look like agents' memory, with the number of notes in each."""
    folders = {folder for glob in _USUAL_FOLDERS for folder in setup.project.glob(glob)} - {setup.root}
    counts = {
        folder.relative_to(setup.project).as_posix(): len(_notes_in(folder)) for folder in sorted(folders)
    }
    return dict(sorted(((name, count) for name, count in counts.items() if count), key=lambda each: -each[1]))


def _project_around(here: Path) -> Location | None:
    try:
        found = locate(scope="project", cwd=here)
    except NotFoundError:
        return None
    # A repository inside another project's folder is a project of its own.
    inside = found.project and found.project.is_relative_to(repository_root(here) or found.project)
    return found if inside else None


def _notes_in(folder: Path) -> list[Path]:
    return [Path(above, name) for above, _, names in os.walk(folder) for name in names if is_markdown(name)]


def _require_adoptable(project: Path, root: Path, found: Location | None) -> None:
    if not is_in_work_tree(root, project):
        raise SkillmemError(
            f"{root} is outside the files of {project}. To keep the notebook there, "
            f"map the project under `projects` in {user_settings_file()}.",
            code="outside-project",
        )
    # A notebook that holds only what `init` wrote is no loss.
    untouched = [template(f"starters/{name}").encode() for name in ("INDEX.md", "LEARNED.md")]
    if found and (
        not found.root.is_relative_to(project)
        or any(note.read_bytes() not in untouched for note in _notes_in(found.root))
    ):
        raise SkillmemError(
            f"The project's notebook is already {found.root}. To use another, change `dir` in "
            f"{project / SETTINGS_NAME}, or the project's entry under `projects` in your settings.",
            code="exists",
        )


def _real_index(location: Location) -> str | None:
    if location.settings.index:
        return None
    notebook = location.scan()
    resolver, leads_to = Resolver(notebook), {}
    for note in notebook.notes():
        targets = (resolver.resolve(note.path, link) for link in notebook.links(note) if link.used)
        leads_to[note.path] = [target.path for target in targets if target.status == "found"]
    return likely_index(leads_to, notebook.paths, notebook.index)


def _top_level(text: str) -> dict[str, object]:
    values = load_yaml(text)
    return {key.lower(): value for key, value in values.items()} if isinstance(values, dict) else {}


def with_values(file: Path, text: str, values: dict[str, str]) -> str:
    """The settings with these top-level values, and with every other line as it is."""
    expected = _top_level(text) | values
    for key, value in values.items():
        spelled = value if _PLAIN.fullmatch(value) else "'{}'".format(value.replace("'", "''"))
        if old := re.search(rf"(?i)(?<![^\r\n\ufeff]){key}[ \t]*:(?:([ \t]*)(?:{_VALUE}))?", text):
            label = text[old.start() : old.end(1)] if old[1] else f"{key}: "
            text = text[: old.start()] + label + spelled + text[old.end() :]
        else:
            text = appended(text, f"{key}: {spelled}")
    with suppress(YamlError):
        if _top_level(text) == expected:
            return text
    wanted = ", ".join(f"`{key}: {value}`" for key, value in values.items())
    raise SkillmemError(f"{file} is laid out in a way that cannot be edited safely. Set {wanted} in it.")
