"""What `search` finds, and in which order."""

import random
import unicodedata

import pytest

from skillmem.api import list_notes
from skillmem.config.locate import locate
from skillmem.recall import find
from skillmem.recall.query import excerpt


@pytest.mark.parametrize(
    ("query", "path"),
    [
        ("released", "ops/deploy.md"),
        ("uploading dumps", "ops/backups.md"),
        ("worker_id", "code/tests.md"),
        ("workerId", "code/tests.md"),
        ("worker id", "code/tests.md"),
        ("license headers", "code/hooks.md"),
        ("CHECK_LICENSE_HEADERS", "code/hooks.md"),
        ("--no-verify", "code/hooks.md"),
        ("built", "code/tests.md"),
        ("锁", "死锁.md"),
        ("死锁", "死锁.md"),
        ("连接池", "连接池.md"),
        ("按主键升序加锁", "死锁.md"),
        ("postgresql", "连接池.md"),
        ("postgres的上限", "连接池.md"),
        ("ＨＥＬＭ", "ops/deploy.md"),
        ("through", "ops/deploy.md"),
        ("from", "code/tests.md"),
    ],
)
def test_finds_just_the_note(notebook, found, query, path):
    assert found(notebook, query) == [path]


def test_gives_the_best_passage_of_a_note_with_its_place(notebook, search):
    (passage,) = search(notebook, "helm rollback")
    assert (passage.path, passage.line, passage.heading) == ("ops/deploy.md", 7, "Rolling back")
    assert passage.text == "Run `helm rollback` when the error rate passes one percent."
    assert 0.5 < passage.score < 1


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("menu is", "menu\u00a0is").rstrip(),
    ],
    ids=["crlf", "cr", "bom", "decomposed", "no-break-space"],
)
def test_a_note_reads_the_same_however_it_was_saved(make, search, saved):
    text = "---\ntags: [food]\n---\n# Lunch\n\nIntro.\n\n## Where\n\nThe café menu is short.\n"
    (clean,) = search(make({"a b.md": text}, "clean"), "cafe menu")
    (other,) = search(make({"a b.md": saved(text)}, "other"), "cafe menu")
    assert (other.line, other.heading, other.score) == (10, "Where", pytest.approx(clean.score))


def test_a_flag_or_a_language_is_not_its_letters(make, found):
    root = make({"a.md": "Use force here.\n", "b.md": "Use --force here.\n", "c.md": "C++", "d.md": "C#"})
    assert found(root, "--force") == ["b.md", "a.md"]
    assert found(root, "c++")[0] == "c.md"
    assert found(root, "c#")[0] == "d.md"


def test_words_together_beat_words_apart(make, found):
    root = make(
        {
            "a.md": "Support came late, and the whole group left.\n",
            "b.md": "Late, the whole support group came and left.\n",
        }
    )
    assert found(root, "support group") == ["b.md", "a.md"]


def test_a_name_in_every_note_does_not_outweigh_the_subject(make, found):
    notes = {f"{n}.md": "Nadia and Tomas met. " * 8 for n in range(12)}
    notes |= {f"kiln{n}.md": "Nadia, Tomas. " + "The weather held. " * 30 + "A vase." for n in range(3)}
    assert sorted(found(make(notes), "Did Nadia show Tomas a vase?", 3)) == [f"kiln{n}.md" for n in range(3)]


def test_paths_front_matter_and_dates_describe_a_note(make, found):
    root = make(
        {
            "vim/quit.md": "Press the keys.\n",
            "tagged.md": "---\ntags: [billing]\nauthor: Quentin\n---\nRound half to even.\n",
            "2026-04-03.md": "We reviewed the roadmap.\n",
            "2026-05-03.md": "We reviewed the roadmap.\n",
        }
    )
    assert [found(root, query) for query in ("vim", "billing", "Quentin")] == [
        ["vim/quit.md"],
        ["tagged.md"],
        [],
    ]
    assert found(root, "the roadmap in April")[0] == "2026-04-03.md"
    assert found(root, "the roadmap in May")[0] == "2026-05-03.md"


def test_each_lesson_is_a_result(make, search, lesson):
    text = (
        "# Lessons\n\n" + lesson("Pin redis", "Pin redis to 7.") + lesson("Expire keys", "Give redis a TTL.")
    )
    passages = search(make({"LEARNED.md": text}), "redis")
    assert [(one.line, one.heading, one.date, one.confidence) for one in passages] == [
        (3, "Pin redis", "2026-03-14", "high"),
        (11, "Expire keys", "2026-03-14", "high"),
    ]
    assert passages[0].text.startswith("- Conclusion: Pin redis to 7.")


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ({"confidence": "medium"}, {"confidence": "high"}),
        ({"confidence": "low"}, {"confidence": "medium"}),
        ({"confidence": "low"}, {"confidence": ""}),
        ({"confidence": ""}, {"confidence": "medium"}),
        ({"date": "2024-03-01"}, {"date": "2024-03-02"}),
        ({"date": "2999-03-01"}, {"date": "2999-03-02"}),
    ],
)
@pytest.mark.parametrize("folders", ["ab", "ba"])
def test_between_equals_the_surer_and_newer_wins(make, found, lesson, worse, better, folders):
    paths = [f"team{folder}/LEARNED.md" for folder in folders]
    texts = [lesson("Pin redis", "Pin redis to 7.", **fields) for fields in (better, worse)]
    assert found(make(dict(zip(paths, texts, strict=True))), "pin redis") == paths


def test_an_index_and_a_huge_note_do_not_crowd_out_the_answer(make, found):
    sections = (
        f"## Day {n}\n\nWe discussed kafka, rebalancing and lunch number {n}.\n\n" for n in range(400)
    )
    root = make(
        {
            "INDEX.md": "# Index\n\n- [Kafka rebalancing](kafka.md)\n- [Journal](journal.md)\n",
            "journal.md": "# Journal\n\n" + "".join(sections),
            "kafka.md": "# Kafka rebalancing\n\nRaise the poll interval to stop it.\n",
        }
    )
    first, *rest = found(root, "kafka rebalancing")
    assert (first, sorted(rest)) == ("kafka.md", ["INDEX.md", "journal.md"])


def test_the_end_of_a_long_note_is_found_at_its_line(make, search):
    filler = "".join(f"Paragraph {n} says little of note.\n\n" for n in range(2000))
    (passage,) = search(make({"long.md": f"# Long\n\n{filler}The axolotl is here.\n"}), "axolotl")
    assert passage.text.endswith("The axolotl is here.")
    assert passage.line + passage.text.count("\n") == 4003


def test_unreadable_notes_hide_no_others(make, found):
    root = make({"bad.md": b"kafka \xff", "huge.md": "kafka " * 200_000, "empty.md": "", "good.md": "kafka"})
    (root / "link.md").symlink_to(root / "good.md")
    assert found(root, "kafka") == ["good.md"]


@pytest.mark.parametrize(
    "query",
    [
        '"helm',
        "helm AND",
        "NOT helm",
        "NEAR(helm, 2)",
        "topic:helm*",
        "^helm + {x}",
        "helm'; DROP TABLE terms; --",
        "helm\0\udcff",
    ],
)
def test_operators_are_only_text(notebook, found, query):
    assert found(notebook, query)[0] == "ops/deploy.md"


def test_any_query_is_safe(notebook, search, recall):
    pieces = [
        *"\"'*^:(){}-+#_.\\%\0\n \u0301\u200b\ud800²½ǅ锁😀ｱー",
        "AND",
        "NEAR",
        "helm",
        "--",
        "x" * 70,
        "Error",
    ]
    chance = random.Random(0)
    for _ in range(300):
        query = "".join(chance.choices(pieces, k=chance.randrange(8)))
        assert all(0 < passage.score < 1 for passage in search(notebook, query)), query
        assert all(passage.score >= 0.5 for passage in recall(notebook, query).passages), query


@pytest.mark.parametrize(("written", "asked"), [("缓存过期", "緩存過期"), ("緩存過期", "缓存过期")])
def test_either_chinese_script_finds_the_other(make, found, recalled, written, asked):
    text = f"{'先说别的。' * 40}{written}时间要加随机抖动。"
    root = make({"a.md": f"# Redis\n\n{text}\n", "b.md": "# 备份\n\n每晚三点。\n"})
    listed = [note.path for note in list_notes(root, search=asked)]
    assert found(root, asked) == recalled(root, asked) == listed == ["a.md"]
    assert written in excerpt(text, asked)


def test_an_inflected_word_finds_its_synonyms(make, found):
    root = make({"a.md": "# Cleaning\n\nEmpty the folder.\n", "b.md": "# Backups\n\nAt three.\n"})
    assert found(root, "directories") == ["a.md"]


def test_a_working_folder_hides_other_projects_collected_notes(make, recall, tmp_path):
    paths = [f"claude-code/{project}/redis.md" for project in ("_global", "blog", "shop")]
    location = locate(make(dict.fromkeys(paths, "# Redis\n\nIt listens on port 6380.\n")))
    (tmp_path / "shop/.git").mkdir(parents=True)
    for cwd, expected in ((None, paths), (tmp_path / "shop", paths[::2])):
        for found in (find.search([location], "redis", cwd=cwd), recall(location.root, "redis", cwd=cwd)):
            assert sorted(passage.path for passage in found.passages) == expected
