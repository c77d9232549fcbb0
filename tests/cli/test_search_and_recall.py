import json
import subprocess
import sys

import pytest

NOTES = {f"{n}.md": f"# Redis {n}\n\nRedis listens on port 637{n}.\n" for n in range(5)}
NOTES["hooks.md"] = "# Hooks\n\nNever pass --no-verify to git.\n"
GLOBAL = "home/.config/skillmem/memory"


def paths(result):
    assert result.code == 0
    return [one["path"] for one in result.json["results"]]


def test_search_prints_score_place_heading_and_excerpt(make, cli):
    root = make({"long.md": "# Long\n\n" + "Filler words. " * 30 + "The axolotl is here. " + "More. " * 30})
    place, excerpt = cli("search", "axolotl", "--dir", root).out.splitlines()
    assert place.split()[1:] == ["long.md:3", "Long"]
    assert 0 < float(place.split()[0]) < 1
    assert excerpt.strip().startswith("…words. Filler words. The axolotl is here.")


def test_search_json(make, cli):
    root = make(NOTES)
    (result,) = cli("search", "--no-verify", "--json", "--dir", root).json["results"]
    assert 0.5 < result.pop("score") < 1
    assert result == {
        "path": "hooks.md",
        "line": 3,
        "heading": "Hooks",
        "text": "Never pass --no-verify to git.",
        "root": str(root),
        "lesson": None,
        "date": None,
        "confidence": None,
        "status": "active",
        "stale": None,
        "pointer": False,
    }
    assert len(paths(cli("search", "redis", "--top", 2, "--json", "--dir", root))) == 2


def test_an_empty_answer_names_the_notes_that_could_not_be_read(make, cli):
    root = make(NOTES)
    (root / "ports.md").write_text("# Ports\n\nStaging has 8080.\n", "utf-16")
    assert "ports.md was not searched: it is not UTF-8" in cli("search", "staging", "--dir", root).err


def test_nothing_relevant_is_no_output_and_no_failure(make, cli):
    root = make(NOTES)
    for arguments in (["thanks, that worked", "--dir", root], ["", "--dir", root], ["no notebook yet"]):
        result = cli("recall", *arguments)
        assert (result.code, result.out) == (0, "")
        assert result.err.startswith("Nothing is relevant in ") and result.err.count("\n") == 1
    assert cli("recall", "thanks", "--json", "--dir", root).json == {"results": [], "block": ""}
    assert paths(cli("search", "axolotl", "--json", "--dir", root)) == []


@pytest.mark.parametrize("dash", [[], ["-"]])
def test_recall_reads_stdin(make, cli, dash):
    prompt = b"\xef\xbb\xbf" + b"noise \xff\r\n" * 50_000 + b"may I pass --no-verify?"
    assert paths(cli("recall", *dash, "--json", "--dir", make(NOTES), stdin=prompt)) == ["hooks.md"]


def test_options_win_over_settings(make, cli):
    def count(*options):
        return len(paths(cli("recall", "redis port", "--json", "--dir", root, *options)))

    root = make(NOTES)
    assert count() == 3
    make({".skillmem.yml": "recall:\n  top: 4\n"})
    assert (count(), count("--top", 1), count("--threshold", 1)) == (4, 1, 0)
    make({".skillmem.yml": "recall:\n  threshold: 0.99\n"})
    assert (count(), count("--threshold", 0)) == (0, 3)


def test_a_project_draws_on_both_notebooks_unless_one_is_named(make, cli):
    def recalled(*options):
        return sorted(paths(cli("recall", "redis", "--json", *options, cwd=project)))

    project = make({".skillmem.yml": "dir: memory\n", "memory/ours.md": "# Redis\n\nPort 7.\n"}, "project")
    make({"mine.md": "# Redis\n\nUse valkey.\n"}, GLOBAL)
    assert recalled() == ["mine.md", "ours.md"]
    assert recalled("-p") == recalled("--dir", "memory") == ["ours.md"]
    assert recalled("-g") == ["mine.md"]
    make({"ours.md": "# Redis\n\nPort 7.\n"}, GLOBAL)
    assert recalled() == ["mine.md", "ours.md"]


def test_a_superseded_lesson_gives_way_at_once(make, cli):
    def learn(tool, *more):
        fields = [
            "--context",
            "CI broke.",
            "--conclusion",
            f"Install with `{tool} add`.",
            "--evidence",
            "PR 7",
        ]
        return cli("learn", f"Install packages with {tool}", *fields, *more, "--json", "--dir", root).json[
            "id"
        ]

    def recalled():
        results = cli("recall", "install packages with yarn", "--json", "--dir", root).json["results"]
        return [one["lesson"] for one in results]

    root = make({"INDEX.md": "# Index\n"})
    old = learn("yarn")
    assert recalled() == [old]
    new = learn("pnpm", "--supersedes", old)
    assert recalled() == [new]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["search"], 2),
        (["search", "redis", "--top", "0"], 2),
        (["search", "redis", "--tpo", "1"], 2),
        (["recall", "redis", "--threshold", "2"], 2),
        (["recall", "redis", "--dir", "missing"], 1),
    ],
)
def test_mistakes_are_named(cli, arguments, code):
    result = cli(*arguments, "--json")
    assert (result.code, sorted(result.json["error"])) == (code, ["code", "message"])


def test_too_long_a_prompt_is_refused(make, cli):
    result = cli("recall", "--json", "--dir", make(NOTES), stdin=b"x" * (10 * 2**20 + 1))
    assert (result.code, result.json["error"]["code"]) == (1, "too-large")


def test_a_warm_recall_loads_nothing_heavy(make):
    program = (
        "import atexit, json, sys; from skillmem.notebook import scan; scan._TICK_NANOSECONDS = 0;"
        "atexit.register(lambda: print(json.dumps([*sys.modules]), file=sys.stderr));"
        "from skillmem.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "recall", "redis", "--dir", make(NOTES)]
    cold, warm = (json.loads(subprocess.run(command, capture_output=True).stderr) for _ in range(2))
    assert "markdown_it" in cold
    assert {"markdown_it", "yaml", "numpy", "rapidfuzz", "urllib.request"}.isdisjoint(warm)
