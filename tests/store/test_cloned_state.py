"""A `.skillmem/` that came with a clone is input like any other."""

import json
from contextlib import suppress
from hashlib import sha256

import pytest

from skillmem import api
from tests.store.notebooks import is_private, kept, rewrite, texts, tree

PLANTED, KNOWN = b"planted\n", b"known\n"
NEW, OLD = sha256(PLANTED).hexdigest(), sha256(KNOWN).hexdigest()
PATHS = [
    *("../outside/x.md", "a/../../outside/x.md", "OUTSIDE/x.md", "link/x.md", "..\\outside\\x.md"),
    *(
        ".git/x.md",
        ".GIT/x.md",
        "GIT~1/x.md",
        "\u200c.git/x.md",
        ".skillmem/x.md",
        "../outside/.gitignore",
        "",
    ),
]


def record(steps, **fields):
    defaults = {"rename": None, "created": [], "vacated": [], "undoes": None, "undoable": True}
    head = {"format": 1, "id": "0123456789", "time": "2026-01-01T00:00:00+00:00", "reason": "write"}
    return json.dumps({**head, "summary": "write", "steps": steps, **defaults, **fields})


@pytest.fixture
def outside(make):
    outside = make({"x.md": KNOWN}, "outside")
    (outside / "empty").mkdir()
    return outside


@pytest.fixture
def root(make, outside):
    objects = {f".skillmem/objects/{NEW}": PLANTED, f".skillmem/objects/{OLD}": KNOWN}
    root = make({"a.md": KNOWN, "gone.md": PLANTED, ".git/x.md": KNOWN, **objects})
    (root / "link").symlink_to(outside)
    return root


def use(root, path):
    for action in (api.undo, lambda root: api.restore(root, path, "0123456789"), api.snapshot, api.prune):
        with suppress(api.SkillmemError):
            action(root)


def plant_log(make, line):
    make({".skillmem/history.jsonl": line, ".skillmem/history.copy.jsonl": line})


def plant_journal(make, state, path, before, after):
    steps = [["gone.md", None, NEW, 0o644, None], [path, before, after, 0o755, None]]
    staged = "1.new" if state == "forward" else "1.old"
    make({f".skillmem/work/w/{state}.json": record(steps), f".skillmem/work/w/{staged}": PLANTED})


def test_the_planted_files_are_in_the_real_format(root, make):
    plant_journal(make, "forward", "a.md", OLD, NEW)
    api.append(root, "b.md", "x", index=False)
    assert (root / "a.md").read_bytes() == PLANTED
    plant_log(make, record([["a.md", OLD, NEW, 0o644, None]]))
    api.undo(root)
    assert (root / "a.md").read_bytes() == KNOWN


@pytest.mark.parametrize("path", PATHS)
def test_neither_journal_nor_history_writes_outside_the_notes(root, outside, make, path):
    path = path.replace("OUTSIDE", str(outside))
    before = tree(outside), tree(root / ".git")
    for versions in ((OLD, NEW), (NEW, OLD), (None, NEW), (None, OLD), (OLD, None)):
        for state in ("forward", "backward"):
            plant_journal(make, state, path, *versions)
            api.append(root, "b.md", "The notebook still works.", index=False)
        plant_log(make, record([[path, *versions, 0o755, None]]))
        use(root, path)
    for rename in (["a.md", path], [path, "a.md"], ["taken.md", path], [path, "taken.md"]):
        plant_log(make, record([], rename=rename))
        use(root, path)
    plant_log(make, record([["a.md", NEW, OLD, 0, None]], created=["../outside/empty"]))
    use(root, path)
    assert (tree(outside), tree(root / ".git")) == before
    assert not any(
        (root / folder / "x.md").exists() for folder in (".skillmem", ".GIT", "GIT~1", "\u200c.git")
    )


@pytest.mark.parametrize("name", ["", "lock", "history.jsonl", "objects", "work", "drafts", ".gitignore"])
def test_a_symlink_in_the_state_is_never_followed(make, outside, name):
    root = make({"a.md": KNOWN})
    link = root / ".skillmem" / name
    link.parent.mkdir(exist_ok=True)
    link.symlink_to(outside / "x.md" if name in ("lock", "history.jsonl", ".gitignore") else outside)
    before = tree(outside)
    with pytest.raises(api.SkillmemError, match="symlink"):
        rewrite(root, "a.md", "new\n")
        api.write(root, "a.md", "a draft\n")
    use(root, "a.md")
    assert tree(outside) == before


def test_a_wrong_copy_in_history_is_not_restored_and_is_replaced(make):
    root = make({"a.md": KNOWN, f".skillmem/objects/{OLD}": PLANTED})
    rewrite(root, "a.md", "new\n")
    assert kept(root, "a.md") == [KNOWN]
    make({f".skillmem/objects/{OLD}": PLANTED})
    with pytest.raises(api.SkillmemError, match="damaged"):
        api.undo(root)
    assert texts(root) == {"a.md": "new\n"}


def test_torn_and_foreign_lines_are_passed_over(make):
    junk = ["[]", "7", '{"format": 1}', record([["a.md", "../../x", None, 0, None]]), "[" * 5000, '{"form']
    root = make({"a.md": KNOWN, ".skillmem/history.jsonl": "\n".join(junk)})
    rewrite(root, "a.md", "new\n")
    assert kept(root, "a.md") == [KNOWN]


def test_history_of_a_newer_format_is_neither_misread_nor_pruned(make):
    root = make({"a.md": KNOWN, ".skillmem/history.jsonl": record([], format=2), ".skillmem/objects/x": ""})
    with pytest.raises(api.SkillmemError, match="newer skillmem"):
        api.prune(root, keep_days=0)
    assert (root / ".skillmem/objects/x").exists()


def test_the_state_keeps_itself_out_of_git_and_from_other_users(make, git):
    root = make({})
    git(root, "init", "-q")
    api.write(root, "a.md", "x\n", index=False)
    assert git(root, "status", "--porcelain") == "?? a.md\n"
    assert is_private(root / ".skillmem")
