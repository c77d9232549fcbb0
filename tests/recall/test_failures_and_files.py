"""Recall for a failure and for a file."""

import subprocess

import pytest

from skillmem.config.locate import locate
from skillmem.recall import pipeline
from skillmem.recall.error_text import error_lines
from skillmem.recall.request import Failure, RecallRequest

PIP = """\x1b[1;31merror\x1b[0m: externally-managed-environment\r
\r
This environment is externally managed\r
"""
TRACEBACK = """Traceback (most recent call last):
  File "/srv/shop/unrelated/histories.py", line 12, in <module>
    import {0}
ModuleNotFoundError: No module named '{0}'
"""
CONTEXTS = {
    "venv": ("pip stopped with externally-managed-environment.", "pip 报 externally-managed-environment。"),
    "merge": ("git refused to merge unrelated histories.", "报错 refusing to merge unrelated histories。"),
    "yaml": ("ModuleNotFoundError: No module named 'yaml'", "提示 No module named 'yaml'。"),
    "borrow": ("The compiler gave E0502 in the queue's loop.", "编译报 E0502。"),
}
FAILURES = [
    ("pip install six", PIP, ["venv"]),
    ("git pull", "fatal: refusing to merge unrelated histories", ["merge"]),
    ("python job.py", TRACEBACK.format("yaml"), ["yaml"]),
    ("cargo b", "   Compiling a\n" * 9000 + "error[E0502]: cannot borrow `v` as mutable", ["borrow"]),
    ("python job.py", TRACEBACK.format("numpy"), []),
    ("git merge x", "merge: x - not something we can merge", []),
    ("pip install x", "ERROR: No matching distribution found for x", []),
    ("cargo b", "error[E0308]: mismatched types", []),
    ("", "", []),
    ('"', '" OR * NEAR( \0 error: ^ -', []),
]


def lessons(contexts):
    return "".join(
        f"## {title}\n\n- Context: {text}\n- Conclusion: -\n\n" for title, text in contexts.items()
    )


@pytest.mark.parametrize("language", [0, 1], ids=["English", "Chinese"])
@pytest.mark.parametrize("titles", [CONTEXTS, ["venv"], ["yaml"]], ids=["all", "venv", "yaml"])
def test_a_failure_brings_its_own_lesson_and_no_other(make, recall, language, titles):
    root = make({"LEARNED.md": lessons({title: CONTEXTS[title][language] for title in titles})})
    for command, output, wanted in FAILURES:
        found = recall(root, failure=Failure(command, output)).passages
        assert [one.heading for one in found] == [title for title in wanted if title in titles], output[-80:]


@pytest.mark.parametrize(
    ("command", "output", "wanted"),
    [
        ("git commit", "Author identity unknown\nfatal: no email was given, set your name", ["identity"]),
        ("git commit", "error: pathspec 'name' did not match any file known to git", []),
        ("mail bob", "mail: no email was given for that name", []),
        (
            "node a",
            "Error: a\n" + "b\nc\nd\ne\nf\n  code: 'ERR_OSSL_EVP_UNSUPPORTED'\n}\nx\ny\nz",
            ["webpack"],
        ),
    ],
)
def test_a_lesson_may_describe_the_error_or_name_its_code(make, recall, command, output, wanted):
    contexts = {
        "identity": "git commit fails in fresh containers since no author name or email is configured.",
        "webpack": "The build dies with ERR_OSSL_EVP_UNSUPPORTED.",
    }
    root = make({"LEARNED.md": lessons(contexts)})
    found = recall(root, failure=Failure(command, output)).passages
    assert [one.heading for one in found] == wanted


def test_a_note_comes_if_it_is_about_the_error_and_a_retired_lesson_never(make, recall):
    notes = {
        "pip.md": "# pip and externally-managed-environment\n\nMake a venv.\n",
        "diary.md": "# Monday\n\nRead about venvs, wheels, Debian and the externally managed kind.\n",
        "LEARNED.md": f"## Old\n\n- Context: {CONTEXTS['venv'][0]}\n- Status: retired\n",
    }
    root = make(notes)
    found = recall(root, failure=Failure("pip install six", PIP)).passages
    assert [one.path for one in found] == ["pip.md"]


def test_what_differs_from_run_to_run_is_left_out():
    output = (
        "\x1b[01m/home/a/src/x.c:12:5:\x1b[m error: cannot open C:\\work\\.git\\index.lock "
        "after 30s at 0x7ffe\n"
        "    at Module._load (node:internal/modules/cjs/loader:1091:12)\n   12 | int x = 1;\n"
    )
    assert error_lines(output) == ["error: cannot open index.lock after at"]


@pytest.fixture
def about(make):
    def about(notes, *files):
        make(notes, "shop/memory")
        shop = make({".skillmem.yml": "dir: memory\n", "billing/tax.py": ""}, "shop")
        requests = (RecallRequest([locate(cwd=shop)], files=[shop / file], cwd=shop) for file in files)
        return [[one.heading for one in pipeline.recall(request).passages] for request in requests]

    return about


def test_a_later_glob_overrules_an_earlier_one(about):
    notes = {"a.md": "---\npaths: ['*.py', '!tests', tests/conftest.py]\n---\n# Code\n\nText.\n"}
    assert about(notes, "a.py", "tests/b.py", "tests/conftest.py") == [["Code"], [], ["Code"]]


def test_globs_come_before_citations_and_the_narrowest_first(about):
    notes = {
        "a.md": "# Cites\n\n改 billing/tax.py 之前先跑测试。\n",
        "b.md": "\ufeff---\r\npaths: '**/*.{py,pyi}'\r\n---\r\n# Wide\r\n\r\nText.\r\n",
        "LEARNED.md": "## Narrow\n\n- Conclusion: Round.\n- Paths: `billing/t*.py`\n\n## B\n\nText.\n",
    }
    assert about(notes, "billing/tax.py", "a.pyi", "billing/tax.js") == [
        ["Narrow", "Wide", "Cites"],
        ["Wide"],
        [],
    ]


def test_a_citation_names_one_file(about):
    notes = {
        "a.md": "# Whole\n\nSee `billing/tax.py:40`.\n",
        "b.md": "# Short\n\nSee `api/routes.py`, and `utils.py`.\n",
        "sub/c.md": "# Link\n\nSee [the job](../../jobs/nightly.sh) and `memory/a.md`.\n",
    }
    files = (
        "old/billing/tax.py",
        "src/api/routes.py",
        "src/utils.py",
        "jobs/nightly.sh",
        "memory/a.md",
        "../utils.py",
    )
    assert about(notes, *files) == [[], ["Short"], [], ["Link"], [], []]


@pytest.mark.parametrize(
    ("file", "notes"), [("README.md", 4), ("package.json", 40), ("web/package.json", 10)]
)
def test_a_file_that_half_the_notes_cite_brings_only_those_with_a_glob(about, file, notes):
    files = {f"{n}.md": f"# Note {n}\n\nSee `{file if n % 2 else n}`.\n" for n in range(notes)}
    files["0.md"] = f"---\npaths: [{file}]\n---\n# Declared\n\nText.\n"
    assert about(files, file) == [["Declared"]]


def test_the_next_note_about_a_file_takes_the_place_of_one_that_the_agent_has(make, recall):
    root = make({f"{n}.md": f"---\npaths: ['*.py']\n---\n# Note {n}\n\nText.\n" for n in range(4)})
    asked = {"files": [root / "a.py"], "cwd": root, "top": 2}
    first, second = recall(root, **asked).passages
    again = recall(root, skip={first.key}, **asked)
    assert (again.passages[0], len(again.passages)) == (second, 2)
    assert [one.held_back for one in again.candidates] == [
        "the agent already has it",
        None,
        None,
        "not among the best 2",
    ]


def test_the_command_line(make, cli):
    root = make({"LEARNED.md": lessons({"venv": CONTEXTS["venv"][0], "tax": "It is in `billing/tax.py`."})})

    def headings(*arguments, stdin=""):
        return [
            one["heading"]
            for one in cli("recall", *arguments, "--dir", root, "--json", stdin=stdin).json["results"]
        ]

    assert headings("--error", "pip install six", stdin=PIP) == headings("--error", stdin=PIP) == ["venv"]
    assert headings("--file", "billing/tax.py") == ["tax"]
    near = cli("recall", "--error", "--explain", "--dir", root, stdin="pip: the environment is odd")
    assert "held back, below the threshold of 0.5: it quotes too little of the error" in near.out
    assert cli("recall", "--file", "a.py", "--error", "--dir", root).code == 2


def test_a_citation_follows_its_file_through_renames(make, about):
    shop = make({"src/old.py": "total = 1\n"}, "shop")
    git = ["git", "-C", shop, "-c", "user.name=A", "-c", "user.email=a@example.com"]
    steps = ("init -q", "add src", "commit -qm a", "mv src/old.py src/mid.py", "commit -qm b")
    for step in (*steps, "mv src/mid.py src/new.py", "commit -qm c"):
        subprocess.run([*git, *step.split()], check=True)
    notes = {"a.md": "# Rounding\n\nIn `src/old.py`, round once.\n"}
    assert about(notes, "src/new.py", "src/other.py") == [["Rounding"], []]


def test_a_glob_brings_a_note_that_opens_with_links_or_has_nothing_else(make, recall):
    opening = "---\npaths: ['*.py']\n---\n# {}\n\n- [Other](other.md)\n"
    root = make(
        {"a.md": opening.format("A") + "\n## Rule\n\n" + "Round once. " * 90, "b.md": opening.format("B")}
    )
    found = recall(root, files=[root / "a.py"], cwd=root, threshold=1)
    assert sorted(one.text[:11] for one in found.passages) == ["- [Other](o", "Round once."]


def test_a_prompt_and_several_files_on_the_command_line(make, cli):
    notes = {
        "tax.md": "# Tax\n\nRound once in `billing/tax.py`.\n",
        "web.md": "---\npaths: [web/**]\n---\n# Pages\n\nEscape every name.\n",
        "walrus.md": "# Walrus certificate\n\nRotate it monthly.\n",
    }
    files = "--file", "billing/tax.py", "--file", "web/a.js"
    found = cli("recall", "walrus certificate", *files, "--dir", make(notes), "--explain", "--json").json
    assert [(one["path"], one["words"], one["pointer"]) for one in found["candidates"]] == [
        ("walrus.md", ["walrus", "certificate"], False),
        ("web.md", ["web/**"], False),
        ("tax.md", ["billing/tax.py"], True),
    ]


@pytest.mark.parametrize(
    "note",
    [
        '# Monthly reports\n\nWhen it stops with "Error: database is locked", close the viewer.\n',
        "# 月报\n\n导出时报 Error: database is locked，先 close the viewer。\n",
        "---\nsymptoms:\n  - `database is locked`\n---\n# Reports\n\n## Fix\n\nFirst close the viewer.\n",
        f"# Reports\n\n{'We run it monthly. ' * 36}\n\n```\nError: database is locked\n```\n\n"
        f"Then close the viewer. {'It holds the file. ' * 38}\n",
    ],
)
def test_an_error_that_a_note_quotes_brings_its_fix(make, recall, note):
    root = make({"reports.md": note})
    assert "close the viewer" in recall(root, failure=Failure("make", "Error: database is locked")).block
    assert recall(root, failure=Failure("make", "Error: database is corrupt")).block == ""


def test_beside_a_clear_prompt_a_citation_counts_if_the_note_is_about_that_file_alone(make, recalled):
    notes = {
        "only.md": "# Tax\n\nRound once in `billing/tax.py`.\n",
        "many.md": "# Tour\n\nSee `billing/tax.py`, `web/cart.js` and `db/pool.py`.\n",
        "walrus.md": "# Walrus certificate\n\nRotate the walrus certificate monthly.\n",
    }
    root = make(notes)
    asked = {"files": [root / "billing/tax.py"], "cwd": root}
    assert recalled(root, "rotate the walrus certificate", **asked) == ["walrus.md", "only.md"]


def test_a_pasted_traceback_comes_only_for_its_own_error(make, recall):
    pasted = "Traceback (most recent call last):\nKeyError: 'walrus'\nmake: *** [Makefile:3: all] Error 1\n"
    root = make({"a.md": f"# Settings\n\n```\n{pasted}```\n\nSet it first.\n"})
    assert "Set it first" in recall(root, failure=Failure("make", pasted)).block
    other = pasted.replace("KeyError: 'walrus'", "IndexError: list index out of range")
    assert recall(root, failure=Failure("make", other)).block == ""
