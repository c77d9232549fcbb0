"""Repeats and conflicts."""

import datetime
import json
from pathlib import Path

import pytest

from skillmem.lessons.claims import claim_of
from skillmem.lessons.compare import find_matches, find_opposites, is_same_advice, nearest, relate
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


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Use mocks in the billing tests.", "Avoid mocks in the billing tests."),
        ("Use mocks in the billing tests.", "Avoid using mocks in the billing tests."),
        ("Prefer default exports.", "Don't use default exports."),
        ("Use tabs.", "Never ever use tabs."),
        ("Use the staging bucket for uploads.", "Stop using the staging bucket for uploads."),
        ("Do rebase feature branches.", "Do not rebase feature branches."),
        ("You must commit the lockfile.", "You mustn't commit the lockfile."),
        ("The lockfile should be committed.", "Never commit the lockfile."),
        ("Always squash commits, because the log stays short.", "Never squash commits; bisect needs them."),
        ("Run `make lint` in CI. It finds typos.", "Do NOT run `make lint` in CI: it takes an hour."),
        ("Use tabs instead of spaces.", "Use spaces rather than tabs."),
        ("Prefer rebase over merge.", "Prefer merge over rebase."),
        ("合并到 main 时总是压缩提交。", "合并到 main 时从不压缩提交。"),
        ("合并时一定要压缩提交，因为日志更短。", "合并时千万不要压缩提交，否则无法二分。"),
        ("测试里使用真实数据库。", "测试里避免使用真实数据库。"),
        ("測試裡要用真實資料庫。", "測試裡不用真實資料庫。"),
        ("必须提交锁文件。", "切勿提交锁文件。"),
        ("允许周五发布新版本。", "禁止周五发布新版本。"),
        ("应该缓存接口响应。", "不应该缓存接口响应。"),
    ],
)
def test_plain_opposites(first, second):
    for pair in (lessons(first, second), lessons(second, first)):
        assert [match[:2] for match in find_opposites(pair)] == [(pair[1], pair[0])]
        assert nearest(pair[1], pair[:1])[0].relation in ("negation", "order")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Avoid mocks in the billing tests.", "Never use mocks in the billing tests."),
        ("Use mocks in unit tests.", "Avoid mocks in browser tests."),
        ("Retry a call that is idempotent.", "Never retry a call that is not idempotent."),
        ("Squash commits. This applies only to `main`.", "Never squash commits. This applies only to `v2`."),
        ("Staging: reset the database.", "Production: never reset the database."),
        ("Retry uploads 3 times.", "Retry uploads 5 times."),
        ("Run the linter before a commit.", "Run the linter after a commit."),
        ("Stop the worker at night.", "Start the worker at night."),
        ("避免提交锁文件。", "不要提交锁文件。"),
        ("前端要校验金额。", "后端不要校验金额。"),
    ],
)
def test_what_is_not_plainly_opposite(first, second):
    assert find_opposites(lessons(first, second)) == []


@pytest.mark.parametrize(
    ("ours", "theirs", "count"),
    [
        ({"path": "skills/a/LEARNED.md"}, {"path": "skills/b/LEARNED.md"}, 0),
        ({"path": "skills/a/LEARNED.md"}, {}, 1),
        ({"paths": ("web/**",)}, {"paths": ("api/**",)}, 0),
        ({"paths": ("web/**",)}, {}, 1),
        ({"headings": ("Mistakes to avoid",)}, {}, 0),
        ({"headings": ("2026-01",)}, {"headings": ("2026-02",)}, 1),
        ({"status": "retired"}, {}, 0),
    ],
)
def test_opposites_count_only_where_both_apply(ours, theirs, count):
    one, other = lessons("Always end lines with semicolons.", "Never end lines with semicolons.")
    assert len(find_opposites([one._replace(**ours), other._replace(**theirs)])) == count


@pytest.mark.parametrize(
    ("old", "new", "is_switch"),
    [
        ("Prefer React for new screens", "We switched from React to Svelte for new screens", True),
        ("Use `npm` to install packages.", "We migrated to pnpm from npm.", True),
        ("Format dates using moment.", "We replaced `moment` with `dayjs` in March.", True),
        ("新页面优先使用 React。", "新页面已从 React 换成 Svelte。", True),
        ("Never use React for new screens.", "We switched from React to Svelte.", False),
        ("Prefer Svelte over React.", "We switched from React to Svelte.", False),
        ("Use staging for load tests.", "Move the image from staging to production.", False),
    ],
)
def test_a_switch_points_at_the_lesson_that_recommends_the_old_thing(old, new, is_switch):
    pair = lessons(old, new)
    for found in (find_matches(pair), nearest(pair[1], pair[:1])):
        assert ((pair[1], pair[0], "switch") in found) == is_switch
    assert find_opposites(pair) == []
