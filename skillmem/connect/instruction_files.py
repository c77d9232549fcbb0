"""Put the guidance block into a file that a tool reads, without hiding another file, and take it out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from skillmem.agents.tools import RULE_HEADERS, TOOLS, Tool, is_installed
from skillmem.connect.guidance import (
    Block,
    MalformedBlockError,
    add_block,
    find_block,
    has_skillshare_block,
    remove_block,
    render_block,
    replace_block,
)
from skillmem.connect.staging import ConnectOptions, Notice, SkippedError, StagedFiles
from skillmem.connect.tool_files import (
    hidden_by,
    instruction_paths,
    instructions_of,
    loaded_files,
    own_files,
    readers_of,
    text_of,
)
from skillmem.text.lines import BOM


def choose_file(staged: StagedFiles, tool: Tool, named: Sequence[Tool]) -> tuple[Path, str]:
    """The file for a tool that has no block yet, and a warning about it or nothing."""
    own = own_files(staged, tool)
    # An imported AGENTS.md is there to be shared, and one block in it serves every tool.
    shared = staged.project and staged.project / "AGENTS.md"
    if shared and shared not in own and shared in loaded_files(staged, tool):
        return shared, ""
    if own:
        return own[0], ""
    paths = instruction_paths(staged, tool)
    for file in (*paths.new, *(tier[0] for tier in paths.tiers)):
        losses = _hidden_files(staged, file)
        if not any(other in named or is_installed(other) for other in losses):
            said = (
                f"{other.title} would read the new {file} in place of {lost}."
                for other, lost in losses.items()
            )
            return file, " ".join(said)
    raise SkippedError(file, "would hide your own instructions from a tool, so it is not created")


def size_warning(staged: StagedFiles, tool: Tool, file: Path) -> str:
    """A warning if the tool's size limit affects the block in a file, else an empty string."""
    instructions, text = instructions_of(tool, staged.project), text_of(staged, file)
    cap, block = instructions and instructions.cap, find_block(text, staged.scope)
    if not cap or not block or cap.measure(text) <= cap.size:
        return ""
    over = f"{file} is over {tool.title}'s limit of {cap.size:,} {cap.unit}"
    if cap.beyond == "drops the file":
        return f"{over}, so it drops the whole file, with the block and your own text. Shorten the file."
    if cap.beyond == "cuts the middle":
        return f"{over}, so it cuts the middle, which may take the block or your own text. Shorten the file."
    if cap.measure(text[: block.end]) > cap.size:
        return f"{over}, so the block is cut. Shorten the file, or move the block to its top."
    return ""


def _hidden_files(staged: StagedFiles, file: Path) -> dict[Tool, Path]:
    losses = {}
    for tool in TOOLS.values():
        with suppress(SkippedError):
            if lost := hidden_by(staged, tool, file):
                losses[tool] = lost
    return losses


def add_guidance(staged: StagedFiles, tool: Tool, options: ConnectOptions) -> Iterator[Notice]:
    def rendered(mode: str = "passive") -> str:
        return render_block(options.location, options.mode or mode, shared=bool(staged.project))

    if instructions_of(tool, staged.project) is None:
        where = f"{tool.title} has no known {staged.scope} instruction file."
        yield Notice(tool.name, "step", f"{where} Paste this into its rules:", rendered())
        return
    found = installed_blocks(staged, tool)
    for file, block in found.items():
        require_intact(file, block)
        wanted = rendered(block.mode)
        if not block.same_guidance(wanted):
            staged.write(file, replace_block(text_of(staged, file), block, wanted))
    files = list(found)
    if not files:
        file, warning = choose_file(staged, tool, options.tools)
        header = next((text for name, text in RULE_HEADERS.items() if file.match(name)), "")
        staged.write(file, add_block(staged.read(file) or header, rendered()))
        files = [file]
        if warning:
            yield Notice(tool.name, "warning", warning)
    for file in files:
        for reader in readers_of(staged, file):
            if (warning := size_warning(staged, reader, file)) and (reader is tool or is_installed(reader)):
                yield Notice(reader.name, "warning", warning)
    for file in loaded_files(staged, tool):
        if has_skillshare_block(text_of(staged, file)):
            yield Notice(tool.name, "note", f"{file} has a skillshare memory block, which is left alone.")


def remove_guidance(staged: StagedFiles, tool: Tool) -> Iterator[Notice]:
    """Remove the block from the files that the tool loads, and from its files that no tool loads."""
    named = [file for tier in instruction_paths(staged, tool).tiers for file in tier]
    own = own_files(staged, tool)
    unread = [
        file for file in named if file not in own and staged.exists(file) and not readers_of(staged, file)
    ]
    for file in (*loaded_files(staged, tool), *unread):
        try:
            _remove_block(staged, file, removable=file in own or file in unread)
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


def installed_blocks(staged: StagedFiles, tool: Tool) -> dict[Path, Block]:
    return {file: block for file in loaded_files(staged, tool) if (block := block_in(staged, file))}


def block_in(staged: StagedFiles, file: Path) -> Block | None:
    try:
        return find_block(text_of(staged, file), staged.scope)
    except MalformedBlockError as error:
        raise SkippedError(file, f"has a malformed block: {error}. Fix or delete it") from error


def require_intact(file: Path, block: Block) -> None:
    if not block.intact:
        advice = "To let skillmem manage it, move your text outside the markers and delete the block"
        raise SkippedError(file, f"has a block that was edited by hand, which is kept. {advice}")
