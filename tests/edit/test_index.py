import pytest

from skillmem import api
from skillmem.text.shell import quote
from tests.store.notebooks import texts


@pytest.mark.parametrize(
    ("index", "added"),
    [
        ("# Index\n", "\n- [A](d/a.md)\n"),
        ("# Index\n\n", "- [A](d/a.md)\n"),
        ("", "- [A](d/a.md)\n"),
        ("\ufeff* one\r\n  more", "\r\n* [A](d/a.md)\r\n"),
        ("`[A](d/a.md)` <!-- [A](d/a.md) -->\n", "\n- [A](d/a.md)\n"),
        ("[unused]: d/a.md\n", "\n- [A](d/a.md)\n"),
        *(
            (link, "")
            for link in ("[x](./d/a.md#a)", "[[a]]", "[x]\n\n[x]: <d/%61.md>", '<a href="/d/a.md">')
        ),
    ],
)
def test_a_link_is_added_in_the_indexs_style_and_never_twice(make, index, added):
    root = make({"INDEX.md": index, "d/a.md": "# A\n"})
    api.add_to_index(root, "d/a.md", "./d/a.md", "INDEX.md")
    assert api.add_to_index(root, "d/a.md").changed == ()
    assert texts(root)["INDEX.md"] == index + added


@pytest.mark.parametrize("path", ["a b (1).md", "C# 100%.md", "a:b?.md", "[x] & <y>.md", "中文.MD"])
def test_any_name_and_title_make_one_live_link(make, path):
    root = make({})
    api.write(root, path, "---\ntitle: 'a](evil.md) `[[b]] <img src=x> \\'\n---\n")
    assert [(each.path, each.rule) for each in api.lint(root)] in ([], [(path, "dead-wikilink")])
    assert api.add_to_index(root, path).changed == ()


def test_the_existing_index_is_used_and_no_second_is_made(make):
    root = make({})
    api.write(root, "README.md", "# Mine\n")
    api.write(root, "a.md", "text")
    api.write(root, "b.md", "text", index=False)
    assert texts(root) == {"README.md": "# Mine\n\n- [a](a.md)\n", "a.md": "text", "b.md": "text"}
    (warning,) = api.write(root, "INDEX.md", "# New\n").warnings
    assert "takes the place of README.md" in warning


@pytest.mark.parametrize(
    "index", [b"caf\xe9", b"```\nnever closed\n", b"x" * 1_048_570], ids=["latin", "code", "full"]
)
def test_when_the_link_fails_the_note_stays_and_the_message_says_how_to_retry(make, index):
    root = make({"INDEX.md": index})
    (warning,) = api.write(root, "a b.md", "# A\n").warnings
    assert f"`skillmem index add {quote('a b.md')}`" in warning
    assert ((root / "a b.md").read_text(), (root / "INDEX.md").read_bytes()) == ("# A\n", index)


def test_a_missing_note_is_not_linked(make):
    root = make({"INDEX.md": "", "a.md": ""})
    with pytest.raises(api.NotFoundError):
        api.add_to_index(root, "a.md", "missing.md")
    assert texts(root)["INDEX.md"] == ""
