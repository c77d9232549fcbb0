"""Put the guidance block into a file that a tool reads, without hiding another file, and take it out."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from skillmem.agents.files import AgentFiles, SkippedError
from skillmem.agents.loading import Loading, instructions_of, readers_of
from skillmem.agents.tools import RULE_HEADERS, TOOLS, Tool, is_installed
from skillmem.config.locate import locate
from skillmem.connect.guidance import (
    Block,
    MalformedBlockError,
    find_block,
    has_skillshare_block,
    remove_block,
    render_block,
    replace_block,
)
from skillmem.connect.staging import ConnectOptions, Notice, StagedFiles
from skillmem.errors import SkillmemError
from skillmem.text.lines import BOM


def size_warning(files: AgentFiles, tool: Tool, file: Path) -> str:
    """A warning if the tool's size limit affects the block in a file, else an empty string."""
    loading, text = Loading(files, tool), files.text(file)
    cap, block = loading.instructions.cap, find_block(text, files.scope)
    if not cap or not block or not loading.is_over(file):
        return ""
    room = loading.room(file) or 0
    together = "" if room == cap.size else ", with the files above it,"
    over = f"{file}{together} is over {tool.title}'s limit of {cap.size:,} {cap.unit}"
    if cap.beyond == "drops the file":
        return f"{over}, so it drops the whole file, with the block and your own text. Shorten the file."
    if cap.beyond == "cuts the middle":
        return f"{over}, so it cuts the middle, which may take the block or your own text. Shorten the file."
    if cap.measure(text[: block.end]) > room:
        return f"{over}, so the block is cut. Shorten the file, or move the block to its top."
    return ""


def add_guidance(staged: StagedFiles, tool: Tool, options: ConnectOptions) -> Iterator[Notice]:
    from skillmem.connect.placement import place_block  # The stop hook loads this module.

    def rendered(mode: str = options.new_mode) -> str:
        return render_block(options.location, options.mode or mode, shared=bool(staged.project))

    if instructions_of(staged, tool) is None:
        where = f"{tool.title} has no known {staged.scope} instruction file."
        yield Notice(tool.name, "step", f"{where} Paste this into its rules:", rendered())
        return
    found = installed_blocks(staged, tool)
    for file, block in found.items():
        require_intact(file, block)
        wanted = rendered(block.mode)
        if not block.same_guidance(wanted):
            staged.write(file, replace_block(staged.text(file), block, wanted))
    files = list(found)
    if not files:
        file, text, warning = place_block(staged, tool, options.tools, rendered())
        staged.write(file, text)
        files = [file]
        if warning:
            yield Notice(tool.name, "warning", warning)
    for file in files:
        for reader in readers_of(staged, file):
            if (warning := size_warning(staged, reader, file)) and (reader is tool or is_installed(reader)):
                yield Notice(reader.name, "warning", warning)
    for file in Loading(staged, tool).files:
        if has_skillshare_block(staged.text(file)):
            yield Notice(tool.name, "note", f"{file} has a skillshare memory block, which is left alone.")


def remove_guidance(staged: StagedFiles, tool: Tool) -> Iterator[Notice]:
    """Remove the block from the files that the tool loads, and from its files that no tool loads."""
    loading = Loading(staged, tool)
    named = (file for tier in loading.instructions.tiers for file in loading.paths(tier))
    unread = [
        file
        for file in named
        if file not in loading.own and staged.exists(file) and not readers_of(staged, file)
    ]
    for file in (*loading.files, *unread):
        try:
            _remove_block(staged, file, removable=file in loading.own or file in unread)
        except SkippedError as error:
            yield Notice(tool.name, "skipped", str(error))


def _remove_block(staged: StagedFiles, file: Path, removable: bool) -> None:
    """A file with nothing else in it goes too, since even an empty one can hide another."""
    text = staged.read(file)
    if text and (block := block_in(staged, file)):
        require_intact(file, block)
        rest = remove_block(text, block)
        if removable and (rest in RULE_HEADERS.values() or not rest.removeprefix(BOM).strip()):
            staged.clear(file)
        else:
            staged.write(file, rest)


def installed_blocks(files: AgentFiles, tool: Tool) -> dict[Path, Block]:
    return {file: block for file in Loading(files, tool).files if (block := block_in(files, file))}


def block_in(files: AgentFiles, file: Path) -> Block | None:
    try:
        return find_block(files.text(file), files.scope)
    except MalformedBlockError as error:
        raise SkippedError(file, f"has a malformed block: {error}. Fix or delete it") from error


def require_intact(file: Path, block: Block) -> None:
    if not block.intact:
        advice = "To let skillmem manage it, move your text outside the markers and delete the block"
        raise SkippedError(file, f"has a block that was edited by hand, which is kept. {advice}")


def installed_mode(tool_name: str, cwd: Path) -> str | None:
    """The mode of the block that the tool reads in a folder: the project's, else the global one."""
    project = None
    with suppress(SkillmemError):
        project = locate(scope="project", cwd=cwd).project
    for files in map(AgentFiles, dict.fromkeys((project, None))):
        with suppress(SkillmemError):
            for block in installed_blocks(files, TOOLS[tool_name]).values():
                return block.mode
    return None
