import pytest

from skillmem import api
from tests.store.notebooks import move, rewrite, texts


def test_an_earlier_operation_is_undone_by_id_and_an_undo_can_be_undone(make):
    root = make({"a.md": "a", "b.md": "b"})
    first, second = rewrite(root, "a.md", "A"), rewrite(root, "b.md", "B")
    undone = api.undo(root, first.id)
    assert "write a.md" in undone.summary and texts(root) == {"a.md": "a", "b.md": "B"}
    with pytest.raises(api.SkillmemError, match="undone already"):
        api.undo(root, first.id)
    api.undo(root, undone.id)
    assert texts(root) == {"a.md": "A", "b.md": "B"}
    api.snapshot(root)
    assert second.id in api.undo(root).summary
    assert first.id in api.undo(root).summary
    with pytest.raises(api.NotFoundError):
        api.undo(root)


@pytest.mark.parametrize(("old", "new"), [("d/a.md", "e/a.md"), ("d", "e")])
@pytest.mark.parametrize("touched", ["in.md", "e/a.md", "d/a.md"])
def test_undo_is_refused_whole_if_any_file_has_changed(make, old, new, touched):
    root = make({"in.md": "[](d/a.md)", "d/a.md": "a"})
    move(root, old, new)
    before = texts(make({touched: "by hand"}))
    with pytest.raises(api.ConflictError, match=f"move {old} to {new}"):
        api.undo(root)
    assert texts(root) == before


def test_undoing_a_new_note_keeps_a_folder_that_others_have_used(make):
    root = make({})
    api.write(root, "d/a.md", "a")
    make({"d/theirs.md": "t"})
    api.undo(root)
    assert texts(root) == {"d/theirs.md": "t"}
