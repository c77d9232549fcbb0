import random

import pytest

from skillmem import api
from skillmem.api import build_index
from skillmem.errors import SkillmemError


def texts(root):
    return {file.relative_to(root).as_posix(): file.read_bytes().decode() for file in root.rglob("*.md")}


def test_orphans_are_grouped_and_described_below_what_people_wrote(make):
    files = {
        ".skillmem.yml": "index: home.md\nignore: [drafts]",
        "home.md": "\ufeff# Home\r\n\r\n## ops\r\n\r\n- [Mine](ops/a.md)\r\n\r\nMy words",
        "ops/a.md": "",
        "ops/b c.md": "---\ndescription: When [x](y.md) fails\n---\n# B\n",
        "top.md": "# Top\n\n**Date**: 2026\n\n```\nx\n```\nRun **all** of [the\nsteps](home.md). Go.\n",
        "菜/汤.md": "# 汤\n\n先烧水再放盐,见docs/a.md。然后出锅。\n",
        "drafts/d.md": "",
    }
    root = make(files)
    assert build_index(root).changed == ("home.md",)
    assert texts(root)["home.md"].replace("\r\n", "|") == (
        "\ufeff# Home||## ops||- [Mine](ops/a.md)|- [B](ops/b%20c.md): When \\[x\\](y.md) fails||My words||"
        "## Notes||- [Top](top.md): Run all of the steps.||## 菜||- [汤](菜/汤.md): 先烧水再放盐,见a.md。|"
    )
    assert build_index(root).changed == ()


def test_a_large_notebook_gets_sub_indexes_in_one_operation(make):
    files = {f"{folder}{n}.md": f"# Note {n}\n" for folder in ("", "a/", "b/c/") for n in range(210)}
    files |= {"a/README.md": "# Mine\n", "lone/x.md": ""}
    root = make(files)
    assert build_index(root, dry_run=True).diff
    assert texts(root) == files
    first = build_index(root)
    built = texts(root)
    assert api.lint(root) == []
    assert max(text.count("\n") for text in built.values()) < 200
    assert built["a/README.md"].startswith("# Mine\n")
    assert {"a/INDEX.md", "lone/INDEX.md"}.isdisjoint(built)
    assert build_index(root).changed == ()
    make({"b/new.md": ""})
    assert build_index(root).changed == ("b/INDEX.md",)
    api.undo(root)
    api.undo(root, first.operation)
    assert texts(root) == files | {"b/new.md": ""}


def test_an_index_that_ends_in_a_fence_is_refused(make):
    with pytest.raises(SkillmemError, match="ends inside a code block"):
        build_index(make({"INDEX.md": "```\n", "a.md": ""}))


@pytest.mark.parametrize("seed", range(3))
def test_every_orphan_is_linked_under_the_cap_and_no_line_is_lost(make, seed):
    chance = random.Random(seed)
    root = make({"MEMORY.md": "Mine\r\n" * (0, 100, 198)[seed % 3]})
    for size in (chance.choice((3, 250)), 1, 40):
        folders = ["", "a/", "a/b c/", "中/", *(f"f{n}/" for n in range(chance.choice((0, 90))))]
        names = ["README", "INDEX", "MEMORY-part-2", *range(500)]
        paths = (f"{chance.choice(folders)}{chance.choice(names)}.md" for _ in range(size))
        make({path: "# Note\n" for path in paths if path != "INDEX.md" and not (root / path).exists()})
        before = texts(root)
        build_index(root)
        assert api.lint(root) == []
        for path, text in texts(root).items():
            lines = iter(text.splitlines(True))
            assert all(line in lines for line in before.get(path, "").splitlines(True))
        assert build_index(root).changed == ()
