"""Three machines do random work on one notebook through real git, and a model says what must be left.

Every text holds a unique word. At the end all machines agree, each word is there unless someone who saw it
removed it, and no removed word is. For a long run: `python -m tests.sync.model OPERATIONS [FIRST_SEED]`.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

from skillmem import api
from skillmem.errors import SkillmemError

WORD = re.compile(r"\bw\d+x\b")
WEIGHTS = {
    "sync": 26,
    "settle": 4,
    "go_offline": 2,
    "undo": 4,
    "write": 5,
    "append": 7,
    "edit": 9,
    "move": 3,
    "delete": 3,
    "learn": 7,
    "confirm": 4,
    "correct": 2,
    "retire": 2,
    "supersede": 1,
    "commit": 7,
    "stash": 3,
    "pop": 2,
    "stash_and_pop": 1,
    "checkout": 4,
    "reset": 3,
}


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "gc.auto=0"]
    return subprocess.run(["git", *identity, "-C", folder, *arguments], capture_output=True, text=True)


def words(*files):
    return {word for file in files if file.is_file() for word in WORD.findall(file.read_text("utf-8"))}


class Machine:
    def __init__(self, root, project):
        self.root, self.project, self.is_offline = root, project, False
        self.conflicts, self.undone, self.branches = [], [], ["main"]
        self.was_reset = False
        self.added, self.taken = set(), set()
        """The words that it has written, and those that it has removed or moved, since its last full sync."""

    @property
    def notes(self):
        return sorted(file for file in self.root.rglob("*.md") if ".skillmem" not in file.parts)

    @property
    def files(self):
        return {file.relative_to(self.root): file.read_bytes() for file in self.notes}

    @property
    def copies(self):
        return Counter(word for file in self.notes for word in words(file))

    @property
    def words(self):
        """A lesson's title counts as removed once it is retired."""
        texts = ((file.name, file.read_text("utf-8")) for file in self.notes)
        live = (re.sub(r"Topic w\d+x", "", text) if ".retired" in name else text for name, text in texts)
        return {word for text in live for word in WORD.findall(text)}


class Model:
    def __init__(self, folder, seed):
        self.rng, self.numbers, self.log = random.Random(seed), count(), []
        self.written, self.removed = set(), Counter()
        self.may_go, self.may_stay = set(), set()
        """Words whose writing, or removal, was thrown away by its author or chosen against in a conflict."""
        self.remote = folder / "remote.git"
        git(folder, "init", "--bare", "--template=", "--initial-branch=main", self.remote)
        self.machines = [Machine(folder / "a", None)]
        self.machines += [Machine(folder / name / "memory", folder / name) for name in "bc"]
        self.machines[0].root.mkdir()
        (self.machines[0].root / "INDEX.md").write_text("# Memory\n")
        for machine in self.machines:
            if machine.project:
                git(folder, "init", "--template=", "--initial-branch=main", machine.project)
            api.sync(machine.root, remote=self.remote)
            if machine.project:
                self.commit(machine)

    def run(self, operations):
        while operations:
            machine = self.rng.choice(self.machines)
            (name,) = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
            self.log.append(f"{self.machines.index(machine)} {name}")
            if getattr(self, name)(machine) is False:
                self.log.pop()
            else:
                operations -= 1
        return self.finish()

    def finish(self):
        """Bring all machines together, and return the violations."""
        for machine in self.machines:
            machine.is_offline = False
            if machine.project:
                git(machine.project, "stash", "clear")
        for _ in range(4):
            for machine in self.machines:
                self.log.append(f"{self.machines.index(machine)} last")
                self.sync(machine)
                self.settle(machine)
            first = self.machines[0].files
            if all(one.files == first and not (one.conflicts or one.undone) for one in self.machines):
                break
        else:
            return ["the machines do not converge"]
        last, removed = self.machines[0], set(+self.removed)
        lost = self.written - removed - last.words - self.may_go
        # An archive rightly has a lesson as it was before a correction that came too late.
        back = (
            removed & words(*(file for file in last.notes if ".retired" not in file.name))
        ) - self.may_stay
        return [*(f"{word} is lost" for word in sorted(lost)), *(f"{word} is back" for word in sorted(back))]

    @property
    def checked(self):
        """The words whose fate is certain."""
        removed = set(+self.removed)
        return (self.written - removed - self.may_go) | (removed - self.may_stay)

    def word(self):
        return f"w{next(self.numbers)}x"

    def meant(self, machine, action):
        """Run what a person means to do, and note the words that it adds and removes."""
        before, archived = machine.words, words(archive := machine.root / "LEARNED.retired.md")
        copies = machine.copies
        try:
            action()
        except SkillmemError:
            return False
        after = machine.words
        self.may_go |= set(copies - machine.copies) & after  # Removed where git had left a second copy.
        self.log[-1] += f" +{sorted(after - before)} -{sorted(before - after)}"
        self.removed.subtract(restored := (after - before) & set(+self.removed))
        self.may_stay |= restored & set(+self.removed)  # Someone else has removed it too.
        self.removed.update(before - after)
        self.written |= after - before
        machine.added |= (after - before) | (words(archive) - archived)
        machine.taken |= before - after
        return None

    # Sync

    def sync(self, machine, **options):
        away, details = self.remote.with_name("away"), {}
        if machine.is_offline:
            self.remote.rename(away)
        try:
            api.sync(machine.root, **options)
        except SkillmemError as error:
            if error.code not in ("conflict", "undone-sync", "emptied", "remote-not-found"):
                raise
            details = error.details
        machine.was_reset = False
        if machine.is_offline:
            away.rename(self.remote)
            return
        machine.conflicts, machine.undone = details.get("conflicts", []), details.get("left_out", [])
        self.log[-1] += f" {machine.conflicts} {machine.undone}"
        if not details:
            machine.added, machine.taken = set(), set()

    def settle(self, machine):
        if machine.is_offline or not (machine.conflicts or machine.undone):
            return False
        self.sync(machine)
        if machine.undone:
            self.may_stay |= machine.taken  # Bringing back undoes its removals too.
            self.sync(machine, keep="theirs", notes=machine.undone)
        for path in list(machine.conflicts):
            sides = {"mine": machine.root / path, "theirs": machine.root / ".skillmem/conflicts" / path}
            side = self.rng.choice(sorted(sides))
            chosen, other = words(sides.pop(side)), words(*sides.values())
            self.may_go |= other - chosen
            self.may_stay |= (chosen - other) & set(+self.removed)
            self.log[-1] += f" keep {side} {path}"
            self.sync(machine, keep=side, notes=[path])
        return None

    def go_offline(self, machine):
        machine.is_offline = not machine.is_offline

    def undo(self, machine):
        standing = [one for one in api.list_operations(machine.root) if not one.undone]
        last = next((one for one in standing if not one.summary.startswith("undo")), None)
        if last is None:
            return False
        self.log[-1] += f" {last.summary}"
        if not last.summary.startswith("sync"):
            return self.meant(machine, lambda: api.undo(machine.root))
        with suppress(SkillmemError):
            api.undo(machine.root)  # Without --allow-deletes, this removes nothing for the others.
        return None

    # Notes

    def some_note(self, machine):
        notes = [file for file in machine.notes if file.name.startswith("n")]
        path = self.rng.choice(notes).relative_to(machine.root).as_posix() if notes else None
        self.log[-1] += f" {path}"
        return path

    def new_path(self):
        path = f"{self.rng.choice(['', '', 'ops/', '笔记/'])}n{next(self.numbers)}.md"
        self.log[-1] += f" {path}"
        return path

    def write(self, machine):
        path = self.new_path()
        text = f"# {Path(path).stem}\n\n" + "".join(f"Step {self.word()}.\n" for _ in range(3))
        return self.meant(machine, lambda: api.write(machine.root, path, text))

    def append(self, machine):
        path = self.some_note(machine)
        return bool(path) and self.meant(
            machine, lambda: api.append(machine.root, path, f"Also {self.word()}.\n")
        )

    def edit(self, machine):
        if not (path := self.some_note(machine)):
            return False
        lines = (machine.root / path).read_text("utf-8").splitlines(keepends=True)
        at, (old, new) = self.rng.randint(2, max(len(lines), 2)), self.rng.choice([(0, 1), (1, 1), (1, 0)])
        lines[at : at + old] = [f"By hand {self.word()}.\n"] * new
        return self.meant(machine, lambda: (machine.root / path).write_text("".join(lines), "utf-8"))

    def move(self, machine):
        if not (path := self.some_note(machine)):
            return False
        new, version = self.new_path(), api.read_note(machine.root, path).version
        machine.taken |= words(machine.root / path)  # A reset would leave the note in both places.
        return self.meant(machine, lambda: api.move(machine.root, path, new, version=version))

    def delete(self, machine):
        if not (path := self.some_note(machine)):
            return False
        if self.rng.random() < 0.5:
            self.log[-1] += " by hand"
            if machine.was_reset and not git(machine.root, "ls-files", path).stdout:
                # That can look like `git clean`, so the note may come back as it was last synced.
                self.may_stay |= words(machine.root / path) | machine.taken
            return self.meant(machine, (machine.root / path).unlink)
        version = api.read_note(machine.root, path).version
        return self.meant(machine, lambda: api.delete(machine.root, path, version=version))

    # Lessons

    def learn(self, machine, **options):
        fields = {"context": "A build failed.", "conclusion": f"Run `{self.word()}`.", "evidence": "A log."}
        title = f"Topic {self.word()}"
        return self.meant(machine, lambda: api.learn(machine.root, title, force=True, **fields, **options))

    def with_lesson(self, machine, action):
        lessons = sorted(
            (one.title, one.id) for one in api.list_lessons(machine.root) if one.status == "active"
        )
        if not lessons:
            return False
        title, name = self.rng.choice(lessons)
        self.log[-1] += f" {title}"
        return action(name)

    def change_lesson(self, machine, change, **fields):
        return self.with_lesson(
            machine, lambda name: self.meant(machine, lambda: change(machine.root, name, **fields))
        )

    def confirm(self, machine):
        return self.change_lesson(machine, api.confirm_lesson, evidence=f"Seen in {self.word()}.")

    def correct(self, machine):
        return self.change_lesson(machine, api.set_lesson, conclusion=f"Run `{self.word()}` first.")

    def retire(self, machine):
        return self.change_lesson(machine, api.retire_lesson)

    def supersede(self, machine):
        return self.with_lesson(machine, lambda name: self.learn(machine, supersedes=name))

    # The project around the notebook

    def in_project(self, machine, *commands, discards=True):
        """Run git, which means nothing for the notebook but may throw away what was not yet sent."""
        if not machine.project:
            return False
        self.log[-1:] = [f"{line} {commands}" for line in self.log[-1:]]
        machine.was_reset |= commands[0].startswith(("reset", "stash"))
        if discards:
            self.may_go |= machine.added
            self.may_stay |= machine.taken
        return None if all(git(machine.project, *one.split()).returncode == 0 for one in commands) else False

    def commit(self, machine):
        branch = f"b{next(self.numbers)}"
        done = self.in_project(
            machine, "add --all", f"commit -m {branch}", f"branch {branch}", discards=False
        )
        machine.branches += [branch] if done is None else []
        return done

    def stash(self, machine):
        return self.in_project(machine, self.rng.choice(["stash", "stash --include-untracked"]))

    def pop(self, machine):
        if not machine.project or not git(machine.project, "stash", "list").stdout:
            return False
        self.in_project(machine, "stash pop", discards=False)
        if git(machine.project, "ls-files", "--unmerged").stdout:
            self.in_project(machine, "reset --hard")
        return None

    def stash_and_pop(self, machine):
        if not machine.project or not git(machine.project, "diff", "--name-only").stdout:
            return False
        return self.in_project(machine, "stash", "stash pop", discards=False)

    def checkout(self, machine):
        branch = self.rng.choice(machine.branches)
        return self.in_project(
            machine, self.rng.choice([f"checkout {branch}", f"checkout -f {branch}", "checkout ."])
        )

    def reset(self, machine):
        return self.in_project(machine, f"reset --hard {self.rng.choice(['HEAD', *machine.branches[-3:]])}")


def main(operations, first_seed=0, length=100):
    checked = failed = 0
    for seed in range(first_seed, first_seed + operations // length):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
                os.environ[name] = f"{folder}/{name}"
            model = Model(Path(folder).resolve(), seed)
            violations = model.run(length)
            checked, failed = checked + len(model.checked), failed + bool(violations)
            print(
                f"seed {seed}: {violations or 'ok'}",
                *(model.log if violations else ()),
                sep="\n  ",
                flush=True,
            )
    print(f"{operations} operations, {checked} texts checked, {failed} runs with violations")
    return failed


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
