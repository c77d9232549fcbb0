"""Put the guidance block into a file that a tool reads, without hiding another file, and take it out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from skillmem.connect import blocks
from skillmem.connect.blocks import Block, MalformedBlockError, find_block
from skillmem.connect.draft import Draft, Notice, Request, SkippedError
from skillmem.connect.guidance import render_block
from skillmem.connect.loaded_files import file_named, hidden_by, loaded_files, own_files, readers_of, text_of
from skillmem.connect.places import instructions_of
from skillmem.connect.tools import RULE_HEADERS, TOOLS, Tool, is_installed
from skillmem.text.lines import BOM


def choose_file(draft: Draft, tool: Tool, named: Sequence[Tool]) -> tuple[Path, str]:
    """The file for a tool that has no block yet, and a warning about it or nothing."""
    own = own_files(draft, tool)
    # An imported AGENTS.md is there to be shared, and one block in it serves every tool.
    shared = draft.project and draft.project / "AGENTS.md"
    if shared and shared not in own and shared in loaded_files(draft, tool):
        return shared, ""
    if own:
        return own[0], ""
    facts = instructions_of(tool, draft.project)
    names = (*facts.new, *(tier[0] for tier in facts.tiers)) if facts else ()
    for file in (file_named(draft, tool, name) for name in names):
        losses = _losses(draft, file)
        if not any(other in named or is_installed(other) for other in losses):
            said = (
                f"{other.title} would read the new {file} in place of {lost}."
                for other, lost in losses.items()
            )
            return file, " ".join(said)
    raise SkippedError(file, "would hide your own instructions from a tool, so it is not created")


def size_warning(draft: Draft, tool: Tool, file: Path) -> str:
    """What a size limit does to the block in a file, or nothing."""
    facts, text = instructions_of(tool, draft.project), text_of(draft, file)
    cap, block = facts and facts.cap, find_block(text, draft.scope)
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


def _losses(draft: Draft, file: Path) -> dict[Tool, Path]:
    losses = {}
    for tool in TOOLS.values():
        with suppress(SkippedError):
            if lost := hidden_by(draft, tool, file):
                losses[tool] = lost
    return losses


def add_guidance(draft: Draft, tool: Tool, request: Request) -> Iterator[Notice]:
    def rendered(mode: str = "passive") -> str:
        return render_block(request.location, request.mode or mode, shared=bool(draft.project))

    if instructions_of(tool, draft.project) is None:
        where = f"{tool.title} has no known {draft.scope} instruction file."
        yield Notice(tool.name, "step", f"{where} Paste this into its rules:", rendered())
        return
    found = installed_blocks(draft, tool)
    for file, block in found.items():
        require_intact(file, block)
        wanted = rendered(block.mode)
        if not block.says(wanted):
            draft.write(file, blocks.replace_block(text_of(draft, file), block, wanted))
    files = list(found)
    if not files:
        file, warning = choose_file(draft, tool, request.tools)
        header = next((text for name, text in RULE_HEADERS.items() if file.match(name)), "")
        draft.write(file, blocks.add_block(draft.read(file) or header, rendered()))
        files = [file]
        if warning:
            yield Notice(tool.name, "warning", warning)
    for file in files:
        for reader in readers_of(draft, file):
            if (warning := size_warning(draft, reader, file)) and (reader is tool or is_installed(reader)):
                yield Notice(reader.name, "warning", warning)
    for file in loaded_files(draft, tool):
        if blocks.has_skillshare_block(text_of(draft, file)):
            yield Notice(tool.name, "note", f"{file} has a skillshare memory block, which is left alone.")


def remove_guidance(draft: Draft, tool: Tool) -> Iterator[Notice]:
    """From the files that the tool loads, and from those of its own that no tool loads any more."""
    facts = instructions_of(tool, draft.project)
    named = [file_named(draft, tool, name) for tier in (facts.tiers if facts else ()) for name in tier]
    own = own_files(draft, tool)
    unread = [
        file for file in named if file not in own and draft.exists(file) and not readers_of(draft, file)
    ]
    for file in (*loaded_files(draft, tool), *unread):
        try:
            _remove_block(draft, file, removable=file in own or file in unread)
        except SkippedError as error:
            yield Notice(tool.name, "skipped", str(error))


def _remove_block(draft: Draft, file: Path, removable: bool) -> None:
    """A file with nothing else in it goes too, since even an empty one can hide another."""
    text = draft.read(file)
    if text and (block := block_in(draft, file)):
        require_intact(file, block)
        rest = blocks.remove_block(text, block)
        if removable and (rest in RULE_HEADERS.values() or not rest.removeprefix(BOM).strip()):
            draft.clear(file)
        else:
            draft.write(file, rest)


def installed_blocks(draft: Draft, tool: Tool) -> dict[Path, Block]:
    return {file: block for file in loaded_files(draft, tool) if (block := block_in(draft, file))}


def block_in(draft: Draft, file: Path) -> Block | None:
    try:
        return blocks.find_block(text_of(draft, file), draft.scope)
    except MalformedBlockError as error:
        raise SkippedError(file, f"has a malformed block: {error}. Mend or delete it") from error


def require_intact(file: Path, block: Block) -> None:
    if not block.intact:
        advice = "To let skillmem manage it, move your text outside the markers and delete the block"
        raise SkippedError(file, f"has a block that was edited by hand, which is kept. {advice}")
