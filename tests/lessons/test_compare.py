"""Repeats and conflicts."""

import datetime
import json
from pathlib import Path

import pytest

from skillmem.lessons.claims import Claim
from skillmem.lessons.compare import find_matches, find_repeats, matches_of, relate
from skillmem.lessons.read import read_lessons
from skillmem.notebook.note import Note

LABELLED = Path(__file__).parents[2] / "benchmarks/data/repeats.jsonl"
PAIRS = [json.loads(line) for line in LABELLED.read_text(encoding="utf-8").splitlines()]


def lessons(*conclusions):
    return read_lessons(Note("lessons.md", "".join(f"- {conclusion}\n" for conclusion in conclusions)))


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ("Normalise names before comparing.", "Before comparing, normalize the names!", "repeat"),
        ("改完配置要重启网关。", "修改配置后需要重啟網關", "repeat"),
        ("Retry uploads three times.", "Retry uploads 3 times.", "repeat"),
        ("Retry uploads three times.", "Retry uploads 5 times.", "value"),
        ("Limit bodies to 20 MB.", "Limit bodies to 20 KB.", "value"),
        ("Use 2 workers and 8 threads.", "Use 8 workers and 2 threads.", "order"),
        ("Commit the lockfile.", "Don’t commit the lockfile.", "negation"),
        ("Indent with spaces, not tabs.", "Indent with tabs, not spaces.", "negation"),
        (
            "Prefer rebase over merge on feature branches.",
            "On feature branches, prefer merge over rebase.",
            "order",
        ),
        ("Replace moment with dayjs.", "Replace dayjs with moment.", "order"),
        ("Stop the worker, then drain the queue.", "Drain the queue before stopping the worker.", "order"),
        ("先停 worker，再清空队列。", "先清空队列，再停 worker。", "order"),
        ("Pin `numpy<2`.", "Pin `numpy>=2`.", "value"),
        ("Set `strict: true`.", "Set `strict: false`.", "value"),
        ("The deploy region is Frankfurt.", "The deploy region is Dublin.", "value"),
        ("Run the tests with coverage.", "Run the tests without coverage.", "negation"),
        ("Disable the query cache.", "Never disable the query cache.", "negation"),
        ("Do not deploy before the tests.", "Deploy after the tests.", "similar"),
        ("Take ours in a lockfile conflict.", "Take theirs in a lockfile conflict.", "similar"),
        ("In a lockfile conflict, take ours.", "In a lockfile conflict, take theirs.", "similar"),
        ('Pass `"$file"` to the resize script.', "Pass `$file` to the resize script.", "similar"),
        ("发送前序列化消息。", "发送前反序列化消息。", "similar"),
        ("Oil the hinge. " * 140 + "Then open it.", "Oil the hinge. " * 140 + "Never open it.", "similar"),
        ("Never run UPDATE on the replica.", "Never run ALTER on the replica.", None),
        ("Install the hook package.", "Uninstall the hook package.", None),
        ("Find files with fd.", "Find all files matching a name with fd.", None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_relations_hold_both_ways(first, second, relation):
    assert relate(Claim(first), Claim(second)) == relate(Claim(second), Claim(first)) == relation


def test_on_the_tuning_set_only_repeats_are_refused_and_few_pairs_are_missed():
    found = {"repeat": [], "conflict": [], "distinct": []}
    for pair in PAIRS:
        if pair["part"] == "tuning":
            relation = relate(Claim(pair["first"]), Claim(pair["second"]), same_title="title" in pair)
            found[pair["relation"]].append(relation)
    assert set(found["distinct"]) == {None}
    assert set(found["conflict"]) == {"negation", "order", "value", "similar"}
    assert set(found["repeat"]) == {"repeat", "similar", None}
    assert found["repeat"].count(None) <= sum(map(len, found.values())) * 0.05
    assert found["repeat"].count("repeat") > len(found["repeat"]) / 2


def test_under_one_title_an_exchanged_word_is_a_contradiction():
    old, new = lessons("部署区域是法兰克福。", "部署区域是都柏林。")
    assert find_matches([old, new]) == []
    old, new = old._replace(title="区域"), new._replace(title="区域")
    assert find_matches([old, new]) == list(matches_of(new, [old])) == [(new, old, "value")]


def test_of_two_that_differ_the_newer_is_kept_whatever_its_confidence():
    old, new = lessons("Retry uploads 3 times.", "Retry uploads 5 times.")
    old = old._replace(date=datetime.date(2026, 1, 1), confidence="high")
    assert [match.kept_and_retired() for match in find_matches([old, new])] == [(new, old)]


def test_the_short_cuts_find_what_a_direct_comparison_finds():
    for pair in (pair for pair in PAIRS if pair["part"] == "tuning"):
        first, second = lessons(pair["first"], pair["second"])
        relation = relate(Claim(pair["second"]), Claim(pair["first"]))
        expected = [(second, first, relation)] if relation else []
        assert find_matches([first, second]) == list(matches_of(second, [first])) == expected, pair
        assert find_repeats([first, second]) == expected * (relation == "repeat"), pair


def test_a_repeat_is_found_among_many_that_differ_in_a_number():
    many = lessons(*(f"Give worker {number} its own port." for number in (*range(200), 150)))
    repeats = [(match.lesson, match.earlier) for match in find_matches(many) if match.relation == "repeat"]
    assert repeats == [(many[200], many[150])]
