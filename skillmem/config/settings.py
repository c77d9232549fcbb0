"""Declare every setting, and apply a settings file on top of the values so far."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args
from zlib import crc32

from skillmem.cache import CacheFile, cache_folder
from skillmem.config.folders import user_settings_file
from skillmem.config.values import (
    Setting,
    choice,
    flag,
    integer,
    list_of,
    mapping_of,
    note_path,
    number,
    project_glob,
    text,
)
from skillmem.errors import SettingsError

HOST = "https://cnb.cool"
TOKEN_VARIABLE = "MY_CNB_TOKEN"
_REPOSITORY = r"(https?://[^/@\s]+)?/?((?:\w[\w.-]*/)+\w[\w.-]*?)(?:\.git)?/?"


class CnbSettings(NamedTuple):
    recall: Annotated[bool, Setting(flag, user_only=True)] = False
    repo: Annotated[str, Setting(text, user_only=True)] = ""
    timeout: Annotated[float, Setting(number(0.1, 60), user_only=True)] = 2.0

    def repository(self) -> tuple[str, str] | None:
        """The server and the slug that `CNB_MEMORY_REPO`, or else `repo`, names."""
        written = os.environ.get("CNB_MEMORY_REPO", "").strip() or self.repo
        if not written:
            return None
        found = re.fullmatch(_REPOSITORY, written.removeprefix("cnb.cool/"))
        if not found:
            raise SettingsError(
                "CNB_MEMORY_REPO (or the setting cnb.repo) must be a repository such as group/memory, "
                f"or its URL with no credentials. The token belongs in {TOKEN_VARIABLE}."
            )
        return found[1] or HOST, found[2]


class HistorySettings(NamedTuple):
    keep_days: Annotated[int, Setting(integer(0, 36_500), user_only=True)] = 90
    keep_versions: Annotated[int, Setting(integer(0, 1_000_000), user_only=True)] = 10


_FIELDS = ("date", "context", "conclusion", "evidence", "confidence")


class LessonSettings(NamedTuple):
    files: Annotated[tuple[str, ...], Setting(list_of(text))] = ()
    """Globs for lesson files, besides the usual names."""
    outside: Annotated[tuple[str, ...], Setting(list_of(project_glob))] = ()
    """Globs for lesson files elsewhere in the project."""
    required: Annotated[tuple[str, ...], Setting(list_of(choice(*_FIELDS)))] = _FIELDS
    brief_budget: Annotated[int, Setting(integer(100, 1_000_000))] = 4000
    stale_days: Annotated[int, Setting(integer(1, 36_500))] = 90
    """How long a low-confidence lesson may go unconfirmed."""
    max_lessons: Annotated[int, Setting(integer(1, 1_000_000))] = 50
    """How many active lessons a file may hold before lint suggests pruning it."""


class RecallSettings(NamedTuple):
    top: Annotated[int, Setting(integer(1, 50))] = 3
    threshold: Annotated[float, Setting(number(0, 1))] = 0.5
    budget: Annotated[int, Setting(integer(400, 100_000))] = 4000
    """The most bytes that recall gives for one task, or for one failure."""
    model: Annotated[str, Setting(text, user_only=True)] = ""
    """What `embed` uses for a notebook that has no vectors yet."""


class HookSettings(NamedTuple):
    """Which of the installed hooks give the agent anything."""

    start: Annotated[bool, Setting(flag)] = True
    prompt: Annotated[bool, Setting(flag)] = True
    failure: Annotated[bool, Setting(flag)] = True
    file: Annotated[bool, Setting(flag)] = True
    subagent: Annotated[bool, Setting(flag)] = True
    reminders: Annotated[bool, Setting(flag)] = True


class SiteSettings(NamedTuple):
    title: Annotated[str, Setting(text)] = ""
    remote_images: Annotated[bool, Setting(flag, user_only=True)] = False


class SyncSettings(NamedTuple):
    retries: Annotated[int, Setting(integer(0, 100))] = 3
    timeout: Annotated[int, Setting(integer(1, 86_400), user_only=True)] = 120
    """Seconds for one fetch or push."""


SETTINGS_NAME = ".skillmem.yml"
MAX_SETTINGS_BYTES = 262_144
_SEVERITIES = ("error", "warning", "hint", "off")


class Settings(NamedTuple):
    version: Annotated[str, Setting(choice("1"))] = "1"
    dir: Annotated[str, Setting(text)] = ""
    index: Annotated[str, Setting(note_path)] = ""  # type: ignore[assignment]  # Hides tuple.index.
    team: Annotated[bool, Setting(flag)] = False
    agent_files: Annotated[bool, Setting(flag)] = False
    """Whether lint also checks the project's instruction files, rules and skills."""
    projects: Annotated[dict[str, str], Setting(mapping_of(text), user_only=True)] = {}  # noqa: RUF012
    ignore: Annotated[tuple[str, ...], Setting(list_of(text))] = ()
    rules: Annotated[dict[str, str], Setting(mapping_of(choice(*_SEVERITIES)))] = {}  # noqa: RUF012
    lessons: LessonSettings = LessonSettings()
    site: SiteSettings = SiteSettings()
    recall: RecallSettings = RecallSettings()
    hooks: HookSettings = HookSettings()
    history: HistorySettings = HistorySettings()
    sync: SyncSettings = SyncSettings()
    cnb: CnbSettings = CnbSettings()


def user_settings() -> Settings:
    return overlay(Settings(), user_settings_file(), trusted=True)


def overlay(base: Settings, file: Path, *, trusted: bool = False) -> Settings:
    """`base` with the file's values over it. A missing file changes nothing."""
    if not os.path.isfile(file):
        if os.path.isfile(misnamed := file.with_suffix(".yaml")):
            raise SettingsError(f"{misnamed} is not read. Rename it to {file.name}.")
        return base
    if not trusted and not file.resolve().is_relative_to(file.parent.resolve()):
        raise SettingsError(
            f"{file} is a symlink that leaves its folder. Put the settings in the file itself."
        )
    result: Settings = _merge(base, _read(file), file, "", trusted)
    return result


def is_teams(content: bytes) -> bool:
    """Whether a settings file that is not on disk yet says `team: true`."""
    from skillmem.markdown.yamltext import YamlError, load_yaml

    try:
        values = load_yaml(content[:MAX_SETTINGS_BYTES].decode("utf-8-sig", errors="replace"))
        return bool(_merge(Settings(), values, Path(SETTINGS_NAME), "", False).team)
    except (YamlError, SettingsError):
        return False


def cache_parsed(file: Path) -> None:
    """Spare later runs the parsing of a settings file, if there is one."""
    if os.path.isfile(file):
        _read(file, save=True)


def _read(file: Path, *, save: bool = False) -> object:
    try:
        if file.stat().st_size > MAX_SETTINGS_BYTES:
            raise SettingsError(f"{file} is over the limit of {MAX_SETTINGS_BYTES:,} bytes for settings.")
        content = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SettingsError(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise SettingsError(f"{file} is not UTF-8. Save it as UTF-8.") from error
    # Importing PyYAML is a quarter of a hook's time.
    cached = CacheFile(cache_folder() / "settings" / f"{crc32(os.fsencode(file)):08x}", content)
    if (values := cached.load()) is not None:
        return values
    from skillmem.markdown.yamltext import YamlError, load_yaml

    try:
        values = load_yaml(content) or {}
    except YamlError as error:
        raise SettingsError(f"{file}:{error.line}: cannot read this YAML: {error}.") from error
    if save:
        cached.save(values)
    return values


def _merge(section: Any, values: object, file: Path, prefix: str, trusted: bool) -> Any:
    if not values:
        return section
    if not isinstance(values, dict):
        raise SettingsError(f"{file}: {prefix.rstrip('.') or 'the file'} must be `key: value` lines.")
    known = type(section).__annotations__
    changes = {}
    for written, value in values.items():
        name = written.strip().lower().replace("-", "_")
        if name not in known:
            from skillmem.notebook.suggest import did_you_mean

            advice = did_you_mean(name, known) or f" The keys here are {', '.join(known)}."
            if not prefix and isinstance(value, str) and value.strip().lower() in _SEVERITIES:
                advice = " A rule's severity belongs under `rules:`."
            raise SettingsError(f"{file}: unknown key {prefix + written[:80]!r}.{advice}")
        current = getattr(section, name)
        if not get_args(known[name]):
            changes[name] = _merge(current, value, file, f"{prefix}{name}.", trusted)
        elif (declared := get_args(known[name])[1]).user_only and not trusted:
            raise SettingsError(
                f"{file}: {prefix}{name} cannot be set in a file that a repository shares. "
                f"Move it to {user_settings_file()}."
            )
        elif value != "":
            try:
                read = declared.read(value)
            except ValueError as error:
                raise SettingsError(f"{file}: {prefix}{name} must be {error}.") from error
            changes[name] = current | read if isinstance(current, dict) else read
    return section._replace(**changes)
