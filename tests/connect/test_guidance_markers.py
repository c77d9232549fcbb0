import pytest

from skillmem.connect.guidance import MalformedBlockError, add_block, find_blocks, strip_blocks, wrap

BLOCK = wrap("## Memory\n\nRead it.", "global", "active")
OPENING, CLOSING = BLOCK.splitlines()[0], BLOCK.splitlines()[-1]


def test_the_markers_of_format_1_are_recognised():
    text = "<!-- skillmem:memory v=1 scope=project mode=always sha256=2cf24dba5fb0a30e -->\nhello\n"
    [block] = find_blocks(text + "<!-- /skillmem:memory -->")
    assert (block.scope, block.mode, block.body, block.intact) == ("project", "always", "hello", True)


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{BLOCK}```\n",
        f"~~~md\n{BLOCK}~~~\n",
        f"````\n```\n{BLOCK}```\n````\n",
        f"```\n{BLOCK}",
        f"- item\n\n  ```\n  {OPENING}\n  ```\n",
        f"    {OPENING}\n",
        f"Write `{OPENING}` first.\n",
    ],
)
def test_markers_in_code_are_not_blocks(text):
    assert (find_blocks(text), strip_blocks(text)) == ([], text)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"a\n{OPENING}\n", "line 2 opens a block that is never closed"),
        (f"{OPENING}\n{BLOCK}", "line 1 opens a block that is never closed"),
        (f"{CLOSING}\n", "line 1 closes a block that was never opened"),
        (BLOCK.replace("active", "eager"), "line 1 cannot be read"),
        (BLOCK.replace("v=1", "v=2"), "line 1 was written by a newer skillmem"),
        (BLOCK * 2, "line 6 opens a second block"),
    ],
)
def test_a_malformed_block_is_named_by_line(text, problem):
    with pytest.raises(MalformedBlockError, match=problem):
        find_blocks(text)


def test_reformatting_is_no_edit_but_a_changed_word_is():
    reformatted = "\ufeff" + BLOCK.replace("-->\n", "-->  \n\n").replace("Read it", "Read\nit").replace(
        "\n", "\r\n"
    )
    assert find_blocks(reformatted)[0].intact
    assert not find_blocks(BLOCK.replace("Read", "Skip"))[0].intact


def test_a_text_that_ends_inside_a_fence_gets_the_block_below_its_front_matter():
    assert add_block("---\na: b\n---\n```\nopen\n", BLOCK) == f"---\na: b\n---\n{BLOCK}\n```\nopen\n"


def test_stripping_keeps_all_around_the_blocks_and_an_unclosed_marker():
    text = add_block("mine\n", BLOCK) + f"\nlater\n{OPENING}\nkept\n"
    assert strip_blocks(text) == f"mine\n\nlater\n{OPENING}\nkept\n"
