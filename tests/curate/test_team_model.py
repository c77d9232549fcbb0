"""Random work on a team's branches, joined in every way that git has: no lesson is lost, doubled or revived.

The model knows which facts each branch has been given. `SKILLMEM_SEED` starts the long runs at other seeds.
"""

import os
import random
import re
from collections import Counter
from typing import NamedTuple

import pytest

from skillmem import api
from skillmem.git.run import Git
from tests.soak import soak

BRANCHES = ("main", "a", "b", "c")
FIRST_SEED = int(os.environ.get("SKILLMEM_SEED", "1"))
HUNK = re.compile(r"^<{7}.*\n((?s:.*?))^={7}\n((?s:.*?))^>{7}.*\n", re.MULTILINE)


class Fact(NamedTuple):
    verb: str
    lesson: str
    replaced: str = ""


class Model:
    def __init__(self, top, seed):
        self.root, self.chance, self.number = top / "memory", random.Random(seed), 0
        self.runner = Git(top, config=(("user.name", "a"), ("user.email", "a@b"), ("core.editor", "true")))
        self.git = self.runner.text
        self.git("init", "-qb", "main")
        self.has_driver = seed % 3 == 0
        if self.has_driver:
            api.install_merge_driver(self.root)
        self.branch, self.known, self.commits, self.ids = "main", {"main": set()}, [], {}
        self.done, self.dropped = Counter(), set()
        self.commit(set())
        for branch in BRANCHES[1:]:
            self.git("branch", branch)
            self.known[branch] = set()
        self.lessons = []

    def commit(self, facts):
        self.git("add", "-A")
        self.git("commit", "-qm", "Work", "--allow-empty")
        self.known[self.branch] |= facts
        if not (self.git("rev-parse", "HEAD^@").count("\n")):  # Git cannot cherry-pick a merge.
            self.commits.append((self.git("rev-parse", "HEAD"), facts))

    def step(self):
        self.number += 1
        if self.chance.random() < 0.4:
            self.branch = self.chance.choice(BRANCHES)
            self.git("checkout", "-q", self.branch)
            self.lessons = api.list_lessons(self.root)
        weights = {"learn": 3, "supersede": 1, "set": 4, "confirm": 2, "retire": 2, "fold": 3}
        weights |= {"merge": 4, "squash": 3, "cherry-pick": 2, "rebase": 2}
        [verb] = self.chance.choices(list(weights), list(weights.values()))
        if verb in ("merge", "squash", "cherry-pick", "rebase"):
            self.join(verb)
        else:
            self.commit(self.work(verb))
        self.done[verb] += 1
        self.check()

    def work(self, verb):
        active = [lesson for lesson in self.lessons if lesson.status == "active"]
        old, conclusion = self.chance.choice(active or [None]), f"Run `step{self.number}` first."
        if verb == "fold":
            before = said(self.lessons)
            api.fold_lessons(self.root)
            assert said(api.list_lessons(self.root)) == before
            return set()
        if old is None or verb in ("learn", "supersede"):
            replaced = old.id if old and verb == "supersede" else None
            context = f"Job {self.number} failed."
            texts = {"context": context, "conclusion": conclusion, "evidence": "CI"}
            new = api.learn(self.root, f"Job {self.number}", supersedes=replaced, force=True, **texts).id
            self.ids[context] = new
            return {Fact("learn", new), *([Fact("retire", replaced)] if replaced else [])}
        if verb == "set":
            title = {"title": f"Title {self.number}"} if self.chance.random() < 0.3 else {}
            api.set_lesson(self.root, old.id, conclusion=conclusion, force=True, **title)
            return {Fact("set", old.id, old.conclusion)}
        if verb == "confirm":
            api.confirm_lesson(self.root, old.id, evidence=f"Held in run {self.number}.")
            return set()
        api.retire_lesson(self.root, old.id, reason=f"Wrong in run {self.number}.")
        return {Fact("retire", old.id)}

    def join(self, verb):
        other = self.chance.choice([one for one in BRANCHES if one != self.branch])
        facts = self.known[other]
        if verb == "cherry-pick":
            other, facts = self.chance.choice(self.commits[-12:])
            self.dropped |= self.dropped_by(other)
        command = {"merge": ("merge", "--no-commit"), "squash": ("merge", "--squash"), "rebase": ("rebase",)}
        done = self.runner.attempt(*command.get(verb, (verb, "--no-commit")), other)
        while done.returncode:
            assert b"CONFLICT" in done.stdout, done
            self.settle()
            if verb != "rebase":
                break
            done = self.runner.attempt("rebase", "--continue")
        self.commit(set())
        self.known[self.branch] |= facts

    def dropped_by(self, commit):
        """The lessons that a squash took out as retired, while their archive entry is from another commit."""
        patch = self.git("show", "--format=", commit)
        if "\n+++ b/memory/LEARNED.d/" not in patch.replace("b/memory/LEARNED.d/.gitkeep", ""):
            return set()  # No fold is excused.
        archive = self.runner.output("show", f"{commit}^:memory/LEARNED.retired.md")
        removed, added = (set(re.findall(rf"\n{sign}<!-- lesson-id: (\w+)", patch)) for sign in ("-", r"\+"))
        return {one for one in removed - added if f"lesson-id: {one}" in archive}

    def marked(self):
        return [file for file in self.root.rglob("*.md") if HUNK.search(file.read_text())]

    def settle(self):
        """As the manual says, under "When git stops"."""
        self.done["stopped"] += 1
        api.fix(self.root, select=["conflict-marker"])
        if self.marked() and not self.has_driver:
            api.install_merge_driver(self.root)
            self.git("checkout", "--merge", "--", *map(str, self.marked()))
            self.git("config", "--remove-section", "merge.skillmem")
        self.done["by hand"] += bool(self.marked())
        for file in self.marked():
            side = self.chance.choice((1, 2))
            file.write_text(HUNK.sub(lambda hunk, side=side: hunk[side] or hunk[3 - side], file.read_text()))
        self.git("add", "-A")

    def check(self):
        self.lessons = api.list_lessons(self.root)
        assert [lesson.id for lesson in self.lessons] == [self.ids[lesson.context] for lesson in self.lessons]
        found = {lesson.id: lesson for lesson in self.lessons}
        for fact in self.known[self.branch]:
            lesson = found.get(fact.lesson)
            if fact.verb == "learn":
                assert lesson or fact.lesson in self.dropped, fact
                self.done["excused"] |= not lesson
            elif lesson and lesson.status == "active":
                assert fact.verb != "retire", fact
                assert lesson.conclusion != fact.replaced, fact


def said(lessons):
    return {lesson.id: vars(lesson) | {"path": None, "line": None} for lesson in lessons}


@pytest.mark.parametrize(
    ("seed", "steps"), [(1, 30), *(soak(FIRST_SEED + 1 + run, 100) for run in range(50))]
)
def test_no_lesson_is_lost_doubled_or_revived(make, seed, steps):
    files = {".skillmem.yml": "dir: memory\nteam: true\n", "memory/INDEX.md": "# M\n\n- [L](LEARNED.md)\n"}
    model = Model(make(files | {"memory/LEARNED.md": "# Lessons\n"}, "project"), seed)
    for _ in range(steps):
        model.step()
    print(dict(model.done))
