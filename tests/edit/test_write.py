import os
import shutil
import tempfile
from pathlib import Path

import pytest

from skillmem import api
from tests.store.notebooks import delete, in_child, move, rewrite, texts, tree, version

TOKEN = "ghp_" + "x7Kq2mVz9Lw4Rt8Bn3Yc6Hd1Fj5Gs0PaEuNi"
LONG = "# Deploy\n\n" + "".join(f"- Step {number} does something important.\n" for number in range(20))


def refusal(action):
    with pytest.raises(api.SkillmemError) as caught:
        action()
    return caught.value


def test_a_new_note_has_exactly_its_bytes_and_is_linked(make):
    root = make({"MEMORY.md": "# Memory\n\n- [Old](old.md)\n"})
    result = api.write(root, "运维/a b.md", "\ufeff# 部署\r\nno newline")
    assert texts(root) == {
        "MEMORY.md": "# Memory\n\n- [Old](old.md)\n- [部署](运维/a%20b.md)\n",
        "运维/a b.md": "\ufeff# 部署\r\nno newline",
    }
    assert (result.version, result.changed) == (version(root, "运维/a b.md"), ("运维/a b.md", "MEMORY.md"))


@pytest.mark.parametrize(
    ("note", "draft", "written", "appended"),
    [
        ("\ufeffa\r\n", "b\nc\n", "\ufeffb\r\nc\r\n", "\ufeffa\r\nb\r\nc\r\n"),
        ("a\n", "\ufeffb\r\n", "b\n", "a\nb\n"),
        ("a\r\nb", "c", "c", "a\r\nb\r\nc\r\n"),
        ("a\rb\r", "c\n", "c\r", "a\rb\rc\r"),
        ("a\nb\r\n", "a\nc\r\n", "a\nc\r\n", "a\nb\r\na\nc\n"),
        ("", "a\r\n", "a\r\n", "a\r\n"),
    ],
)
def test_line_endings_bom_and_mode_survive(make, note, draft, written, appended):
    root = make({"w.md": note, "a.md": note})
    (root / "w.md").chmod(0o600)
    (root / "a.md").chmod(0o755)
    (_, w), (_, a) = map(tree(root).get, ("w.md", "a.md"))
    rewrite(root, "w.md", draft)
    api.append(root, "a.md", draft)
    assert tree(root) == {"w.md": (written.encode(), w), "a.md": (appended.encode(), a)}


def test_writing_what_is_there_is_no_operation(make):
    root = make({"a.md": "a\n"})
    for result in (rewrite(root, "a.md", "a\n"), api.append(root, "a.md", "")):
        assert (result.id, result.changed, result.version) == (None, (), version(root, "a.md"))
    assert os.listdir(root) == ["a.md"]


@pytest.mark.parametrize("stated", [None, "", "0" * 64, "../x"])
def test_a_stale_or_missing_version_shows_the_difference_and_keeps_the_draft(make, stated):
    root = make({"a.md": "theirs\n"})
    error = refusal(lambda: api.write(root, "a.md", "mine\r\n", version=stated))
    assert (error.exit_code, error.details["version"]) == (3, version(root, "a.md"))
    assert "-theirs\n+mine" in str(error) and "--merge" not in str(error)
    assert error.details["draft"] in str(error)
    assert Path(error.details["draft"]).read_bytes() == b"mine\r\n"
    assert texts(root) == {"a.md": "theirs\n"}


def test_a_version_for_a_note_that_is_gone_is_a_conflict(make):
    root = make({})
    assert refusal(lambda: api.write(root, "a.md", "x", version="0" * 64)).exit_code == 3
    assert texts(root) == {}


def test_a_shortened_version_is_not_called_stale(make):
    root = make({"a.md": "a"})
    error = refusal(lambda: api.write(root, "a.md", "b", version=version(root, "a.md")[:8]))
    assert error.exit_code == 3 and str(error).startswith("A version is all 64 hex digits")


def test_a_version_may_be_pasted_in_capitals(make):
    root = make({"a.md": "a"})
    assert api.write(root, "a.md", "b", version=f" {version(root, 'a.md').upper()}\n").changed == ("a.md",)


def test_a_version_in_history_is_offered_a_merge(make):
    root = make({"a.md": "1\r\n2\r\n3\r\n4\r\n"})
    stated = version(root, "a.md")
    rewrite(root, "a.md", "1\n2\n3\nfour\n")
    assert "--merge" in str(refusal(lambda: api.write(root, "a.md", "one\n2\n3\n4\n", version=stated)))
    clash = refusal(lambda: api.write(root, "a.md", "1\n2\n3\nIV\n", version=stated, merge=True))
    assert "do not merge" in str(clash) and clash.details["mergeable"] is False
    api.write(root, "a.md", "one\n2\n3\n4\n", version=stated, merge=True)
    assert texts(root) == {"a.md": "one\r\n2\r\n3\r\nfour\r\n"}


def test_a_conflict_repeats_no_secret(make):
    root = make({"a.md": f"token {TOKEN}\n"})
    error = refusal(lambda: api.write(root, "a.md", "none\n"))
    assert error.exit_code == 3 and TOKEN not in f"{error}{error.details}"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        *(
            (path, "bad-path")
            for path in ("../a.md", "d/../a.md", "/tmp/a.md", "C:\\a.md", ".a.md", ".git/a.md")
        ),
        *((path, "bad-path") for path in ("a.txt", "a", "", "note.md/a.md", "folder.md", "a\n.md")),
        *((path, "bad-path") for path in ("caf\udce9.md", "x/" * 65 + "a.md", "site/a.md")),
        *((path, "symlink") for path in ("link.md", "linked/a.md", "dangling.md")),
        *((path, "path-collision") for path in ("NOTE.md", "note.MD", "D/new.md", "cafe\u0301.md")),
    ],
)
def test_a_bad_path_is_refused_and_leaves_no_trace(make, path, code):
    root = make({"note.md": "n", "d/in.md": "i", "folder.md/x.md": "x", "caf\xe9.md": "c", "source.md": "s"})
    make({"site/.skillmem-site": ""})
    for name, to in (("link.md", "note.md"), ("linked", "d"), ("dangling.md", "nowhere")):
        if code == "symlink":
            (root / name).symlink_to(to)
    before = tree(root.parent)
    assert refusal(lambda: api.write(root, path, "x", force=True)).code == code
    assert refusal(lambda: api.append(root, path, "x", force=True)).code == code
    assert refusal(lambda: move(root, "source.md", path)).code in (code, "exists")
    ignores_case = code == "path-collision" and (root / path).exists()
    assert refusal(lambda: api.delete(root, path, version="0")).exit_code == (3 if ignores_case else 1)
    assert tree(root.parent) == before and not (root / ".skillmem").exists()


def test_a_name_too_long_for_the_disk_is_refused(make):
    root = make({})
    assert "too long" in str(refusal(lambda: api.write(root, f"new/{'n' * 300}.md", "x")))
    assert tree(root) == {}


def test_the_root_itself_may_be_a_symlink(make, tmp_path):
    root = make({})
    (tmp_path / "link").symlink_to(root)
    api.write(tmp_path / "link", "a.md", "a", index=False)
    assert texts(root) == {"a.md": "a"}


def test_content_must_be_utf8_and_at_most_one_mebibyte(make):
    full = "x" * 1_048_575 + "\n"
    root = make({"latin.md": b"caf\xe9"})
    api.write(root, "full.md", full, index=False)
    before = tree(root)
    assert refusal(lambda: api.write(root, "a.md", b"caf\xe9")).code == "not-utf8"
    assert refusal(lambda: api.write(root, "a.md", "\ud800")).code == "not-utf8"
    assert refusal(lambda: api.append(root, "latin.md", "x")).code == "not-utf8"
    assert refusal(lambda: api.write(root, "a.md", full + "x")).code == "too-large"
    assert refusal(lambda: api.append(root, "full.md", "x")).code == "too-large"
    assert tree(root) == before


def test_a_read_only_folder_is_refused_and_a_read_only_index_does_not_stop_the_note():
    def as_ordinary_user():
        api.lint(root)  # Loads the modules while they are still ours to read.
        move(root, "locked/a.md", "b.md", dry_run=True)
        api.undo(root, api.write(root, "warm.md", "x").id)
        delete(root, "locked/a.md", dry_run=True)
        import shlex  # noqa: F401

        if os.geteuid() == 0:
            for path in (root, *root.rglob("*")):
                os.chown(path, 65534, 65534)
            os.setuid(65534)
        (root / "locked").chmod(0o555)
        root.chmod(0o555)
        before = tree(root)
        for action in (
            lambda: api.write(root, "locked/new/b.md", "x"),
            lambda: api.append(root, "locked/a.md", "x"),
            lambda: move(root, "locked/a.md", "open/a.md"),
            lambda: delete(root, "locked/a.md"),
        ):
            assert refusal(action).code == "read-only"
        assert tree(root) == before
        (warning,) = api.write(root, "open/b.md", "b").warnings
        assert "read-only" in warning and "`skillmem index add open/b.md`" in warning
        assert texts(root) == {"INDEX.md": "# Index\n", "locked/a.md": "a", "open/b.md": "b"}

    root = Path(tempfile.mkdtemp())  # pytest's own folders are closed to other users.
    try:
        (root / "open").mkdir()
        (root / "locked").mkdir()
        (root / "locked/a.md").write_text("a")
        (root / "INDEX.md").write_text("# Index\n")
        assert in_child(as_ordinary_user)() == 0
    finally:
        for folder in (root, root / "locked"):
            folder.chmod(0o700)
        shutil.rmtree(root)


def test_a_secret_is_refused_unless_forced_or_already_there(make):
    root = make({"a.md": "a\n"})
    for action in (api.write, api.append):
        error = refusal(lambda action=action: action(root, "b.md", f"# B\n\nUse {TOKEN}\n"))
        assert error.code == "secret" and "Line 3" in str(error) and TOKEN not in str(error)
    assert os.listdir(root) == ["a.md"]
    api.append(root, "a.md", TOKEN, force=True)
    rewrite(root, "a.md", f"b\n{TOKEN}\n")
    assert texts(root) == {"a.md": f"b\n{TOKEN}\n"}


PLACEHOLDERS = [
    *("... rest unchanged ...", "(rest of the file remains the same)", "<!-- existing content -->", "..."),
    *("[Rest of the note unchanged]", "// ... existing code ...", "*Everything else stays the same.*", "…"),
    *("Rest unchanged", "- [previous steps omitted for brevity]", "# ... (remaining sections as before)"),
    *("<!-- rest of file -->", "(unchanged)", "- New step. (The other steps are unchanged.)", "[...]"),
    *(
        "The rest of this document is unchanged.",
        "<!-- keep existing content here -->",
        "Rest of note unchanged",
    ),
    *("（其余内容不变）", "其余保持不变", "……以下省略……", "<!-- 其他部分同上 -->", "（略）"),
    *("[... 28 more lines ...]", "(Sections 2-9 are unchanged)", "Sections 2-9 unchanged.", "（原有内容）"),
    *("No changes to the rest of the file.", "A new fact. Rest unchanged.", "(see previous version)"),
    *("A fact. The rest of this note is unchanged from the previous version.", "其他内容与之前相同"),
    *("[Insert original text here]", "## Rollback (unchanged)", "新的一步。其余不变。"),
]
PROSE = [
    *("Use rsync (permissions preserved)", "The output is long (truncated at 80 columns).", "(etc.)"),
    *("Retries are kept (logs are truncated)", "The API is unchanged since v2.", "It ran. Output truncated."),
    *("The other services stay the same.", "Retry until the hash is unchanged.", "Wait for it...", "---"),
    *(
        "REST calls use the same token.",
        "其他服务的端口不变。",
        "Logs are truncated to 200 lines, with 3 lines omitted.",
        "See [the rest of the story](b.md).",
        "## Other notes",
        "- A link: `[text](other-file.md#name)`",
    ),
]


@pytest.mark.parametrize("line", ["", " \n", *PLACEHOLDERS])
def test_replacing_most_of_a_note_with_nothing_or_a_placeholder_needs_force(make, line):
    root, draft = make({"a.md": LONG}), f"# Deploy\n\n- A new step.\n{line}\n" if line.strip() else line
    assert refusal(lambda: rewrite(root, "a.md", draft)).code == ("placeholder" if line.strip() else "empty")
    assert texts(root) == {"a.md": LONG}
    rewrite(root, "a.md", draft, force=True)
    assert texts(root) == {"a.md": draft}


@pytest.mark.parametrize(
    "draft", [LONG + "\n".join(PLACEHOLDERS), *(f"# Deploy\n\n{line}\n" for line in PROSE)]
)
def test_a_real_rewrite_or_a_mention_of_a_placeholder_passes(make, draft):
    root = make({"a.md": LONG})
    rewrite(root, "a.md", draft)
    assert texts(root) == {"a.md": draft}


SHELVES = "".join(f"- Shelf {number} holds the spare parts of line {number}.\n" for number in range(100))
MARKERS = [
    *("[Output exceeded 30000 chars and was truncated]", "(Results are truncated. Try a narrower path.)"),
    *("…5123 tokens truncated…", "... [120 lines truncated] ...", "[... omitted 10 of 500 lines ...]"),
    *(
        "... [truncated]",
        "<response clipped>",
        "… +42 lines (ctrl+o to expand)",
        "... 12 lines not shown ...",
    ),
    *("[skipped 8000 characters]", "<8000 bytes removed>", "[... 150 lines trimmed ...]"),
    *("[File content truncated: showing lines 1-20 of 90]", "……（中间省略 300 行）……", "[输出已截断]"),
    *(
        "(rest of the list unchanged)",
        "< truncated lines 359-390 >",
        "[OUTPUT TRUNCATED - exceeded the limit]",
    ),
]


@pytest.mark.parametrize("marker", MARKERS)
def test_text_that_a_tool_truncated_is_refused_wherever_its_marker_stands(make, marker):
    root, head, tail = make({"a.md": SHELVES}), SHELVES[:2000], SHELVES[2200:]
    for draft in (head + marker + tail, f"{marker}\n{head}{tail}", SHELVES[:-200] + marker):
        assert refusal(lambda draft=draft: rewrite(root, "a.md", draft)).code == "placeholder"
    for draft in (f"{SHELVES}It prints {marker}\n", f"{head}\nIt prints `{marker}` there.\n"):
        rewrite(root, "a.md", draft)
        assert texts(root) == {"a.md": draft}


@pytest.mark.parametrize("marker", ["…5123 tokens truncated…", "<response clipped>", "[输出已截断]"])
@pytest.mark.parametrize("code", ["`{}`", "``{}``", "\n`{}`\n", "`make de{}ploy`"])
def test_a_marker_in_backticks_is_refused_where_it_only_joins_what_is_left(make, marker, code):
    root, span = make({"a.md": SHELVES}), code.format(marker)
    for draft in (SHELVES[:2000] + span + SHELVES[2200:], f"{span}\n{SHELVES[:2000]}\n{LONG}"):
        assert refusal(lambda draft=draft: rewrite(root, "a.md", draft)).code == "placeholder"
    assert rewrite(root, "a.md", f"{SHELVES}\n`{marker}`\n").changed == ("a.md",)
    assert rewrite(root, "a.md", f"{SHELVES[:2000]}\n\n`{marker}`\n").changed == ("a.md",)


@pytest.mark.parametrize(
    "marker",
    [
        *("Total output lines: 500", "Status: Showing lines 1-50 of 90.", "[...]", "⋮", "还有 120 行"),
        *(
            "⟪150 hidden lines⟫",
            "-8<- 80 lines -8<-",
            "PARTIAL view: lines 1-50",
            "剩余 200 行",
            "[abridged]",
        ),
    ],
)
def test_in_an_excerpt_of_the_note_a_marker_of_any_shape_is_refused(make, marker):
    root = make({"a.md": SHELVES})
    for draft in (SHELVES[:2000] + marker + SHELVES[2400:], f"{marker}\n{SHELVES[:2000]}"):
        assert refusal(lambda draft=draft: rewrite(root, "a.md", draft)).code == "placeholder"


@pytest.mark.parametrize("marker", ["…5123 tokens truncated…", "... [truncated]", "（此处省略 500 字）"])
def test_truncated_text_is_not_added_either_unless_it_is_quoted(make, marker):
    root, cut = make({"a.md": "Old.\n"}), f"Run make de{marker}ploy last.\n"
    for add in (
        lambda: api.write(root, "b.md", cut),
        lambda: api.append(root, "a.md", cut),
        lambda: api.replace_text(root, "a.md", "Old.", cut),
    ):
        assert refusal(add).code == "placeholder"
    api.append(
        root, "a.md", f'```\n{marker}\n```\nCodex cuts at "{marker}", or `{marker}`. Output (truncated):'
    )


def test_new_figures_are_no_sign_of_a_cut(make):
    sizes = [f"- Part {number} takes {number + 10} bytes, up {number + 200}.\n" for number in range(300, 340)]
    root = make({"a.md": SHELVES + "".join(sizes[:20])})
    assert rewrite(root, "a.md", SHELVES + "".join(sizes[20:35])).changed


def test_a_sentence_about_a_marker_is_added(make):
    root, text = make({}), "If the log has [120 lines truncated] in it, or ends in [truncated], page it.\n"
    api.write(root, "a.md", text, index=False)
    assert texts(root) == {"a.md": text}


def test_a_placeholder_for_a_small_part_is_refused(make):
    root, lines = make({"a.md": SHELVES}), SHELVES.splitlines(keepends=True)
    assert (
        refusal(lambda: rewrite(root, "a.md", "".join([*lines[:50], "...\n", *lines[55:]]))).code
        == "placeholder"
    )
    rewrite(root, "a.md", "".join([*lines[:50], "...\n", *lines[50:90]]))


def test_a_truncated_lesson_is_refused(make):
    fields = {
        "context": "A deploy.",
        "conclusion": "Run `make a` and…52 tokens truncated…last.",
        "evidence": "CI",
    }
    assert refusal(lambda: api.learn(make({}), "Deploy", **fields)).code == "placeholder"


def test_a_copy_that_breaks_off_inside_a_line_is_refused(make):
    root = make({"a.md": SHELVES})
    assert refusal(lambda: rewrite(root, "a.md", SHELVES[:1000])).code == "placeholder"
    rewrite(root, "a.md", SHELVES[: SHELVES.index("\n", 1000)])


@pytest.mark.parametrize(
    ("before", "added"),
    [
        ("| User | Password |\n|---|---|\n| a | vault |\n", "| bob | k9x2w |"),
        ("Ticket 123456 is open.\n", "password: 123456"),
        ("# A\n", "pass\u200bword: hunter2"),
    ],
)
def test_a_password_is_judged_with_the_note_around_it(make, before, added):
    root = make({"a.md": before})
    assert refusal(lambda: api.append(root, "a.md", added)).code == "secret"
    assert refusal(lambda: rewrite(root, "a.md", before + added)).code == "secret"
