"""Front matter that is not YAML is read key by key."""

import pytest

from skillmem.markdown.frontmatter import front_matter_fields


@pytest.mark.parametrize(
    ("written", "fields"),
    [
        ("paths: **/*.cs", {"paths": "**/*.cs"}),
        ("paths:\n  - *.py  # all\n  - 'src/**'", {"paths": ["*.py", "src/**"]}),
        ("paths:\n- *.py", {"paths": ["*.py"]}),
        ("paths: [**/*.{ts,tsx}, docs/*]", {"paths": ["**/*.{ts,tsx}", "docs/*"]}),
        ("created: {{date}}", {"created": "{{date}}"}),
        ("about: Redis: what\n  we cache", {"about": "Redis: what we cache"}),
        ('about: "Unclosed', {"about": '"Unclosed'}),
        ("说明: 缓存: 规则", {"说明": "缓存: 规则"}),
        ("metadata:\n\ttype: a: b\n\tdate: 2026-01-02", {"metadata": {"type": "a: b", "date": "2026-01-02"}}),
        ("about: |\n  One\n  two\nstray words", {"about": "One\ntwo\n"}),
        ("a: 1\na: 2", {"a": "2"}),
        ("stray words", {}),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_bad_line_changes_no_other_field(written, fields, newline):
    text = f'\ufeff---\n{written}\ntitle: "A: b"\ntags: [x, y]\n---\nText\n'.replace("\n", newline)
    assert front_matter_fields(text) == {**fields, "title": "A: b", "tags": ["x", "y"]}


def test_a_placeholder_is_no_finding(cli, make):
    root = make({"a.md": "---\ntitle: Weekly check\ncreated: {{date:YYYY-MM-DD}}\n---\n"})
    assert cli("lint", root, "--select", "bad-front-matter", "--json").json["diagnostics"] == []


def test_a_lesson_keeps_the_id_that_it_had_while_its_front_matter_was_not_read():
    from skillmem.lessons.read import read_lessons
    from skillmem.notebook.note import Note

    body = "---\n- Context: It leaked.\n- Conclusion: Pin the driver.\n"
    (read,) = read_lessons(Note("lessons/drivers.md", f"---\nname: Drivers\nabout: a: b\n{body}"))
    (bare,) = read_lessons(Note("lessons/drivers.md", f"---\nabout: nothing\n{body}"))
    assert (read.title, read.id) == ("Drivers", bare.id)
