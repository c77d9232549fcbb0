"""`learn`, `lesson`, `brief` and `review`, as processes."""

import datetime
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from skillmem.agents.receipts import record_receipt
from skillmem.lint.lessons import example

FIELDS = ("--context", "It squeaked.", "--evidence", "Quiet now.")


@pytest.fixture
def root(make, monkeypatch):
    root = make({"INDEX.md": "- [Lessons](LEARNED.md)\n", "LEARNED.md": "# Lessons\n"})
    monkeypatch.setenv("SKILLMEM_DIR", str(root))
    return root


def version(root):
    return sha256((root / "LEARNED.md").read_bytes()).hexdigest()


def test_a_lesson_from_learning_to_retirement(cli, root):
    learning = ("learn", "合页", "--conclusion", "Oil the hinge.", *FIELDS)
    assert "+- Conclusion: Oil the hinge." in cli(*learning, "--dry-run").out
    learned = cli(*learning, "--json").json
    assert (learned["path"], learned["version"]) == ("LEARNED.md", version(root))
    repeat = cli(*learning, "--json")
    assert (repeat.code, repeat.json["error"]["id"]) == (1, learned["id"])
    confirmed = cli("lesson", "confirm", learned["id"], "--evidence", "Again.", "--json").json
    assert (confirmed["id"], confirmed["version"]) == (learned["id"], version(root))
    assert f"- 合页: Oil the hinge. ({learned['id']}, " in cli("brief").out
    assert cli("lesson", "retire", learned["id"]).code == 0
    today = datetime.date.today()
    assert cli("lesson", "list", "--json").json["lessons"] == [
        {
            "id": learned["id"],
            "path": "LEARNED.retired.md",
            "line": 5,
            "title": "合页",
            "date": str(today),
            "confidence": "medium",
            "context": "It squeaked.",
            "conclusion": "Oil the hinge.",
            "evidence": f"Quiet now.\n- Confirmed {today}: Again.",
            "status": "retired",
            "paths": [],
            "headings": [],
        }
    ]
    assert cli("brief").out == "No lessons yet.\n"


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (("learn",), 2, "TITLE"),
        (("learn", "T", *FIELDS), 2, "--conclusion"),
        (("learn", "--nothing-new", *FIELDS), 2, "--nothing-new"),
        (("lesson", "retire", "abcdef0"), 1, "no lesson 'abcdef0'"),
    ],
)
def test_wrong_usage_is_named(cli, root, arguments, code, words):
    result = cli(*arguments)
    assert (result.code, words in result.err) == (code, True)


def test_concurrent_learners_all_arrive_and_a_repeat_only_once(cli, root):
    def learn(number):
        return cli("learn", f"Gate {number}", "--conclusion", f"Oil gate {number} weekly.", *FIELDS).code

    with ThreadPoolExecutor(8) as pool:
        codes = list(pool.map(learn, [1, 2, 3, 4, 5, 5, 5, 5]))
    assert sorted(codes) == [0] * 5 + [1] * 3
    titles = [lesson["title"] for lesson in cli("lesson", "list", "--json").json["lessons"]]
    assert sorted(titles) == [f"Gate {number}" for number in range(1, 6)]


def test_the_commands_of_a_review_carry_it_out(cli, make):
    lessons = [
        example(),
        example("Again", Evidence="It's back."),
        example("Old", Conclusion="Oil it.", Confidence="low", Date="2020-01-01"),
    ]
    root = make({"LEARNED.md": "\n".join(lessons)}, "my notes")
    findings = cli("review", "--dir", root, "--json").json["findings"]
    assert [finding["kind"] for finding in findings] == ["merge", "retire"]
    for finding in findings:
        for command in finding["command"].split(" && "):
            assert cli(*shlex.split(command)[1:]).code == 0
    assert cli("review", "--dir", root).out == "Nothing to tidy up.\n"
    record_receipt("claude", "prompt", root, ["other.md"])
    assert cli("review", "--dir", root).out.startswith("unused: Never recalled, in 1 prompt")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_review_asks_on_a_terminal(cli, root):
    lessons = [
        example("Short", Conclusion="Retry uploads 3 times."),
        example("Long", Conclusion="Retry uploads 5 times."),
        example("Vague", Conclusion="Be careful."),
        example("Old", Confidence="low", Date="2020-01-01"),
    ]
    (root / "LEARNED.md").write_text("\n".join(lessons))
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"other\ny\nOil the hinge.\n\n")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    subprocess.run([sys.executable, "-m", "skillmem", "review"], **streams, check=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    active = cli("lesson", "list", "--status", "active", "--json").json["lessons"]
    assert [lesson["title"] for lesson in active] == ["Short", "Vague", "Old"]
    assert active[1]["conclusion"] == "Oil the hinge."


def test_the_shell_completes_ids(cli, root):
    (root / "LEARNED.md").write_text(example())
    lesson = cli("lesson", "list", "--json").json["lessons"][0]["id"]
    typed = {"COMP_WORDS": f"skillmem lesson retire {lesson[:2]}", "COMP_CWORD": "3"}
    assert cli(env={"_SKILLMEM_COMPLETE": "bash_complete", **typed}).out == f"plain,{lesson}\n"


def test_learn_shows_the_nearest_lesson_and_how_to_supersede_it(cli, root):
    def learn(city, *more):
        conclusion = f"Deploy the billing service to {city}."
        return cli("learn", city, "--conclusion", conclusion, *FIELDS, "--dir", root, *more)

    old = learn("Dublin", "--json").json["id"]
    command = f"skillmem learn ... --supersedes {old}"
    assert [near["command"] for near in learn("Paris", "--json", "--dry-run").json["nearest"]] == [command]
    shown = learn("Paris").out
    assert "Deploy the billing service to Dublin." in shown
    assert command in shown
