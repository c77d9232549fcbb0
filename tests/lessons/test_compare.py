"""Repeats and conflicts."""

import datetime
import json
from pathlib import Path

import pytest

from skillmem.lessons.claims import claim_of
from skillmem.lessons.compare import find_matches, is_same_advice, nearest, relate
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
        ("Never log the session key.", "The session key must not be logged.", "repeat"),
        ("Copy the data from staging to production.", "Copy the data from production to staging.", "order"),
        ("Retry uploads three times.", "Retry uploads 3 times.", "repeat"),
        ("Retry uploads three times.", "Retry uploads 5 times.", "value"),
        ("Pin `numpy<2`.", "Pin `numpy>=2`.", "value"),
        ("Set `strict: true`.", "Set `strict: false`.", "value"),
        ("Use 2 workers and 8 threads.", "Use 8 workers and 2 threads.", "value"),
        ("Commit the lockfile.", "Don’t commit the lockfile.", "negation"),
        ("Always squash commits when merging.", "Never squash commits when merging.", "negation"),
        ("Run the tests with coverage.", "Run the tests without coverage.", "negation"),
        ("Disable the query cache.", "Never disable the query cache.", "negation"),
        ("导入脚本可以重复执行。", "导入脚本不能重复执行。", "negation"),
        ("Oil the hinge. " * 100 + "Open it.", "Oil the hinge. " * 100 + "Never open it.", "negation"),
        ("Oil the hinge. " * 140 + "Open it.", "Oil the hinge. " * 140 + "Never open it.", None),
        ("Indent with spaces, not tabs.", "Indent with tabs, not spaces.", "order"),
        ("Prefer rebase over merge on branches.", "On branches, prefer merge over rebase.", "order"),
        ("Replace moment with dayjs.", "Replace dayjs with moment.", "order"),
        ("Seed before the migrations.", "Seed after the migrations.", "order"),
        ("先停 worker，再清空队列。", "先清空队列，再停 worker。", "order"),
        ("Do not deploy before the tests.", "Deploy after the tests.", "similar"),
        ("Do not always retry uploads.", "Never retry uploads.", None),
        ("Take ours in a lockfile conflict.", "Take theirs in a lockfile conflict.", "similar"),
        ("不要把令牌写进日志。", "令牌不能写进日志。", "similar"),
        ('Pass `"$file"` to the resize script.', "Pass `$file` to the resize script.", None),
        ("Put `!dist` in the ignore file.", "Put `dist` in the ignore file.", None),
        ("Name it `README.md`.", "Name it `readme.md`.", None),
        ("前端要校验金额。", "后端要校验金额。", None),
        ("Limit bodies to 20 MB.", "Limit bodies to 20 KB.", None),
        ("Never run UPDATE on the replica.", "Never run ALTER on the replica.", None),
        ("Install the hook package.", "Uninstall the hook package.", None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_relations_hold_both_ways(first, second, relation):
    assert relate(claim_of(first), claim_of(second)) == relate(claim_of(second), claim_of(first)) == relation


def test_no_labelled_contradiction_is_a_repeat():
    contradictions = [pair for pair in PAIRS if pair["relation"] == "conflict"]
    assert contradictions
    for pair in contradictions:
        assert claim_of(pair["first"]) != claim_of(pair["second"]), pair


def test_the_nearest_are_the_three_closest_active_lessons_with_a_contradiction_first():
    *earlier, new = lessons(
        "Water the office plants on Friday.",
        "Deploy the billing service to Dublin on Friday evenings.",
        "Deploy the billing service to Dublin.",
        "Deploy the search service to Dublin on Monday.",
        "Never deploy the billing service to Frankfurt.",
        "Deploy the billing service to Frankfurt.",
        "Deploy the billing service to Frankfurt.",
    )
    earlier[5] = earlier[5]._replace(status="retired")
    assert [match[1:] for match in nearest(new, earlier)] == [
        (earlier[4], "negation"),
        (earlier[2], "similar"),
        (earlier[1], "similar"),
    ]
    assert nearest(new, earlier[:1]) == []


def test_a_lesson_with_the_same_title_is_near_whatever_it_says():
    old, new = (lesson._replace(title="区域") for lesson in lessons("用法兰克福。", "迁到都柏林。"))
    assert nearest(new, [old]) == [(new, old, "similar")]


@pytest.mark.parametrize(
    ("edited", "same"),
    [
        ("After a jam, always reset the printer.", True),
        ("Reset the label printer after a paper jam.", True),
        ("Never reset the printer after a jam.", False),
        ("Reset the printer before a jam.", False),
        ("Replace the printer after a jam.", False),
    ],
)
def test_an_edit_keeps_the_advice_if_it_only_adds_or_cuts_words(edited, same):
    original = "Reset the printer after a jam."
    assert is_same_advice(original, edited) == is_same_advice(edited, original) == same


def test_a_label_with_a_figure_contradicts_nothing():
    assert find_matches(lessons("Coverage: 85%", "Coverage: 92%")) == []


def test_of_two_that_differ_the_newer_is_kept_whatever_its_confidence():
    old, new = lessons("Retry uploads 3 times.", "Retry uploads 5 times.")
    old = old._replace(date=datetime.date(2026, 1, 1), confidence="high")
    assert [match.kept_and_retired() for match in find_matches([old, new])] == [(new, old)]


def test_a_repeat_is_found_among_many_that_differ_in_a_number():
    many = lessons(*(f"Give worker {number} its own port." for number in (*range(200), 150)))
    repeats = [(match.lesson, match.earlier) for match in find_matches(many) if match.relation == "repeat"]
    assert repeats == [(many[200], many[150])]
