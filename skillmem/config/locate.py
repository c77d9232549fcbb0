"""Which notebook a command means, and that notebook's settings."""

import os
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from skillmem.config.folders import config_home, user_settings_file
from skillmem.config.settings import SETTINGS_NAME, Settings, cache_parsed, overlay, user_settings
from skillmem.errors import NotFoundError, SettingsError
from skillmem.git.folders import is_in_work_tree, repository_root, same_folder_elsewhere
from skillmem.notebook.paths import is_outside
from skillmem.notebook.scan import root_index

if TYPE_CHECKING:
    from skillmem.notebook.notebook import Notebook

Scope = Literal["global", "project"]
_SKILLSHARE = (".skillshare/extras/memory", "skillshare/extras/memory")


class Location(NamedTuple):
    """A notebook, which need not exist yet. It is the same however the notebook was named."""

    root: Path
    """Absolute, with symlinks resolved."""
    settings: Settings
    project: Path | None = None
    """The root of the project that this notebook belongs to."""

    @property
    def host(self) -> Path | None:
        """The project whose agents use this notebook. A notebook with its own settings is not a project."""
        return self.project if self.project != self.root else None

    @property
    def is_global(self) -> bool:
        return self.root == global_root()

    @property
    def options(self) -> list[str]:
        """The options that name this notebook to a command run in any folder."""
        return ["--global"] if self.is_global else ["--dir", str(self.root)]

    def find_index(self) -> str | None:
        """The index, found without a scan. None if there is none, or the one that is named is missing."""
        if named := self.settings.index:
            file = self.root / named
            return named if file.is_file() and file.resolve() == file else None
        return root_index(self.root) if self.root.is_dir() else None

    def outside_files(self) -> list[str]:
        """The files that `lessons.outside` names and their archives, as paths from the notebook's root."""
        if not self.settings.lessons.outside:
            return []
        from skillmem.notebook.globs import Tree, anchored

        top = self.host or (None if self.is_global else repository_root(self.root)) or self.root
        globs = [anchored(glob) for glob in self.settings.lessons.outside]
        named = [top / path for path in Tree(top).matching(globs)]
        found = set()
        for file in (*named, *(file.with_suffix(f".retired{file.suffix}") for file in named)):
            real = Path(os.path.realpath(file))
            if is_in_work_tree(real, top) and real.is_file():
                with suppress(ValueError):  # Windows has no relative path to another drive.
                    found.add(os.path.relpath(real, self.root).replace(os.sep, "/"))
        return sorted(filter(is_outside, found))

    def scan(self) -> "Notebook":
        from skillmem.notebook.notebook import Notebook

        return Notebook(self.root, index=self.settings.index, outside=self.outside_files(), project=self.host)

    def __fspath__(self) -> str:
        return str(self.root)


def locate(folder: Path | str | None = None, scope: Scope | None = None, cwd: Path | None = None) -> Location:
    """The named folder, else the named scope, else `SKILLMEM_DIR`, the nearest project, the global one."""
    user = user_settings()
    here = (cwd or Path.cwd()).resolve()
    if folder is None and scope is None:
        folder = os.environ.get("SKILLMEM_DIR") or None
    if folder is not None:
        return _describe((here / os.path.expanduser(folder)).resolve(), user)
    if scope != "global":
        for above in (here, *here.parents):
            if (root := _notebook_of(above, user)) and above != global_root():
                # Two projects may share one notebook; a notebook's own settings mark no project.
                return _describe(root, user, above if above != root else None)
    if scope == "project":
        raise NotFoundError(
            f"No project notebook was found in {here} or above it. "
            "Run `skillmem init --project`, or name the notebook's folder."
        )
    return _describe(global_root(), user)


def cache_settings(*locations: Location) -> None:
    """Hooks and lint call this. Other commands can afford to parse, and a dry run should write nothing."""
    files = (file for each in locations for file in _settings_files(each.root, each.project))
    for file in {user_settings_file(), *files}:
        cache_parsed(file)


def is_outside_lesson_file(root: Path, path: str) -> bool:
    """Whether `lessons.outside` names a file, for the notebook's own project or another that shares it."""
    if path in locate(root).outside_files():
        return True
    with suppress(NotFoundError):
        sharing = locate(scope="project", cwd=(root / path).parent)
        return sharing.root == root.resolve() and path in sharing.outside_files()
    return False


def global_root() -> Path:
    own, adopted = config_home() / "skillmem/memory", config_home() / _SKILLSHARE[1]
    return (adopted if os.path.isdir(adopted) and not os.path.isdir(own) else own).resolve()


def _notebook_of(project: Path, user: Settings) -> Path | None:
    """A linked worktree lacks what git ignores, and no mapping names it, so it shares another's notebook."""
    mapped, elsewhere = _mapped(user), same_folder_elsewhere(project)
    for folder in (project, *elsewhere):
        if folder in mapped:
            return mapped[folder]
    own = _marked_notebook(project)
    if not elsewhere or (own and _has_notes(own)):
        return own
    main = _marked_notebook(elsewhere[0])
    if main and own is None and _has_notes(copy := project / main.relative_to(elsewhere[0])):
        return copy if copy.resolve() == copy else main  # Only the settings are ignored.
    return main if main and _has_notes(main) else own


def _has_notes(root: Path) -> bool:
    return os.path.isdir(root) and any(not name.startswith(".") for name in os.listdir(root))


def _marked_notebook(project: Path) -> Path | None:
    marker = project / SETTINGS_NAME
    if os.path.isfile(marker) or os.path.isfile(marker.with_suffix(".yaml")):
        named = overlay(Settings(), marker).dir.replace("\\", "/")
    else:
        named = next((name for name in _SKILLSHARE if os.path.isdir(project / name)), "")
        if not named or project == config_home().resolve():
            return None
    root = (project / named).resolve()
    if not is_in_work_tree(root, project):
        raise SettingsError(
            f"The notebook of {project}, {named!r}, leads outside the project's own files. "
            f"To keep it elsewhere, map the project under `projects` in {user_settings_file()}.",
            code="outside-project",
        )
    return root


def _mapped(user: Settings) -> dict[Path, Path]:
    if not user.projects:
        return {}
    base = user_settings_file().parent
    return {
        (base / os.path.expanduser(project)).resolve(): (base / os.path.expanduser(root)).resolve()
        for project, root in user.projects.items()
    }


def _describe(root: Path, user: Settings, project: Path | None = None) -> Location:
    project = project or _project_of(root, user)
    return Location(root, reduce(overlay, _settings_files(root, project), user), project)


def _settings_files(root: Path, project: Path | None) -> list[Path]:
    """The project's, then the notebook's. A linked worktree that has none takes the main one's."""
    if project is None or project == root:
        return [root / SETTINGS_NAME]
    markers = [folder / SETTINGS_NAME for folder in (project, *same_folder_elsewhere(project)[:1])]
    return [next(filter(os.path.isfile, markers), markers[0]), root / SETTINGS_NAME]


def _project_of(root: Path, user: Settings) -> Path | None:
    for project in (*root.parents, *_mapped(user)):
        try:
            if _notebook_of(project, user) == root:
                return project
        except SettingsError as error:
            if error.code != "outside-project":  # Such a project names no notebook at all.
                raise
    return root if os.path.isfile(root / SETTINGS_NAME) and root != global_root() else None
