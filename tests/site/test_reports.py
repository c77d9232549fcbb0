"""Each page says what the code that it reports on says."""

import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

from skillmem import api
from skillmem.agents.receipts import read_receipts
from skillmem.config.locate import global_root
from skillmem.connect import verify
from skillmem.notebook.collected import named_project
from tests.soak import strides

TOKEN = "ghp_" + "x7Kq2mVb9LtR4sWd8NcY1zHf6GpJ3aEu5TiO"


def lesson(title, conclusion, more=""):
    fields = f"- Date: 2020-01-02\n- Context: In CI.\n- Conclusion: {conclusion}\n- Evidence: {title}.\n"
    return f"## {title}\n\n{fields}- Confidence: low\n{more}\n"


@pytest.fixture
def project(make):
    return lambda files: (
        make(
            {f"memory/{name}": text for name, text in files.items()} | {".skillmem.yml": "dir: memory\n"},
            "my project",
        )
        / "memory"
    )


def blocks(html):
    return [unescape(text) for text in re.findall(r'context"><pre><code[^>]*>(.*?)</code>', html, re.S)]


def hook(cli, folder, tool, event, **fields):
    answer = cli("hook", tool, event, stdin=json.dumps({"cwd": str(folder), **fields}), cwd=folder).json
    return answer["hookSpecificOutput"]["additionalContext"]


def test_the_overview_shows_the_start_hooks_own_text(served, project, make, cli):
    root = project({"INDEX.md": "项目 <b>&\n" * 751, "LEARNED.md": lesson("Pin", "Pin `ruff`.")})
    make({"INDEX.md": "Global line\n" * 501}, global_root())
    html = served(root)("overview.html")
    assert blocks(html) == [hook(cli, root.parent, tool, "start") for tool in ("claude", "codex")]
    assert html.count("the project index is cut") == html.count("the global index is cut") == 2
    make({".skillmem.yml": "dir: memory\nhooks:\n  start: false\n"}, root.parent)
    html = served(root)("overview.html")
    assert blocks(html) == [] and "hooks.start</code> is off" in html


def test_a_built_overview_holds_nothing_of_the_global_notebook(site, project, make):
    make({"INDEX.md": "PRIVATE"}, global_root())
    built = site(project({"INDEX.md": "# Ours"}))
    assert "# Ours" in blocks(built["overview.html"])[0] and built.holding("PRIVATE\n") == []
    assert "the global notebook shares that room" in built["overview.html"]


def test_a_built_site_names_no_folder_even_one_that_needs_quotes(site, make):
    lessons = "".join(lesson(f"L{number}", f"Run `step{number}` {'x' * 300}.") for number in range(30))
    assert site(make({"INDEX.md": "# I", "LEARNED.md": lessons}, "annlee/it's notes")).holding("annlee") == []


def test_trying_gives_what_recall_gives_with_no_receipt_and_no_call_to_cnb(
    served, project, make, cli, monkeypatch
):
    error = "sqlite3.OperationalError: database is locked"
    lessons = lesson(
        "Parallel tests", f"On `{error}`, give each pytest worker a file.", "- Paths: `db/*.py`\n"
    )
    root = project({"LEARNED.md": lessons, "<i>.md": "# Workers\n\nA worker <script> likes tea.\n"})
    tries = (
        ("prompt", "pytest worker database is locked", ["pytest worker database is locked"]),
        ("failure", error, ["--error", "pytest"]),
        ("file", "db/pool.py", ["--file", "db/pool.py"]),
    )
    wanted = [
        cli("recall", *words, "--explain", "--json", stdin=error, cwd=root.parent).json for *_, words in tries
    ]
    make({"skillmem/config.yml": "cnb:\n  recall: true\n"}, "home/.config")
    monkeypatch.setattr("skillmem.recall.cnb.remote_passages", lambda *_: pytest.fail("CNB was asked"))
    read = served(root)
    for (event, text, _), recalled in zip(tries, wanted, strict=True):
        html = read("local/try.html", event=event, text=text, command="pytest")
        assert "Parallel tests" in recalled["block"] and blocks(html) == [recalled["block"]]
        assert re.findall(r"<b>(\d\.\d\d)", html) == [f"{one['score']:.2f}" for one in recalled["candidates"]]
        assert all((one["held_back"] or "") in unescape(html) for one in recalled["candidates"])
    both = cli("recall", "a worker likes tea", "--file", "db/pool.py", cwd=root.parent).out
    assert "Parallel tests" in both and "likes tea" in both
    assert blocks(read("local/try.html", text="a worker likes tea", files="db/pool.py\r\n")) == [both]
    for event, *_ in tries:
        html = read("local/try.html", event=event, text="</textarea><script>\0 tea", command='"><script>')
        assert "<script>" not in html and "<i>" not in html
    assert read_receipts() == []
    assert served(root, local=False).preview.read("local/try.html", {"text": "tea"})[1] is False


@strides(6)
def test_every_command_that_a_page_offers_works_from_another_folder(
    served, project, make, cli, tmp_path, home, stride
):
    odd = ["-dash.md", "it's `a` $b.md", "中 文.md"]
    index = "# I\n\n[x](KEPT.md) " + " ".join(f"[[k{n}]]" for n in range(4)) + " [[LEARNED]]\n"
    lessons = lesson("Vague", "Be careful.") + lesson("One", "Pin `ruff`.") + lesson("Two", "Pin `ruff`.")
    linked = {f"k{number}.md": "" for number in range(4)}
    root = project(
        {"INDEX.md": index, "kept.md": "", "LEARNED.md": lessons, "-old.md": "Old", **linked}
        | dict.fromkeys(odd, "A\n")
    )
    other = make({"INDEX.md": "# Global\n"}, global_root())
    api.append(root, odd[0], "B\n")
    api.delete(root, "-old.md", version=api.read_note(root, "-old.md").version)
    make({odd[1]: "By hand\n"}, root)
    cli("connect", "claude", "--hooks", "--yes", "--dir", root)
    make(
        {
            ".claude/settings.json": (root.parent / ".claude/settings.json")
            .read_text()
            .replace("claude prompt", "claude stop")
        },
        root.parent,
    )
    read = served(root)
    routes = {route for route in read.preview.built.routes if re.fullmatch(r"(?!notes/[kL]).*\.html", route)}
    routes |= {"changes.html", "overview.html", "agents.html", "local/tools.html", "local/deleted.html"}
    routes |= {"lessons.html", "problems.html"}
    routes |= {f"local/history/{name}.html" for name in ("-dash.md", "-old.md", "kept.md")}
    codes = (code for route in routes for code in re.findall(r"<code>(skillmem .*?)</code>", read(route)))
    commands = sorted(set(map(unescape, codes)))
    verbs = {command.split()[1] for command in commands}
    assert verbs >= {
        "backup",
        "connect",
        "delete",
        "edit",
        "index",
        "lesson",
        "lint",
        "move",
        "undo",
        "verify",
    }
    saved, elsewhere = shutil.copytree(root.parent, tmp_path / "saved"), make({}, "elsewhere")
    for command in commands[::stride]:
        filled = re.sub(r"""["']?\.\.\.["']?""", "'Run `make check` before a push.'", command)
        filled += " --yes" * (" connect " in command)
        if "--answer" in command:
            verify.write_check(root, check := verify.new_check())
            filled = filled.replace("THE ANSWER", check.word)
        done = subprocess.run(
            filled,
            shell=True,
            cwd=elsewhere,
            capture_output=True,
            text=True,
            stdin=subprocess.DEVNULL,
            env=os.environ | {"EDITOR": "true"},
        )
        has_findings = " lint " in command and "dead-link" in done.stdout
        assert done.returncode == has_findings, (command, done.stderr)
        assert str(root) in command, command
        shutil.rmtree(root.parent)
        shutil.copytree(saved, root.parent)
    assert os.listdir(other) == ["INDEX.md"] and os.listdir(elsewhere) == []


def test_commands_in_a_built_site_never_fall_back_on_the_global_notebook(site, project):
    built = site(project({"INDEX.md": "[[b]] [[c]]", "-a.md": "", "b.md": "", "c.md": ""}))
    assert "<code>skillmem index add ./-a.md --project</code>" in built["problems.html"]


def test_overview_and_use_with_agents_show_that_codex_waits(served, project, cli):
    root = project({"INDEX.md": "# I"})
    cli("connect", "codex", "--hooks", "--yes", "--dir", root)
    read = served(root)
    for route in ("overview.html", "agents.html", "local/tools.html"):
        assert re.search(r"<b>Codex</b>\s*<span[^>]*>needs-attention.*run /hooks", read(route), re.S), route


def test_tools_says_when_the_hooks_serve_another_notebook(served, make, cli):
    other, root = make({"INDEX.md": "# I"}, "other"), make({"INDEX.md": "# I"})
    cli("connect", "claude", "--hooks", "--yes", "--dir", other)
    html = served(root)("local/tools.html")
    assert 'class="tool good"' not in html and f"{other} is served instead" in html


def test_a_moved_note_keeps_its_history(served, make):
    root = make({"a.md": "First\n"})
    api.append(root, "a.md", "Second\n")
    api.move(root, "a.md", "b.md", version=api.read_note(root, "a.md").version)
    html = served(root)("local/history/b.md.html")
    assert "+Second" in html and "as a.md" in html


@pytest.mark.parametrize("private", [True, False])
def test_a_failed_rebuild_is_told_until_it_is_mended(served, make, private):
    root = make({"INDEX.md": "# I"})
    read = served(root, private)
    outcomes = read.preview.follow()
    stamp = read.preview.stamp
    make({".skillmem.yml": "sight: 1\n"})
    next(outcomes)
    assert read.preview.stamp != stamp
    for route in ("problems.html", "overview.html", "index.html"):
        assert "last rebuild failed" in read(route) and not re.search(
            "No problems|finds nothing", read(route)
        )
    assert ("sight" in read("problems.html"), str(root) in read("problems.html")) == (private, private)
    (root / ".skillmem.yml").unlink()
    next(outcomes)
    assert "No problems" in read("problems.html") and "rebuild failed" not in read("index.html")


def test_problems_offers_the_fix_and_shows_the_baseline_apart(site, make, cli):
    root = make({"INDEX.md": "[a](gone.md) [b](lost.md) [[kept]]", "kept.md": ""})
    cli("lint", root, "--write-baseline")
    make({"INDEX.md": "[a](gone.md) [k](KEPT.md) [[kept]]"})
    built = site(root)
    new, held = built["problems.html"].split('id="baseline"')
    assert "1 error." in new and "lint --fix --dir" in new and "gone.md" not in new
    assert "holds 1 finding" in held and "1 finding since fixed" in held and "gone.md" in held
    assert "<b>1</b> error" in built["overview.html"]


def test_a_lesson_with_a_secret_keeps_its_id_and_its_secret(site, make):
    password = "Zq8" + "vL2#mWx94k"
    twice = lesson("Again", f"Send {TOKEN} with `curl`.").replace("Evidence: Again", f"Evidence: {TOKEN} and")
    root = make(
        {"LEARNED.md": lesson("Token", f"Send {TOKEN} with `curl`.", f"- Password: {password}\n") + twice}
    )
    built = site(root)
    names = {one.id for one in api.list_lessons(root)}
    assert set(re.findall(r'id="lesson-(\w+)', built["lessons.html"])) == names
    assert set(re.findall(r"skillmem lesson \w+ (\w+)", built["lessons.html"])) == names
    assert built.holding(TOKEN[4:24]) == built.holding(password[:7]) == []


def test_a_build_during_verify_holds_no_check_word(site, make):
    root = make({"INDEX.md": "# I\n[[a]]\n"})
    verify.write_check(root, check := verify.new_check())
    make({"a.md": f"The agent wrote {check.word} down."})
    built = site(root)
    assert built.holding(check.word) == built.holding("skillmem-check") == []
    assert built.holding("The agent wrote")


@pytest.mark.parametrize(
    ("name", "identity", "shown"),
    [
        ("Users-annlee-code-app", "-Users-annlee-code-app", "code-app"),
        ("C--Users-annlee", "C--Users-annlee", "home"),
        ("annlee", ".", "home"),
        ("home-assistant-config", "code/home-assistant-config", "home-assistant-config"),
    ],
)
def test_a_folder_that_the_first_release_collected_names_no_home(site, make, name, identity, shown):
    title, folder = f"Claude Code memory: {name}", f"claude-code/{name}"
    listing = f"# {title}\n\n{named_project(name, identity).mark}\n\n- [a](a.md)\n"
    built = site(
        {
            "INDEX.md": f"- [{title}]({folder}/INDEX.md)\n",
            f"{folder}/INDEX.md": listing,
            f"{folder}/a.md": "Kept",
        }
    )
    assert built.holding("annlee") == [] and built.built.site.diagnostics == []
    assert f'notes/claude-code/{shown}/INDEX.md.html">Claude Code memory: {shown}<' in built["index.html"]
    assert "Kept" in built[f"notes/claude-code/{shown}/a.md.html"]
    assert f"claude-code/{shown}/a.md" in built["changes.html"]


def test_no_command_is_offered_for_a_folder_by_its_shortened_name(site):
    folder = "claude-code/Users-annlee-app"
    listing = f"# App\n\n{named_project('Users-annlee-app', '-Users-annlee-app').mark}\n"
    index = f"[App]({folder}/INDEX.md)\n"
    built = site({"INDEX.md": index, f"{folder}/INDEX.md": listing, f"{folder}/a.md": "A", "b.md": "B"})
    assert (
        built.holding("add claude-code") == built.holding("edit claude-code") == built.holding("annlee") == []
    )
    assert "index add b.md" in built["problems.html"] and "skillmem lint --dir" in built["problems.html"]
