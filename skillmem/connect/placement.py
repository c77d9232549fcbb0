"""Choose the file for a new guidance block: one that the tool loads, and that costs no tool another file."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.agents.files import AgentFiles, SkippedError
from skillmem.agents.listing import agent_files, instruction_folders, project_files
from skillmem.agents.loading import Loading, is_used_in
from skillmem.agents.tools import RULE_HEADERS, TOOLS, Tool, is_installed
from skillmem.connect.guidance import add_block, strip_blocks
from skillmem.text.lines import BOM


class Placement(NamedTuple):
    file: Path
    text: str
    """The file's whole text, with the block."""
    warning: str


def place_block(files: AgentFiles, tool: Tool, named: Sequence[Tool], block: str) -> Placement:
    """The first place where no tool that is named, installed or used in the project loses anything."""
    loading, refusals = Loading(files, tool), []
    for file in dict.fromkeys(_candidates(files, loading)):
        if not (loaded := Loading(files.supposing(file, block), tool)).loads(file):
            refusals.append(SkippedError(file, f"would not be loaded: {why_not_loaded(loaded, file)}"))
            continue
        text = add_block(files.read(file) or _header(files, tool, loading, file), block)
        after = files.supposing(file, text)
        losses = lost_files(files, after, list(TOOLS.values()))
        serious = [other for other in losses if other in named or other is tool or _is_in_use(files, other)]
        if not serious:
            said = (f"{other.title} would no longer load {lost} whole." for other, lost in losses.items())
            return Placement(file, text, " ".join(said))
        lost, title = losses[serious[0]], serious[0].title
        harm = f"go over {title}'s size limit" if lost == file else f"hide {lost} from {title}"
        refusals.append(SkippedError(file, f"would {harm} if it held the block, so it is left as it is"))
    raise refusals[0]


def _candidates(files: AgentFiles, loading: Loading) -> Iterator[Path]:
    # An imported AGENTS.md is there to be shared, and one block in it serves every tool.
    if files.project and (shared := files.project / "AGENTS.md") in set(loading.files) - set(loading.own):
        yield shared
    yield from loading.own
    found = loading.instructions
    for names in (found.new, *(tier[:1] for tier in found.tiers), found.also, *found.tiers):
        yield from loading.paths(names)


def _header(files: AgentFiles, tool: Tool, loading: Loading, file: Path) -> str:
    """What a new file starts with.

    A file above the project may hide the project's AGENTS.md on this machine only. The new file would hide it
    on every other, so it imports it.
    """
    if header := next((text for name, text in RULE_HEADERS.items() if file.match(name)), ""):
        return header
    if not (tool.imports and files.project) or loading.own:
        return ""
    hidden = (each for each in loading.hidden if each.is_relative_to(files.project) and each != file)
    return "".join(f"@{Path(os.path.relpath(each, file.parent)).as_posix()}\n" for each in hidden)


def _is_in_use(files: AgentFiles, tool: Tool) -> bool:
    return is_installed(tool) or (files.project is not None and is_used_in(files.project, tool))


def lost_files(before: AgentFiles, after: AgentFiles, tools: Sequence[Tool]) -> dict[Tool, Path]:
    """For each tool, a file with the user's own text that it loads before a change and not after it."""
    project, views = before.project, [(before, after)]
    if project:
        folders = instruction_folders(project, agent_files(project, project_files(project)))
        views = [(before.seen_from(folder), after.seen_from(folder)) for folder in folders]
    losses: dict[Tool, Path] = {}
    for tool in tools:
        with suppress(SkippedError):
            # Only a tool that takes one tier for all folders can lose the file of a folder below.
            for old, new in views if tool.project and tool.project.one_tier else views[:1]:
                kept = set(map(new.identity, _delivered(new, tool)))
                for file in _delivered(old, tool):
                    if old.identity(file) not in kept and has_own_text(old, file):
                        losses.setdefault(tool, file)
    return losses


def _delivered(files: AgentFiles, tool: Tool) -> list[Path]:
    """A cut at the end takes an appended block before any other text, so such a file still counts."""
    loading = Loading(files, tool)
    cap = loading.instructions.cap
    harmless = cap is None or cap.beyond == "cuts the end"
    return [file for file in (*loading.files, *loading.inherited) if harmless or not loading.is_over(file)]


def has_own_text(files: AgentFiles, file: Path) -> bool:
    return files.is_unreadable(file) or bool(strip_blocks(files.text(file)).removeprefix(BOM).strip())


def why_not_loaded(loading: Loading, file: Path) -> str:
    """Of a file that the tool would open but for another file, a setting or a faulty import."""
    if file in loading.excluded:
        return f"{loading.excluded[file]} excludes it with claudeMdExcludes"
    for each in loading.skipped_imports:
        if each.target == file:
            return f"the import in {each.source} is skipped, since {each.reason}"
    return f"{loading.hidden.get(file, 'another file')} is read in its place"
