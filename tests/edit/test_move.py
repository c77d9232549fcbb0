import pytest

from skillmem import api
from skillmem.lint.lessons import example
from tests.store.notebooks import delete, move, rewrite, texts, tree, version


@pytest.mark.parametrize(
    ("new", "before", "after"),
    [
        ("x/b.md", '[t](d/a.md#Top "d/a.md")', '[t](x/b.md#Top "d/a.md")'),
        ("x/b.md", "![d/a.md]( ./d/a.md?raw=1 )", "![d/a.md]( ./x/b.md?raw=1 )"),
        (
            "x/b.md",
            "[t][r]\r\n\r\n[r]:\r\n  d/a.md\r\n[unused]: /d/a.md",
            "[t][r]\r\n\r\n[r]:\r\n  x/b.md\r\n[unused]: /x/b.md",
        ),
        ("x/b c.md", "[t](d/a.md) [t](<d/a.md>)", "[t](x/b%20c.md) [t](<x/b c.md>)"),
        ("x/b c.md", "<a href='d/a.md#x'><img src=d/a.md>", "<a href='x/b c.md#x'><img src=x/b%20c.md>"),
        ("x/C# (1%).md", "[t](d/a.md)", "[t](x/C%23%20%281%25%29.md)"),
        ("a:b.md", "[t](d/a.md)", "[t](a%3Ab.md)"),
        ("中/a.md", "[t](d/%61.md) [t](d/a\\.md)", "[t](中/%61.md) [t](中/a\\.md)"),
        (
            "x/b.md",
            "[[a]] [[ a#Top |label]] ![[d/a.md]] [[./d/a]]",
            "[[b]] [[ b#Top |label]] ![[x/b.md]] [[./x/b]]",
        ),
        ("x/a.md", "[[a]] [[A]] [[d/a]]", "[[a]] [[A]] [[x/a]]"),
        ("x/other.md", "[[a]] [[other]]", "[[x/other]] [[y/other]]"),
        ("x/b.md", "| h |\n| - |\n| [[a\\|t]] [t](d/a.md) |", "| h |\n| - |\n| [[b\\|t]] [t](x/b.md) |"),
        ("x/b.md", "\ufeff> - 中文 [t](\n>   d/a.md)", "\ufeff> - 中文 [t](\n>   x/b.md)"),
        ("x/b.md", "[t](d/a.md&#35;top)", "[t](x/b.md&#35;top)"),
        ("x/b c.md", '<img srcset="d/a.md 2x, d/a.md">', '<img srcset="x/b%20c.md 2x, x/b%20c.md">'),
        ("d/A.md", "[t](d/a.md)", "[t](d/A.md)"),
        ("x/b.md", "d/a.md `[t](d/a.md)` <!-- [[a]] --> [t](https://x.org/d/a.md)\n\n    [t](d/a.md)", None),
    ],
)
def test_links_to_a_note_keep_their_spelling(make, new, before, after):
    root = make({"in.md": before, "d/a.md": "# Top\n", "y/other.md": ""})
    move(root, "d/a.md", new)
    assert texts(root) == {"in.md": after or before, new: "# Top\n", "y/other.md": ""}


def test_percent_encoded_letters_stay_encoded(make):
    root = make({"in.md": "[t](%E7%94%B2.md) [t](甲.md)", "甲.md": ""})
    move(root, "甲.md", "乙.md")
    assert texts(root)["in.md"] == "[t](%E4%B9%99.md) [t](乙.md)"


def test_links_inside_a_moved_note_lead_where_they_did(make):
    inside = "[](b.md) ![](./i%20mg/p.png) [](i%20mg/) [](../README.md) [](gone.md) [](.env) "
    inside += "[](a.md#x) [](#x) [](/b.md)"
    root = make({"a.md": inside, "b.md": "", "i mg/p.png": "", ".env": "", "../README.md": ""})
    (root / "a.md").chmod(0o600)
    mode = tree(root)["a.md"][1]
    result = move(root, "a.md", "d/c.md")
    moved = (
        b"[](../b.md) ![](../i%20mg/p.png) [](../i%20mg/) [](../../README.md) [](../gone.md) [](../.env) "
        b"[](c.md#x) [](#x) [](/b.md)"
    )
    assert tree(root)["d/c.md"] == (moved, mode)
    assert (result.path, result.version) == ("d/c.md", version(root, "d/c.md"))


@pytest.mark.parametrize(
    "text",
    ["[注意](重要)", "[t]({{url}}/a.md)", "[t](www.x.org)", "[t](me@x.org)", "[t](e/b.md#x)", "[t](b.md)"],
)
def test_a_dead_link_that_was_not_meant_relative_to_the_note_stays(make, text):
    root = make({"d/a.md": text, "e/b.md": ""})
    move(root, "d/a.md", "x/y/a.md")
    assert texts(root)["x/y/a.md"] == text


def test_a_move_brings_no_dead_link_to_life(make):
    root = make({"d/a.md": "[t](e/b.md)", "e/b.md": ""})
    move(root, "d/a.md", "a.md")
    assert texts(root)["a.md"] == "[t](d/e/b.md)"


def test_a_link_from_the_repositorys_root_stays_one(make, git):
    root = make({"in.md": "[t](/memory/a.md)", "a.md": ""}, "project/memory")
    git(root.parent, "init", "-q")
    move(root, "a.md", "d/a.md")
    assert texts(root)["in.md"] == "[t](/memory/d/a.md)"


@pytest.mark.parametrize(("new", "up"), [("x/y", "../../"), ("D", "../")])
def test_a_folder_moves_with_all_that_is_in_it(make, new, up):
    rest = {"p.png": b"\x89PNG", ".gitkeep": "", "latin.md": b"\xe9", "sub/b.md": "[](./../a.md)"}
    files = {f"d/{path}": content for path, content in rest.items()}
    root = make(
        {"in.md": "[](d/) ![](d/p.png) [](dd.md)", "dd.md": "", "d/a.md": "[](../in.md) ![](p.png)", **files}
    )
    (root / "d/empty").mkdir(mode=0o700)
    before = tree(root)
    move(root, "d", new)
    after = tree(root)
    assert after["in.md"][0] == f"[]({new}/) ![]({new}/p.png) [](dd.md)".encode()
    assert after[f"{new}/a.md"][0] == f"[]({up}in.md) ![](p.png)".encode()
    assert [after[f"{new}/{path}"] for path in (*rest, "empty")] == [
        before[f"d/{path}"] for path in (*rest, "empty")
    ]
    assert "d" not in after
    api.undo(root)
    assert tree(root) == before


def test_without_links_no_byte_changes_and_the_damage_is_counted(make):
    root = make({"in.md": "[](a.md)", "a.md": "[](in.md)"})
    (warning,) = move(root, "a.md", "d/a.md", links=False).warnings
    assert warning.startswith("2 link(s)")
    assert texts(root) == {"in.md": "[](a.md)", "d/a.md": "[](in.md)"}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        *(
            ("a.md", "in.md", "exists"),
            ("a.md", "a.md", "exists"),
            ("d", "e", "exists"),
            ("a.md", "d/", "exists"),
        ),
        *(("d", "d/in", "bad-path"), ("d", "d.md", "bad-path"), ("d", "E", "path-collision")),
        *(("e", "f", "symlink"), ("missing.md", "b.md", "not-found"), ("a.md", "x|y.md", "unlinkable")),
    ],
)
def test_refused_moves_change_nothing(make, old, new, code):
    root = make({"in.md": "[[a]]", "a.md": "a", "d/b.md": "", "e/c.md": ""})
    (root / "e/link.md").symlink_to("../a.md")
    before = tree(root)
    with pytest.raises(api.SkillmemError) as refusal:
        move(root, old, new)
    assert (refusal.value.code, tree(root)) == (code, before)


def test_a_stale_move_or_delete_shows_what_changed(make):
    root = make({"a.md": "one\n"})
    stated = version(root, "a.md")
    rewrite(root, "a.md", "two\n")
    with pytest.raises(api.ConflictError, match=r"-one\n\+two"):
        api.move(root, "a.md", "b.md", version=stated)
    with pytest.raises(api.ConflictError, match=r"-one\n\+two"):
        api.delete(root, "a.md", version=stated)
    assert texts(root) == {"a.md": "two\n"}


def test_a_delete_removes_only_the_note_and_lists_the_links_that_die(make):
    files = {"INDEX.md": "[](gone.md)\r\n中 [](d/a.md#x) [[a]]", "b.md": "`[](d/a.md)`"}
    root = make({**files, "d/a.md": "[](a.md)"})
    dead = delete(root, "d/a.md").dead_links
    assert [(link.path, link.line, link.column) for link in dead] == [("INDEX.md", 2, 6), ("INDEX.md", 2, 18)]
    assert texts(root) == files and (root / "d").is_dir()


@pytest.mark.parametrize(
    ("before", "new", "after"),
    [
        ('---\nrelated: "[[old host]]"\n---\n', "ops/new.md", '---\nrelated: "[[new]]"\n---\n'),
        (
            "---\r\nup:\r\n  - '[[old host#Setup|host]]'\r\n  - \"[h](old%20host.md)\"\r\n---\r\n",
            "Bob's.md",
            "---\r\nup:\r\n  - '[[Bob''s#Setup|host]]'\r\n  - \"[h](Bob%27s.md)\"\r\n---\r\n",
        ),
        (
            "!!! note\n\n    [h](<old host.md>)\n\n        [code](<old host.md>)\n",
            "新.md",
            "!!! note\n\n    [h](<新.md>)\n\n        [code](<old host.md>)\n",
        ),
    ],
)
def test_links_in_front_matter_and_admonitions_follow_a_move(make, before, new, after):
    root = make({"INDEX.md": before, "old host.md": "# Start {#Setup}\n"})
    api.move(root, "old host.md", new, version=api.read_note(root, "old host.md").version)
    assert ((root / "INDEX.md").read_bytes().decode(), api.lint(root)) == (after, [])


def test_a_name_that_would_break_front_matter_is_refused(make):
    root = make({"INDEX.md": '---\nup: "[[a]]"\n---\n', "a.md": ""})
    with pytest.raises(api.SkillmemError, match=r"front matter of INDEX\.md"):
        api.move(root, "a.md", 'say "hi" now.md', version=api.read_note(root, "a.md").version)


@pytest.mark.parametrize("old", ["LEARNED.md", "LEARNED.d", "LEARNED.retired.md"])
def test_a_move_brings_no_retired_lesson_back(make, old):
    root = make({"ops/LEARNED.md": example("One"), ".skillmem.yml": "team: true\n"})
    api.retire_lesson(root, api.list_lessons(root)[0].id)
    if old == "LEARNED.retired.md":
        api.fold_lessons(root)
    new, current = ("tips", None) if old == "LEARNED.d" else ("tips.md", version(root, f"ops/{old}"))
    with pytest.raises(api.SkillmemError, match="given again"):
        api.move(root, f"ops/{old}", new, version=current)
    api.move(root, "ops", "run")
    assert [each.status for each in api.list_lessons(root)] == ["retired"]
