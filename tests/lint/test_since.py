"""`lint --since` and its report."""

import pytest

from skillmem import api
from skillmem.lint.lessons import example

TAX = "def tax_rate(order):\n    return 1\n\ndef late_fee(order):\n    return 2\n"
KEY = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
NOTES = {
    "INDEX.md": "".join(f"- [{name}]({name}.md)\n" for name in ("tax", "fee", "old", "globs")),
    "tax.md": "# Tax\n\n## Rounding\n\nRound after `tax_rate()`. See [the code](../src/tax.py).\n",
    "fee.md": "# Fee\n\n`late_fee` is flat. It is run by `jobs/night.py`. [Round](tax.md#rounding) it.\n",
    "old.md": f"# Old\n\n[Lost](lost.md), [out](../none.txt) and `src/gone.py`.\n\n{KEY}\n",
    "globs.md": "---\npaths: [app/jobs/*.py, none/*]\n---\n# Globs\n",
    "LEARNED.md": "# Lessons\n\n"
    + example("One")
    + "\n"
    + example("Two", Conclusion="Pin `rumdl` to 0.1 in CI."),
}


@pytest.fixture
def project(make, git):
    code = {"src/tax.py": TAX, "src/gone.py": "x = 1\n", "app/jobs/night.py": "run()\n"}
    project = make({".skillmem.yml": "dir: memory", **code}, "project")
    make(NOTES, "project/memory")
    git(project, "init", "-b", "main")
    git(project, "add", ".")
    git(project, "commit", "-m", "Start")
    git(project, "rm", "src/gone.py")
    git(project, "commit", "-m", "Drop")
    git(project, "switch", "-c", "work")
    return project


def caused(project, **options):
    found = api.lint(project / "memory", since="main", **options)
    assert found == api.lint(project / "memory", since="main", **options)  # Now from the cache.
    return [(each.path, each.line, each.rule) for each in found]


def test_old_findings_stay_out_when_their_note_moves_and_shifts(cli, project, make):
    assert caused(project) == []
    (project / "memory/old.md").unlink()
    index = NOTES["INDEX.md"].replace("old.md", "a/old.md")
    text = "\n\n" + NOTES["old.md"].replace("../", "../../")
    make({"a/old.md": text, "INDEX.md": index, "globs.md": NOTES["globs.md"] + "More.\n"}, "project/memory")
    assert caused(project) == []
    run = cli("lint", "--since", "main", "--strict", cwd=project)
    assert (run.code, run.out) == (0, "Found no problems since main in 6 notes.\n")


@pytest.mark.parametrize("committed", [False, True])
def test_findings_in_notes_that_the_change_does_not_touch(project, make, git, committed):
    git(project, "rm", "-r", "app", "src/tax.py")
    make({"memory/tax.md": NOTES["tax.md"].replace("## Rounding", "## Cents")}, "project")
    if committed:
        git(project, "commit", "-am", "Work")
    assert caused(project) == [
        ("fee.md", 3, "stale-symbol"),
        ("fee.md", 3, "stale-reference"),
        ("fee.md", 3, "dead-anchor"),
        ("globs.md", 2, "stale-reference"),
        ("tax.md", 5, "stale-symbol"),
        ("tax.md", 5, "outside-link"),
    ]


def test_of_two_findings_alike_the_one_on_the_new_line_is_new(project, make):
    text = "[Again](lost.md)\n" + NOTES["old.md"].replace(KEY, KEY[:-2] + "zz")
    make({"old.md": text, "new.md": "# New\n"}, "project/memory")
    assert caused(project) == [
        ("new.md", 1, "orphan-note"),
        ("old.md", 1, "dead-link"),
        ("old.md", 6, "secret"),
    ]


def test_what_main_did_later_does_not_count_and_a_baseline_still_holds(project, make, git):
    git(project, "switch", "main")
    make({"memory/lost.md": "# Lost\n"}, "project")
    git(project, "add", ".")
    git(project, "commit", "-m", "Later")
    git(project, "switch", "work")
    assert caused(project) == []
    git(project, "rm", "memory/globs.md")
    assert caused(project) == [("INDEX.md", 4, "dead-link")]
    api.write_baseline(project / "memory")
    assert caused(project) == []


def test_notes_to_reread(cli, project, make):
    make({"src/tax.py": TAX.replace("return 2", "return 3")}, "project")
    found = cli("lint", "--since", "main", "--strict", "--json", cwd=project)
    affected = [{"path": path, "files": ["src/tax.py"]} for path in ("fee.md", "tax.md")]
    assert (found.code, found.json["diagnostics"], found.json["affected"]) == (0, [], affected)
    make(
        {"src/tax.py": TAX, "app/jobs/night.py": "stop()\n", "memory/fee.md": NOTES["fee.md"] + "Read.\n"},
        "project",
    )
    assert "memory/globs.md: app/jobs/night.py\n\nFound" in cli("lint", "--since", "main", cwd=project).out
    assert [each.path for each in api.lint(project / "memory", since="main").affected] == ["globs.md"]


def test_the_markdown_report(cli, project, make, git):
    root = make({"src/tax.py": TAX.replace("late_fee", "fine")}, "project") / "memory"
    git(root, "mv", "globs.md", "jobs.md")
    lessons = NOTES["LEARNED.md"].replace("0.1", "0.2") + "\n" + example("Ask @ann `<b>`")
    index = NOTES["INDEX.md"].replace("globs.md", "jobs.md")
    make({"LEARNED.md": lessons, "INDEX.md": index, "old.md": "---\nstatus: retired\n---\n"}, root)
    api.retire_lesson(
        root, next(each.id for each in api.list_lessons(root) if each.title == "One"), reason="No"
    )
    run = cli("lint", "--since", "main", "--format", "markdown", "--select", "stale", cwd=project)
    assert run.out.split("\n\n") == [
        "## skillmem lint",
        "Found 1 hint since main in 7 notes.",
        "### Findings",
        "- **hint** `memory/fee.md:3` `late_fee` has been renamed to `fine` in `src/tax.py`. "
        "Write `fine`, and check that the text still holds. (stale-symbol)",
        "### Notes to reread",
        "- `memory/fee.md` describes `src/tax.py`\n- `memory/tax.md` describes `src/tax.py`",
        "### Notes",
        "- Changes `memory/INDEX.md`\n"
        "- Moves `memory/globs.md` to `memory/jobs.md`\n- Retires `memory/old.md`",
        "### Lessons",
        "- Changes `Two` in `memory/LEARNED.md`\n- Adds `Ask @ann '<b>'` in `memory/LEARNED.md`\n"
        "- Retires `One` in `memory/LEARNED.retired.md`\n",
    ]


def test_a_base_that_git_cannot_give(cli, project, make, git):
    for ref in ("nowhere", "--output=x", ""):
        run = cli("lint", f"--since={ref}", cwd=project)
        assert (run.code, "knows no commit" in run.err) == (2, True)
    make({"memory/case.md": "[a](TAX.md)"}, "project")
    assert cli("lint", "--fix", "--since=nowhere", cwd=project).code == 2
    assert "TAX" in (project / "memory/case.md").read_text()
    assert cli("lint", make({"a.md": ""}, "plain"), "--since", "main").code == 2
    git(project, "clone", "--depth=1", project.as_uri(), "../cut")
    run = cli("lint", "--since", "HEAD~1", cwd=project.parent / "cut")
    assert (run.code, "fetch-depth: 0" in run.err) == (1, True)


def test_agents_files_too(project, make, git):
    rules = "Read [it](none.md), [the job](app/jobs/night.py) and `src/gone.py`. Mind `tax_rate`.\n"
    skill = "# No front matter\n"
    make(
        {"AGENTS.md": rules, ".claude/skills/a/SKILL.md": skill, "GEMINI.md": "See @AGENTS.md.\n"}, "project"
    )
    git(project, "add", ".")
    git(project, "commit", "-m", "Agents")
    git(project, "branch", "-f", "main")
    make(
        {"GEMINI.md": "# Gemini\n\nSee @AGENTS.md.\n", ".claude/skills/a/SKILL.md": skill + "More.\n"},
        "project",
    )
    assert len(api.lint(project / "memory", agent_files=True, select=["not-loaded"])) == 2
    assert caused(project, agent_files=True) == []
    make({".claude/skills/b/SKILL.md": skill, "src/tax.py": TAX.replace("tax_rate", "vat_rate")}, "project")
    git(project, "rm", "app/jobs/night.py")
    assert [each for each in caused(project, agent_files=True) if each[0].startswith("../")] == [
        ("../.claude/skills/b/SKILL.md", 1, "not-loaded"),
        ("../AGENTS.md", 1, "dead-link"),
        ("../AGENTS.md", 1, "stale-symbol"),
    ]
