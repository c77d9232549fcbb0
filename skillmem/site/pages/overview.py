"""The Overview page, and the page on giving the notebook to an agent."""

import os
import shlex
from collections import Counter
from contextlib import suppress
from datetime import date

from skillmem.connect.guidance import MODES, render_block
from skillmem.connect.tools import TOOLS, Cap
from skillmem.errors import SkillmemError
from skillmem.lessons.model import CONFIDENCES
from skillmem.notebook.note import Note
from skillmem.notebook.notebook import Notebook
from skillmem.site.outputs import Page
from skillmem.site.pages.problems import by_rule, severity_counts
from skillmem.site.site_data import PLACEHOLDER, SiteData
from skillmem.store.git import Git, GitError
from skillmem.text.lines import BOM

_COMMITS = 100
_GIT_SECONDS = 10


def recent_changes(notebook: Notebook, count: int) -> list[tuple[str, int]]:
    """The notes that changed last, newest first, each with its time in seconds since the epoch."""
    times: dict[str, int] = {}
    uncommitted = notebook.paths
    # A clone gives every file the same time, so what git has recorded counts for more than the disk.
    if notebook.repository:
        with suppress(GitError):
            git = Git(notebook.root, timeout=_GIT_SECONDS)
            if times := _commit_times(git):
                changed = git.text("diff-index", "--name-only", "--relative", "-z", "HEAD")
                uncommitted = [*changed.split("\0"), *git.text("ls-files", "--others", "-z").split("\0")]
    for path in uncommitted:
        if notebook.entries.get(path) == "note":
            with suppress(OSError):
                times[path] = int(os.lstat(f"{notebook.root}/{path}").st_mtime)
    notes = [(path, time) for path, time in times.items() if notebook.entries.get(path) == "note"]
    return sorted(notes, key=lambda note: (-note[1], note[0]))[:count]


def _commit_times(git: Git) -> dict[str, int]:
    times: dict[str, int] = {}
    options = ("--name-only", "--no-renames", "--relative", "-z", "--format=%x01%ct")
    for commit in git.text("log", f"-{_COMMITS}", *options, "--", ".").split("\x01"):
        time, _, paths = commit.partition("\0")
        for path in paths.lstrip("\n").split("\0") if time.isdecimal() else ():
            times.setdefault(path, int(time))
    return times


def agents_page(site: SiteData) -> Page:
    location = site.location
    folder = str(location.root) if site.options.private else PLACEHOLDER
    scope = "--project" if location.host else "--global" if location.is_global else None
    blocks = {mode: guidance(site, mode) for mode in MODES}
    inputs = {
        "blocks": blocks,
        "naming": scope or f"--dir {shlex.quote(folder)}",
        "tools": list(TOOLS),
        "placeholder": PLACEHOLDER if any(PLACEHOLDER in block for block in blocks.values()) else None,
    }
    return Page("agents.html", "agents.html", "Use with agents", inputs)


def guidance(site: SiteData, mode: str) -> str:
    if site.options.private:
        try:
            return render_block(site.location, mode)
        except SkillmemError:
            pass  # A path that guidance cannot name is no reason to withhold the site.
    return render_block(site.location, mode, placeholder=PLACEHOLDER)


RECENT = 8
_LAST_DAY = 253_402_128_000  # A file's time can be anything; a date ends with the year 9999.


def overview_page(site: SiteData) -> Page:
    active = Counter(lesson.confidence for lesson in site.lessons if lesson.status == "active")
    inputs = {
        "notes": len(site.entries),
        "recent": [
            (site.entries[path], date.fromtimestamp(min(max(time, 0), _LAST_DAY)))
            for path, time in recent_changes(site.notebook, RECENT)
        ],
        "lessons": {level or "unrated": active[level] for level in (*reversed(CONFIDENCES), None)},
        "counts": severity_counts(site),
        "rules": [(severity, rule, len(found)) for severity, rule, found in by_rule(site)],
        "index": site.entries.get(site.notebook.index or ""),
        "loads": _loads(site),
    }
    return Page("overview.html", "overview.html", "Overview", inputs)


def _loads(site: SiteData) -> dict[str, object]:
    """The guidance and the opening context, each measured in the units of every tool that caps it."""
    block = max((guidance(site, mode) for mode in MODES), key=len)
    index = site.notebook.read(site.notebook.index) if site.notebook.index else None
    opening = index.text.removeprefix(BOM).replace("\r\n", "\n") if isinstance(index, Note) else ""
    if site.lessons:
        from skillmem.curate.brief import brief

        opening += brief(site.location).text
    hooks: list[tuple[str, int, Cap]] = []
    files: list[tuple[str, int, Cap]] = []
    for tool in TOOLS.values():
        if tool.context_cap:
            hooks.append((tool.title, tool.context_cap.measure(opening), tool.context_cap))
        if caps := [each.cap for each in (tool.user, tool.project) if each and each.cap]:
            files.append((tool.title, min(caps).measure(block), min(caps)))
    capped = {title for title, _, _ in (*hooks, *files)}
    uncapped = [tool.title for tool in TOOLS.values() if tool.title not in capped]
    return {
        "opening": len(opening),
        "guidance": len(block),
        "hooks": hooks,
        "files": files,
        "uncapped": uncapped,
    }
