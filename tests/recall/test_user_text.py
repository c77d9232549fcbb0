"""Text that the agent's program adds to a prompt is not searched for."""

import pytest

from skillmem.recall.user_text import user_text

ADDED = [
    "<system-reminder>\nRoll back with helm.\n</system-reminder>",
    "<task-notification><task-id>7</task-id><summary>helm rollback</summary></task-notification>",
    '<ide_opened_file path="a">The user opened ops/helm-rollback.md</ide_opened_file>',
    "<hook_context>&lt;memory_context&gt;helm rollback&lt;/memory_context&gt;</hook_context>",
    "&lt;memory_context&gt;helm rollback&lt;/memory_context&gt;",
    "<environment_context>\r\n  <cwd>/helm/rollback</cwd>\r\n</environment_context>",
]


@pytest.mark.parametrize("added", ADDED)
def test_added_text_recalls_nothing_and_hides_nothing(notebook, recalled, added):
    assert recalled(notebook, added) == recalled(notebook, f"{added}\nok thanks\n{added}") == []
    assert recalled(notebook, f"{added} xdist {added}") == ["code/tests.md"]


def test_our_own_block_recalls_nothing_even_when_cut_off(notebook, recall):
    block = recall(notebook, "helm rollback").block
    assert "helm" in block
    assert recall(notebook, block).block == recall(notebook, f"thanks\n{block[:-20]}").block == ""


@pytest.mark.parametrize(
    ("prompt", "typed"),
    [
        ("<command-name>/fix</command-name><command-args>the build</command-args>", "the build"),
        ("# Context from my IDE setup:\n\n## Open tabs:\n- a.py\n\n## My request for Codex:\nwhy?\n", "why?"),
        ("what is <system-reminder> for?", None),
        ("between `<memory_context>` and `</memory_context>`", None),
        ("<el-table>rows</el-table> <error_log>boom</error_log>", None),
    ],
)
def test_what_a_person_wrote_stays(prompt, typed):
    assert user_text(prompt) == (typed or prompt)
