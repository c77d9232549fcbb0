"""What makes a prompt be about a passage, and what `--explain` says of it."""

import json

import pytest

from skillmem.recall import gate
from skillmem.text import rarity

PROCESS = {
    "archetypes.md": "# Systems archetypes\n\nQuick fixes address the symptom, and the next one too.\n",
    "comments.md": "# Pull request comments\n\nAnswer each. Say what you changed, and why.\n",
    "kafka.md": "# Kafka rebalancing\n\nRaise the poll interval to stop it.\n",
    "lunch.md": "# Lunch\n\nThe canteen opens at noon, and Kafka is read there.\n",
}


@pytest.mark.parametrize(
    "prompt", ["address #2", "What's next on our TODO?", "ok, fix that and run it again"]
)
def test_words_that_are_rare_only_in_the_notebook_recall_nothing(make, recalled, found, prompt):
    root = make(PROCESS)
    assert found(root, prompt)
    assert recalled(root, prompt) == []


def test_a_good_passage_does_not_carry_a_weak_one(make, cli):
    answer = cli(
        "recall", "why does kafka keep rebalancing?", "--explain", "--json", "--dir", make(PROCESS)
    ).json
    assert [one["path"] for one in answer["results"]] == ["kafka.md"]
    good, weak = answer["candidates"]
    assert (good["recalled"], sorted(good["words"]), good["held_back"]) == (
        True,
        ["kafka", "rebalancing"],
        None,
    )
    assert (weak["path"], weak["recalled"], weak["words"]) == ("lunch.md", False, ["kafka"])
    assert weak["held_back"].removeprefix("below the threshold of 0.5: ") in gate.SIGNALS.values()
    assert weak["score"] < 0.5 < good["score"]


def test_two_subjects_bring_both_notes(notebook, recalled):
    prompt = "How do I roll back with helm? And why are the xdist tests flaky?"
    assert sorted(recalled(notebook, prompt)) == ["code/tests.md", "ops/deploy.md"]


@pytest.mark.parametrize("body", ["", "---\n", "<br>\n", "![](zeppelin.png)\n", "```\n```\n"])
def test_a_heading_with_nothing_under_it_is_no_passage(make, recall, body):
    root = make(
        {"a.md": f"# Zeppelin mooring\n\n{body}", "b.md": f"# Zeppelin\n\nTie it.\n\n## Mooring\n\n{body}"}
    )
    assert [one.text for one in recall(root, "zeppelin mooring", threshold=0).passages] == ["Tie it."]


def test_lessons_outside_the_notebook_are_recalled(make, recall, lesson):
    settings = "lessons:\n  outside: [tasks/lessons.md]\n"
    files = {"memory/.skillmem.yml": settings, "tasks/lessons.md": lesson("Pin redis", "Pin redis to 7.")}
    root = make(files | {".git/HEAD": ""}) / "memory"
    assert [(one.root, one.path) for one in recall(root, "pin redis").passages] == [
        (root, "../tasks/lessons.md")
    ]


def test_every_weight_is_for_a_known_signal_and_is_positive():
    for fitted in json.loads(gate.WEIGHTS.read_bytes()).values():
        assert all(name in gate.SIGNALS and weight > 0 for name, (weight, _) in fitted["signals"].items())


def test_the_table_is_searched_as_a_dict_would_be():
    rows = [line.split() for line in rarity.TABLE.read_text("utf-8").splitlines() if line]
    for word, level in (*rows[::37], rows[-1]):
        assert (rarity.level(word), rarity.level(f"{word}\0")) == (int(level), None)


def test_everyday_words_weigh_little_and_chinese_is_cut_into_words():
    assert rarity.rarity("fix") < rarity.rarity("cach") < rarity.rarity("xdist") == 1
    assert rarity.segmented("数据库的索引失效") == ["数据库", "的", "索引", "失效"]
