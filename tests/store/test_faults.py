"""Each operation is killed, or meets a full disk, at every file-system step in turn."""

import errno
import os
import shutil
from itertools import count

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.lint.run import lint
from skillmem.store.history import unfinished
from tests.soak import soak, strides
from tests.store.notebooks import (
    FILE_SYSTEMS,
    TAKE_SPACE,
    at_each_step,
    delete,
    in_child,
    just_before_replacing,
    kept,
    killed_at,
    move,
    rewrite,
    texts,
    tree,
    use_file_system,
)

FILES = {
    "INDEX.md": "\ufeff# Index\r\n\r\n- [A](ops/a.md)\r\n",
    "ops/a.md": "# A\n\nSee [B](../b.md) and ![](pic.png).\n",
    "ops/pic.png": "picture",
    "b.md": "# 乙\n\n[A](ops/a.md#a)\n",
}


def nothing(root):
    pass


def move_note(root):
    move(root, "ops/a.md", "new/deep/c.md")


def move_folder(root):
    move(root, "ops", "new/ops")


OPERATIONS = {
    "create": (nothing, lambda root: api.write(root, "new/n.md", "# New\n")),
    "replace": (nothing, lambda root: rewrite(root, "ops/a.md", "# A, rewritten\n")),
    "move": (nothing, move_note),
    "move-folder": (nothing, move_folder),
    "move-case": (nothing, lambda root: move(root, "ops/a.md", "ops/A.md")),
    "delete": (nothing, lambda root: delete(root, "ops/a.md")),
    "undo-move": (move_note, api.undo),
    "undo-move-folder": (move_folder, api.undo),
}
QUICK_OPERATIONS = ("replace", "move", "undo-move-folder")


class Trial:
    def __init__(self, template, prepare, operation):
        (template / "ops/a.md").chmod(0o640)
        prepare(template)
        self.template, self.root, self.operation = template, template.with_name("trial"), operation
        self.before = tree(template)
        self.reset()
        self.run()
        self.after = tree(self.root)

    def reset(self):
        shutil.rmtree(self.root, ignore_errors=True)
        shutil.copytree(self.template, self.root)

    def run(self):
        self.operation(self.root)

    def assert_nothing_torn_or_missing(self):
        now = tree(self.root)
        whole = [*self.before.values(), *self.after.values()]
        assert all(file in whole for file in now.values() if file)
        assert self.before.keys() <= now.keys() or self.after.keys() <= now.keys()

    def recover(self):
        """Run another writing command, and say whether the operation took effect."""
        api.append(self.root, "b.md", "")
        assert not list(self.root.glob(".skillmem/work/*"))
        now = tree(self.root)
        assert now in (self.before, self.after)
        if now == self.after:
            api.undo(self.root, api.list_operations(self.root)[0].id)
            assert tree(self.root) == self.before
        return now == self.after


@pytest.fixture(params=[soak(kind) if kind == "hard links" else kind for kind in FILE_SYSTEMS])
def file_system(request, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # Only a power cut could tell.
    use_file_system(monkeypatch, request.param)


@pytest.fixture(params=[name if name in QUICK_OPERATIONS else soak(name) for name in OPERATIONS])
def trial(request, make, file_system):
    return Trial(make(FILES), *OPERATIONS[request.param])


@strides(5)
def test_killed_at_any_step_the_next_writer_finishes_or_rolls_back(trial, monkeypatch, stride):
    outcomes = []
    for step in count(0, stride):
        trial.reset()
        if not killed_at(step, monkeypatch, trial.run):
            break
        trial.assert_nothing_torn_or_missing()
        outcomes.append(trial.recover())
    assert outcomes == sorted(outcomes) and set(outcomes) == {False, True}


@pytest.mark.parametrize(
    ("file_system", "lasting"),
    [("exchange", False), ("exchange", True), soak("hard links", True), ("no hard links", True)],
    indirect=["file_system"],
)
@strides(5)
def test_a_full_disk_at_any_step_refuses_and_changes_nothing_or_succeeds(trial, monkeypatch, lasting, stride):
    refusals = 0
    for step in count(0, stride):
        trial.reset()

        def fail(number, name, step=step):
            if number == step or (lasting and number > step and name in TAKE_SPACE):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        with monkeypatch.context() as faulty:
            made, refusal = at_each_step(faulty, fail), None
            try:
                trial.run()
            except api.SkillmemError as error:
                refusal = error
        if len(made) <= step:
            break
        if refusal:
            refusals += 1
            assert refusal.code == "disk-full"
            assert "the disk is full" in str(refusal) and "Nothing was changed" in str(refusal)
        assert texts(trial.root) == {
            p: f[0].decode() for p, f in (trial.before if refusal else trial.after).items() if f
        }
        assert trial.recover() == (refusal is None)
    assert refusals > 10 // stride


def dead_links(root):
    """Without the cache, whose writes would be steps too."""
    location = locate(root)
    return lint(location.scan(), location.settings, select=["dead-link"])


@pytest.mark.parametrize(
    "name",
    [
        *("create", "move", "undo-move"),
        pytest.param("move-case", marks=pytest.mark.posix("two names that differ only in case")),
    ],
)
def test_no_link_is_dead_at_any_step_of_a_notes_move(make, monkeypatch, name):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    trial = Trial(make(FILES), *OPERATIONS[name])
    trial.reset()
    dead = []
    at_each_step(monkeypatch, lambda *_: dead.append(dead_links(trial.root)))
    trial.run()
    assert len(dead) > 20 and not any(dead)


def killed_at_the_rename(make, monkeypatch, *, after):
    root, real = make({**FILES, "ops/z.md": "z"}), os.rename

    def work():
        monkeypatch.setattr(os, "rename", lambda *ends: (after and real(*ends)) or os._exit(9))
        move_folder(root)

    assert in_child(work)() == 9
    assert [operation.summary for operation in unfinished(root)] == ["move ops to new/ops"]
    return root


def test_fix_finishes_an_interrupted_folder_move_instead_of_repairing_it(make, monkeypatch):
    root = killed_at_the_rename(make, monkeypatch, after=False)
    result = api.fix(root)
    assert result.warnings == ("Finished an interrupted operation (move ops to new/ops).",)
    assert (result.changed, dead_links(root), unfinished(root)) == ((), [], [])


@pytest.mark.parametrize(("after", "made", "home"), [(False, "new/ops", "ops"), (True, "ops", "new/ops")])
def test_a_folder_made_after_the_crash_is_not_taken_for_the_moved_one(make, monkeypatch, after, made, home):
    root = killed_at_the_rename(make, monkeypatch, after=after)
    make({f"{made}/z.md": "By hand"})
    api.append(root, "b.md", "")
    assert f"({home}/a.md)" in texts(root)["INDEX.md"] and dead_links(root) == []
    assert texts(root)[f"{made}/z.md"] == "By hand"


def half_moved(make, monkeypatch):
    """A notebook whose move was killed after the first referrer, INDEX.md, was rewritten."""
    root = make(FILES)

    def work():
        at_each_step(monkeypatch, lambda *_: (root / "INDEX.md").read_bytes().count(b"new/") and os._exit(9))
        move_note(root)

    assert in_child(work)() == 9
    return root


def test_repeating_an_interrupted_move_says_that_it_is_finished(make, monkeypatch):
    root = half_moved(make, monkeypatch)
    with pytest.raises(api.NotFoundError, match="Finished an interrupted operation"):
        move_note(root)


def test_a_note_edited_after_the_crash_rolls_the_move_back(make, monkeypatch, file_system):
    root = half_moved(make, monkeypatch)
    (root / "b.md").write_text("Rewritten by hand: [A](ops/a.md)\n")
    result = api.write(root, "probe.md", "probe\n", index=False)
    assert result.warnings == ("Rolled back an interrupted operation (move ops/a.md to new/deep/c.md).",)
    assert texts(root) == {**FILES, "b.md": "Rewritten by hand: [A](ops/a.md)\n", "probe.md": "probe\n"}


@strides(3)
def test_rolling_back_can_itself_be_killed_at_any_step(make, monkeypatch, file_system, tmp_path, stride):
    template = half_moved(make, monkeypatch)
    (template / "b.md").write_text("By hand\n")
    for step in count(0, stride):
        root = shutil.copytree(template, tmp_path / f"again-{step}")
        if not killed_at(step, monkeypatch, lambda root=root: api.add_to_index(root, "ops/a.md")):
            break
        api.add_to_index(root, "ops/a.md")
        assert texts(root) == {**FILES, "b.md": "By hand\n"}
    assert step > 10


def test_edits_on_both_sides_of_a_crash_are_kept_and_no_link_dies(make, monkeypatch, file_system):
    root = half_moved(make, monkeypatch)
    (root / "b.md").write_text("By hand: [A](ops/a.md)\n")
    (root / "INDEX.md").write_text("By hand: [A](new/deep/c.md)\n")
    (warning,) = api.write(root, "probe.md", "probe\n", index=False).warnings
    assert "except for what has changed since: INDEX.md" in warning
    assert dead_links(root) == []
    assert kept(root, "INDEX.md")[-1] == FILES["INDEX.md"].encode()


def test_an_interrupt_rolls_back_at_once(make, monkeypatch):
    root = make(FILES)

    def interrupt():
        raise KeyboardInterrupt

    before = tree(root)
    just_before_replacing(monkeypatch, root / "b.md", interrupt)
    with pytest.raises(KeyboardInterrupt):
        move_note(root)
    assert tree(root) == before
