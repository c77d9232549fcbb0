import random
import subprocess
import sys

import pytest

from skillmem.notebook.globs import Tree, anchored, matches

PATHS = [
    *("a.tmp", "drafts.md", "drafts/a.md", "drafts/x/b.md", "x/drafts/c.md", "x/d.tmp", "草稿/a b.md"),
    *("src/a.ts", "src/b/c.tsx", "src/a.js", "app/[id]/page.js", "app/[[...all]]/page.js", "#1.md"),
]
DRAFTS = ["drafts/a.md", "drafts/x/b.md"]


@pytest.mark.parametrize(
    ("globs", "matched"),
    [
        *(([glob], [*DRAFTS, "x/drafts/c.md"]) for glob in ("drafts", "drafts/", "drafts\\")),
        *(([glob], DRAFTS) for glob in ("/drafts/", "./drafts", "drafts/**", "drafts/*", ".\\drafts")),
        (["*.tmp"], ["a.tmp", "x/d.tmp"]),
        (["drafts/*.md"], ["drafts/a.md"]),
        (["**/drafts/*.md"], ["drafts/a.md", "x/drafts/c.md"]),
        (["草稿"], ["草稿/a b.md"]),
        (["src/**/*.{ts,tsx}"], ["src/a.ts", "src/b/c.tsx"]),
        (["{/a.tmp,b}"], ["a.tmp", "src/b/c.tsx"]),
        (["app/[id]/*"], ["app/[id]/page.js"]),
        (["app/[[...all]]"], ["app/[[...all]]/page.js"]),
        (["src/[a-c].?s"], ["src/a.ts", "src/a.js"]),
        (["#1.md"], ["#1.md"]),
        (["/drafts", "!b.md"], ["drafts/a.md"]),
        (["*"], PATHS),
        *(([glob], []) for glob in ("Drafts", "", "/", "!", "[z-a]", "a[", "../*", "{b,c}" * 50)),
    ],
)
def test_what_globs_match(make, globs, matched):
    assert [path for path in PATHS if matches(path, globs)] == matched
    assert set(Tree(make(dict.fromkeys(PATHS, ""))).matching(globs)) == set(matched)


def test_globs_match_what_git_ignores(make, git):
    chance, names = random.Random(1), ["a", "ab", "ba.b", "abab"]
    paths = [f"{first}/{second}/{third}" for first in names for second in names for third in names]
    pieces = ["a", "*", "**", "*a*b", "?b*", "*b*a*", "[ab]*", "*.b"]
    git(root := make({}), "init")
    for _ in range(60):
        parts = chance.choices(pieces, k=chance.randint(1, 3))
        (root / ".gitignore").write_text(glob := chance.choice(["", "/"]) + "/".join(parts))
        ignored = subprocess.run(["git", "check-ignore", *paths], cwd=root, capture_output=True, text=True)
        assert [path for path in paths if matches(path, [glob])] == ignored.stdout.split(), glob


def test_an_anchored_name_is_found_only_at_the_top(make):
    tree = Tree(make({"a.md": "", "b.md": "", "x/a.md": ""}))
    assert list(tree.matching([anchored("*.md"), anchored("!b.md")])) == ["a.md"]


def test_many_stars_do_not_hang():
    assert not matches("a" * 250, ["*a" * 30 + "*b"])
    assert not matches("a/" * 60, ["**/a/" * 20 + "b"])


def test_a_known_glob_does_not_load_pathspec():
    program = "import sys, skillmem.notebook.globs as g; print(g.matches('a','*'), 'pathspec' in sys.modules)"
    runs = [subprocess.check_output([sys.executable, "-c", program], text=True) for _ in range(2)]
    assert runs == ["True True\n", "True False\n"]
