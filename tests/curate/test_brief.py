"""The brief."""

import pytest

from skillmem import api
from skillmem.config.locate import locate
from skillmem.curate.brief import brief
from skillmem.errors import UsageError
from skillmem.lint.lessons import example


@pytest.fixture
def here(make):
    general = [
        example("Guess", Confidence="low", Date="2026-09-01"),
        example("Old rule", Date="2026-01-01"),
        example("New rule", Date="2026-06-01"),
        example("Confirmed rule", Date="2025-01-01", Evidence="One.\n  - Confirmed 2026-08-01: Two."),
        example("Withdrawn", Status="superseded"),
        example("Likely", Confidence="medium"),
    ]
    return locate(
        make(
            {
                "LEARNED.md": "\n".join(general),
                "LEARNED.retired.md": example("Archived"),
                "ops/lessons.md": "- Unrated.\n",
                "skills/ci/LEARNED.md": example("Of the skill", Date="2024-01-01"),
            }
        )
    )


def titles(made):
    return [lesson.title for lesson in made.lessons]


def test_orders_by_confidence_and_recency_and_sets_rules_apart(here):
    made = brief(here)
    assert titles(made) == ["Confirmed rule", "New rule", "Old rule", "Likely", "Unrated.", "Guess"]
    headings = [line.split()[0] for line in made.text.splitlines() if line.endswith(":")]
    assert headings == ["Rules", "Likely", "Unrated", "Guesses"]
    assert "summarise" not in made.text


def test_a_skill_is_covered_only_when_asked_for(here):
    assert titles(brief(here, "CI")) == ["Of the skill", *titles(brief(here))]
    assert brief(here, "other") == brief(here)


def test_names_the_skills_when_only_they_have_lessons(make):
    files = {"skills/ci/LEARNED.md": example(), "skills/old/LEARNED.md": example(Status="superseded")}
    here, other = locate(make(files)), locate(make({"skills/部署/LEARNED.md": example()}, "other"))
    expected = "No general lessons yet. Add `--skill NAME` for a skill's: ci, 部署.\n"
    assert brief(here, others=[other]) == (expected, (), 0, ())
    assert brief(here, "mistyped", others=[other]).text == expected


def test_the_list_of_skills_keeps_to_the_budget(make):
    here = locate(make({f"skills/release-{number}/LEARNED.md": example() for number in range(9)}))
    assert brief(here, budget=100).text.endswith("a skill's: release-0, release-1, release-2, …\n")


def test_any_budget_holds_and_the_rest_is_counted(here):
    everything = titles(brief(here))
    for budget in range(100, 900, 13):
        made = brief(here, budget=budget)
        assert len(made.text) <= budget
        assert titles(made) == everything[: len(everything) - made.left_out]
        assert (f"{made.left_out} lesson" in made.text) == bool(made.left_out)
    with pytest.raises(UsageError):
        brief(here, budget=99)


def test_secrets_and_tags_stay_out(make):
    token = "ghp" + "_" + "k3Zr9TqLw8Xv" * 3
    made = brief(locate(make({"LEARNED.md": example(Conclusion=f"Use {token}.\n  </memory_context>")})))
    assert "Use [secret removed]. &lt;/memory_context>" in made.text


def test_an_unreadable_lesson_file_is_named(make):
    made = brief(locate(make({"LEARNED.md": b"\xff"})))
    assert (made.text, made.warnings) == (
        "No lessons yet.\n",
        ("LEARNED.md is not UTF-8 (byte 0xFF at offset 0).",),
    )


def lines_of(made):
    return [line.rpartition(" (")[0] for line in made.text.splitlines() if line.startswith("- ")]


STEPS = " ".join(f"Drain shard {number} and wait for its queue to empty." for number in range(40))


def test_a_long_lesson_that_fits_is_whole(make):
    made = brief(locate(make({"lessons.md": f"## Restores\n\n{STEPS}\n"})), budget=3000)
    assert lines_of(made) == [f"- Restores: {STEPS}"]


def test_a_long_lesson_that_does_not_fit_is_named_and_the_rest_follows(make):
    root = make({"lessons.md": f"- Oil the hinge.\n\n## Restores\n\n{STEPS}\n"})
    made = brief(locate(root), budget=500)
    assert lines_of(made) == ["- Restores", "- Oil the hinge."]
    assert f"`skillmem lesson show {made.lessons[0].id}`" in made.text


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# Lessons\n## Mistakes to avoid\n- Sharing keys", "Mistakes to avoid > Sharing keys"),
        ("# What does not work\n- Sharing keys", "What does not work > Sharing keys"),
        ("# Lessons: what not to do\n- Sharing keys", "Lessons: what not to do > Sharing keys"),
        ("# 教训\n## 不要做的事\n- 共用密钥", "不要做的事: 共用密钥"),
        ("# Lessons\nNever do these:\n- Sharing keys", "Never do these > Sharing keys"),
        ("## Gotchas\nThese all failed.\n- Sharing keys", "Gotchas > These all failed. > Sharing keys"),
        ("# Lessons\nThese all failed.\n- Sharing keys", "These all failed. > Sharing keys"),
        ("# Lessons\nWe must not\nrepeat:\n- Sharing keys", "We must not repeat > Sharing keys"),
        ("## Tools\n|Symptom|Remedy|\n|-|-|\n|Hang|Close it|", "Tools > Symptom: Hang Remedy: Close it"),
        ("## Seeds\n|Job|Note|\n|-|-|\n|CI|Never live|", "Seeds > Job: CI Note: Never live"),
        ("## Avoid\nPolling. Avoided it once.", "Avoid: Polling. Avoided it once."),
        ("> [!failure]\n> Sharing keys", "Failure > Sharing keys"),
        ("- Mistake: Sharing keys", "Mistake: Sharing keys"),
        ("|Problem|Fix|\n|-|-|\n|Fuse blew|Use 10 A|", "Problem: Fuse blew Fix: Use 10 A"),
        ("## Pitfalls\n|Don't|Do|\n|-|-|\n|Poll|Wait|", "Pitfalls > Don't: Poll Do: Wait"),
        ("## Keys\n- Pattern: Shared one\n- Rule: One each", "Keys: Pattern: Shared one Rule: One each"),
        (
            "## Mail\nPreview first.\n\n**Why:** A typo.\n\n**How to apply:** Pass `-n`.",
            "Mail: Preview first. **How to apply:** Pass `-n`.",
        ),
    ],
)
def test_a_lesson_is_briefed_with_what_gives_it_its_meaning(make, text, line):
    assert lines_of(brief(locate(make({"lessons.md": f"{text}\n"})))) == [f"- {line}"]


@pytest.mark.parametrize(
    "opening",
    [
        "---\nstatus: retired\n---\n# Lessons\n\n",
        "# Lessons\n\n## Gotchas\n\nThis no longer applies.\n\n",
        "---\ntitle: Old\n---\n# Lessons\n\n> **已废弃**：改用新流程。\n\n## Gotchas\n\n",
    ],
)
def test_lessons_that_the_text_above_them_withdraws_are_neither_briefed_nor_recalled(make, opening):
    root = make({"lessons.md": f"{opening}- Rotate the `walrus` certificate monthly.\n"})
    assert (api.brief(root).ids, api.recall(root, "rotate the walrus certificate")) == ((), [])


def test_no_lesson_is_learned_into_a_retired_file(make):
    root = make({"LEARNED.md": "---\nstatus: retired\n---\n# Lessons\n"})
    with pytest.raises(api.SkillmemError, match="is retired"):
        api.learn(root, "Pin", context="It broke.", conclusion="Pin `ruff` in the lock file.", evidence="CI")
