"""Real processes side by side, with and without the lock."""

import os
import time

import pytest

from skillmem import api
from skillmem.edit import move as move_module
from skillmem.store import swap
from skillmem.store.lock import locked
from skillmem.store.snapshot import snapshot
from tests.soak import soak
from tests.store.notebooks import (
    FILE_SYSTEMS,
    delete,
    in_child,
    just_before_replacing,
    kept,
    move,
    refuse_links,
    rewrite,
    texts,
    use_file_system,
    version,
)


@pytest.fixture(params=[soak(kind) if kind == "hard links" else kind for kind in FILE_SYSTEMS])
def root(request, make, monkeypatch):
    use_file_system(monkeypatch, request.param)
    return make({"INDEX.md": "- [Log](log.md)\n", "log.md": "# Log\n"})


@pytest.mark.parametrize("times", [5, soak(25)])
def test_eight_processes_append_side_by_side(root, times):
    def appender(name):
        for number in range(times):
            api.append(root, "log.md", f"{name}-{number}")

    waits = [in_child(lambda name=name: appender(name)) for name in range(8)]
    assert [wait() for wait in waits] == [0] * 8
    lines = texts(root)["log.md"].splitlines()[1:]
    assert sorted(lines) == sorted(f"{name}-{number}" for name in range(8) for number in range(times))


def test_of_eight_writers_from_one_version_exactly_one_wins(root):
    start = version(root, "log.md")

    def writer(name):
        try:
            api.write(root, "log.md", f"# By {name}\n", version=start)
        except api.ConflictError as error:
            return error.exit_code
        return 0

    codes = [wait() for wait in [in_child(lambda name=name: writer(name)) for name in range(8)]]
    assert sorted(codes) == [0, *[3] * 7]
    assert texts(root)["log.md"] == f"# By {codes.index(0)}\n"
    assert len(os.listdir(root / ".skillmem/drafts")) == 7


def test_eight_new_notes_are_each_linked_once(root):
    waits = [in_child(lambda name=name: api.write(root, f"{name}.md", "x\n") and 0) for name in range(8)]
    assert [wait() for wait in waits] == [0] * 8
    assert sorted(texts(root)["INDEX.md"].splitlines()[1:]) == [f"- [{n}]({n}.md)" for n in range(8)]


def test_beside_an_unlocked_appender_nothing_is_refused_or_lost(root):
    def outsider():
        for number in range(400):
            with open(root / "log.md", "a") as log:
                log.write(f"outside-{number}\n")
            time.sleep(0.001)

    wait = in_child(outsider)
    for number in range(40):
        api.append(root, "log.md", f"ours-{number}")
    assert wait() == 0
    note = texts(root)["log.md"].split()
    assert [line for line in note if line.startswith("ours")] == [f"ours-{n}" for n in range(40)]
    anywhere = {*note, *b"".join(kept(root, "log.md")).decode().split()}
    assert {f"outside-{number}" for number in range(400)} <= anywhere


@pytest.mark.parametrize("old", ["log.md", "ops"])
def test_a_move_gets_through_although_a_referrer_grows_during_every_plan(root, make, monkeypatch, old):
    make({"INDEX.md": "[](log.md) [](ops/a.md)\n", "ops/a.md": ""})
    real, plans = move_module.plan_move, []

    def plan_and_be_overtaken(*arguments, **options):
        plans.append(real(*arguments, **options))
        append_outside(root / "INDEX.md")
        return plans[-1]

    monkeypatch.setattr(move_module, "plan_move", plan_and_be_overtaken)
    move(root, old, f"new/{old}")
    links = "[](log.md) [](ops/a.md)\n".replace(old, f"new/{old}")
    assert texts(root)["INDEX.md"] == links + "late\n" * len(plans)


def append_outside(file):
    with open(file, "ab") as note:
        note.write(b"late\n")


@pytest.fixture
def watches_the_old_file(request):
    gap = os.name == "nt" and request.node.callspec.params["root"] == "no hard links"
    request.applymarker(pytest.mark.xfail(gap, reason="Windows replaces no open file, and FAT links none"))


def test_an_append_after_the_last_check_is_carried_over(root, monkeypatch, watches_the_old_file):
    just_before_replacing(monkeypatch, root / "log.md", lambda: append_outside(root / "log.md"))
    (warning,) = rewrite(root, "log.md", "# New\n").warnings
    assert "appended to log.md" in warning
    assert texts(root)["log.md"] == "# New\nlate\n"


def test_a_rewrite_after_the_last_check_is_kept_and_reported(root, monkeypatch, watches_the_old_file):
    just_before_replacing(monkeypatch, root / "log.md", lambda: (root / "log.md").write_text("theirs\n"))
    (warning,) = rewrite(root, "log.md", "# New\n").warnings
    rescued = api.list_backups(root, "log.md")[0]
    assert rescued.reason == "rescued" and rescued.id in warning
    assert kept(root, "log.md")[0] == b"theirs\n"


@pytest.mark.posix("exchanging two files")
def test_a_file_renamed_over_the_note_after_the_last_check_is_kept(make, monkeypatch):
    root = make({"log.md": "# Log\n", "saved.tmp": "theirs\n"})
    refuse_links(monkeypatch)
    just_before_replacing(monkeypatch, root / "log.md", lambda: (root / "saved.tmp").rename(root / "log.md"))
    (warning,) = rewrite(root, "log.md", "# New\n").warnings
    assert "Another program wrote to log.md" in warning
    assert (texts(root), kept(root, "log.md")[0]) == ({"log.md": "# New\n"}, b"theirs\n")


@pytest.mark.parametrize(
    "operation", [lambda root: delete(root, "log.md"), lambda root: move(root, "log.md", "b.md")]
)
def test_an_append_to_a_note_that_is_leaving_is_kept(root, monkeypatch, operation):
    just_before_replacing(monkeypatch, root / "log.md", lambda: append_outside(root / "log.md"))
    assert len(operation(root).warnings) == 1
    assert kept(root, "log.md") == [b"# Log\nlate\n", b"# Log\n"]


def test_a_note_created_at_the_last_moment_is_not_overwritten(root, monkeypatch):
    real = swap.create
    monkeypatch.setattr(swap, "create", lambda file, new: file.write_text("theirs\n") and real(file, new))
    with pytest.raises(api.ConflictError):
        api.write(root, "new.md", "ours\n")
    assert texts(root) == {"INDEX.md": "- [Log](log.md)\n", "log.md": "# Log\n", "new.md": "theirs\n"}


@pytest.mark.skipif(not hasattr(os, "O_PATH"), reason="only Linux tells that a file is still open")
def test_a_writer_that_holds_the_old_file_open_loses_nothing(make, monkeypatch):
    refuse_links(monkeypatch)
    root = make({"log.md": "# Log\n"})
    with open(root / "log.md", "a", buffering=1) as held:
        api.append(root, "log.md", "ours")
        api.append(root, "log.md", "ours again")
        held.write("much later\n")
    assert b"# Log\nmuch later\n" in kept(root, "log.md")
    (warning,) = api.append(root, "log.md", "and again").warnings
    assert "Another program wrote to log.md" in warning
    assert os.listdir(root / ".skillmem/work") == []
    assert kept(root, "log.md").count(b"# Log\nmuch later\n") == 1


def test_what_we_wrote_survives_a_stale_outside_rewrite(root):
    api.append(root, "log.md", "ours")
    (root / "log.md").write_text("# Log\ntheirs\n")
    assert [backup.reason for backup in api.list_backups(root, "log.md")] == ["written", "append"]
    assert kept(root, "log.md")[0] == b"# Log\nours\n"


def test_waiting_for_the_lock_ends(root):
    with locked(root), pytest.raises(api.SkillmemError) as refusal:
        snapshot(root, wait=0.05)
    assert refusal.value.code == "busy"
