"""Three machines do random work on one notebook through real git, and a model says what must be left.

Every text holds a unique word. At the end all machines agree, each word is there unless someone who saw it
removed it, no removed word is, and no word of a private note has ever reached the remote.
For a long run: `python -m tests.sync.model OPERATIONS [FIRST_SEED]`.
"""

import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from skillmem import api
from skillmem.errors import SkillmemError
from skillmem.store.waiting import waiting_paths

WORD = re.compile(r"\bw\d+x\b")
PRIVATE_WORD = re.compile(r"\bp\d+y\b")
WAITS = ("conflict", "undone-sync", "emptied", "older-text", "late-copy", "remote-not-found")
WEIGHTS = {
    "sync": 24,
    "settle": 8,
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
    "clean": 3,
    "restore": 3,
    "amend": 2,
    "revert": 1,
    "merge": 2,
    "cherry_pick": 2,
    "rebase": 1,
    "commit_in_notebook": 2,
    "git_in_notebook": 5,
    "move_folder": 1,
    "move_by_hand": 2,
    "write_private": 3,
    "change_private": 4,
    "drop_rules": 2,
}


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "gc.auto=0"]
    return subprocess.run(["git", *identity, "-C", folder, *arguments], capture_output=True, text=True)


def words(*files):
    return {word for file in files if file.is_file() for word in WORD.findall(file.read_text("utf-8"))}


def only_in(files, others):
    """The words that a file has, and its namesake among the others lacks."""
    found = ((set(WORD.findall(one.get(path, b"").decode())) for one in (files, others)) for path in files)
    return set().union(*(mine - theirs for mine, theirs in map(tuple, found)))


class Machine:
    def __init__(self, root, project, git_folder):
        self.root, self.project, self.is_offline = root, project, False
        self.options = [f"--git-dir={git_folder}", f"--work-tree={project}"]
        self.conflicts, self.held, self.branches = [], [], ["main"]
        self.is_disturbed = False
        """Whether git or an undo has been at its notes since its last full sync."""
        self.seen = defaultdict(set)
        """By a note's title, the words that it has ever had here."""
        self.added, self.taken = set(), set()
        """The words that it has written, and those that it has removed or moved, since its last full sync."""
        self.versions, self.period = {}, set()
        """For each content that a file has had and sync does not know, the words written in its period."""
        self.in_history = set()
        """The contents that its commands have read and written since a sync last ran."""
        self.journalled = set()
        """The words whose removal only its history knows of, since no sync has run."""

    def git(self, command, is_own=False):
        return git(self.project, *[] if is_own else self.options, *command.split())

    def named(self, start):
        """Notes are in the root or in one folder below it. The names of private ones start with `p`."""
        found = (*self.root.glob("*.md"), *self.root.glob("[!.]*/*.md"))
        return sorted(file for file in found if file.name.startswith(start))

    @property
    def notes(self):
        return self.named(("n", "INDEX", "LEARNED"))

    @property
    def files(self):
        return {file.relative_to(self.root): file.read_bytes() for file in self.notes}

    def look(self):
        for content in self.files.values():
            self.versions.setdefault(content, self.period)
            self.seen[content.partition(b"\n")[0]] |= set(WORD.findall(content.decode()))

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
        self.written, self.removed, self.restored = set(), Counter(), set()
        self.synced = set()
        """The words that a sync has committed."""
        self.may_go, self.may_stay = set(), set()
        """Words whose writing, or removal, was thrown away by its author or chosen against in a conflict."""
        self.remote = folder / "remote.git"
        git(folder, "init", "--bare", "--template=", "--initial-branch=main", self.remote)
        self.replaced, self.authors = defaultdict(set), {}
        """For each word, those that took its place, and the machine that wrote it."""
        # The first notebook has sync's `.git`, and a second git directory elsewhere, as dotfiles do.
        self.machines = [Machine(folder / "a", folder / "a", folder / "a.git")]
        self.machines += [
            Machine(folder / one / "memory", folder / one, folder / one / ".git") for one in "bc"
        ]
        for machine in self.machines:
            machine.root.mkdir(parents=True)
            machine.git("init --template= --initial-branch=main")
        (self.machines[0].root / "INDEX.md").write_text("# Memory\n")
        for machine in self.machines:
            api.sync(machine.root, remote=self.remote)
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
        for _ in range(4):
            for machine in self.machines:
                self.log.append(f"{self.machines.index(machine)} last")
                self.sync(machine)
                self.settle(machine)
            first = self.machines[0].files
            if all(one.files == first and not (one.conflicts or one.held) for one in self.machines):
                break
        else:
            differing = {item for one in self.machines for item in one.files.items() ^ first.items()}
            return [f"the machines do not converge: {sorted(differing)}"]
        last, removed = self.machines[0], set(+self.removed)
        lost = self.written - removed - last.words - self.may_go
        # An archive rightly has a lesson as it was before a correction that came too late.
        back = (
            removed & words(*(file for file in last.notes if ".retired" not in file.name))
        ) - self.may_stay
        stored = ["git", "-C", self.remote, "cat-file", "--batch-all-objects", "--batch"]
        leaked = PRIVATE_WORD.findall(subprocess.check_output(stored).decode(errors="replace"))
        found = {"lost": lost, "back": back, "leaked": set(leaked)}
        return [f"{word} is {fate}" for fate, names in found.items() for word in sorted(names)]

    def pushed(self, pattern):
        return set(WORD.findall(git(self.remote, "grep", "-h", "x", "HEAD", "--", pattern).stdout))

    @property
    def checked(self):
        """The words whose fate is certain."""
        removed = set(+self.removed)
        return (self.written - removed - self.may_go) | (removed - self.may_stay)

    def word(self):
        return f"w{next(self.numbers)}x"

    def meant(self, machine, action, by_hand=False):
        """Run what a person means to do, and note the words that it adds and removes."""
        before, archived = machine.words, words(archive := machine.root / "LEARNED.retired.md")
        copies, files = machine.copies, machine.files
        try:
            action()
        except SkillmemError:
            return False
        after = machine.words
        self.authors = dict.fromkeys(after - before, machine) | self.authors
        machine.look()
        if by_hand and machine.is_disturbed:
            self.removed_by_hand(machine, files)
            # These lines share no word. So replacing an old one is, byte for byte, replacing its successor.
            self.may_go |= self.successors((before - after) & set(+self.removed))
        for word in before - after:
            self.replaced[word] |= after - before
        if by_hand:  # Nothing tells this from a stash of text that is still to be sent.
            self.may_stay |= before - after - self.synced
        self.may_go |= set(copies - machine.copies) & after  # Removed where git had left a second copy.
        self.log[-1] += f" +{sorted(after - before)} -{sorted(before - after)}"
        self.removed.subtract(restored := (after - before) & set(+self.removed))
        self.restored |= restored
        self.may_stay |= restored & set(+self.removed)  # Someone else has removed it too.
        self.removed.update(before - after)
        self.written |= after - before
        machine.added |= (after - before) | (words(archive) - archived)
        machine.taken |= before - after
        machine.journalled |= before - after
        machine.period |= after - before
        if not by_hand:
            machine.in_history |= {content for _, content in files.items() ^ machine.files.items()}
        return None

    def removed_by_hand(self, machine, files):
        """The removal of a note whose every word this machine wrote is sent, whichever program made it."""
        for path in files.keys() - machine.files.keys():
            seen = machine.seen[files[path].partition(b"\n")[0]]
            if path.name.startswith("n") and all(self.authors[word] is machine for word in seen):
                self.may_go |= seen

    def successors(self, names):
        found = set()
        while names := set().union(*(self.replaced[name] for name in names)) - found:
            found |= names
        return found

    # Sync

    def sync(self, machine, **options):
        away, details = self.remote.with_name("away"), {}
        if machine.is_offline:
            self.remote.rename(away)
        before = machine.words
        known = {*machine.in_history, *machine.files.values()}
        machine.journalled, machine.in_history, machine.period = set(), set(), set()
        try:
            # A commit made by hand may hold a note that became private later.
            api.sync(machine.root, squash=True, **options)
        except SkillmemError as error:
            if error.code not in WAITS:
                raise
            details = error.details
        machine.look()
        machine.versions |= dict.fromkeys({*known, *machine.files.values()}, frozenset())
        waiting = set(map(Path, waiting_paths(machine.root)))
        self.synced |= words(*map(machine.root.joinpath, machine.files.keys() - waiting))
        removed, after = set(+self.removed), machine.words
        if odd := (before - after - removed) | ((after - before) & removed):
            self.log[-1] += f" moved by sync: {sorted(odd)}"
        if machine.is_offline:
            away.rename(self.remote)
            return
        machine.conflicts, machine.held = details.get("conflicts", []), details.get("held", [])
        self.log[-1] += f" {machine.conflicts} {machine.held}"
        if not details:
            machine.added, machine.taken, machine.is_disturbed = set(), set(), False

    def settle(self, machine):
        if machine.is_offline or not (machine.conflicts or machine.held):
            return False
        self.sync(machine)
        if machine.held and not machine.is_disturbed:
            self.log[-1] += " send"
            self.sync(machine, allow_deletes=True)
        elif machine.held:
            self.may_stay |= machine.taken  # Bringing back undoes its removals too.
            self.may_go |= machine.added & self.restored
            self.log[-1] += " take back"
            self.sync(machine, keep="theirs", notes=machine.held)
        for path in list(machine.conflicts):
            sides = {"mine": machine.root / path, "theirs": machine.root / ".skillmem/conflicts" / path}
            side = self.rng.choice(sorted(sides))
            chosen, other = words(sides.pop(side)), words(*sides.values())
            self.may_go |= other - chosen
            self.may_stay |= (chosen - other) & set(+self.removed)
            if not other:  # If it has moved there, this is a second copy.
                self.may_stay |= chosen
            if side == "theirs" and not chosen:  # It may have moved there, without this side's removals.
                self.may_stay |= machine.taken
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
        machine.is_disturbed = True
        with suppress(SkillmemError):
            api.undo(machine.root)  # Without --allow-deletes, this removes nothing for the others.
        return None

    # Notes

    def some_note(self, machine):
        notes = machine.named("n")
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
        lines[at : at + old] = [f"Edit {self.word()}.\n"] * new
        return self.meant(
            machine, lambda: (machine.root / path).write_text("".join(lines), "utf-8"), by_hand=True
        )

    def move(self, machine):
        if not (path := self.some_note(machine)):
            return False
        new, version = self.new_path(), api.read_note(machine.root, path).version
        machine.taken |= words(machine.root / path)  # A reset would leave the note in both places.
        return self.meant(machine, lambda: api.move(machine.root, path, new, version=version))

    def move_by_hand(self, machine):
        if not (path := self.some_note(machine)):
            return False
        machine.taken |= words(machine.root / path)
        title = (machine.root / path).read_bytes().partition(b"\n")[0]
        done = self.meant(machine, partial(os.renames, machine.root / path, machine.root / self.new_path()))
        # History knows nothing of the new name.
        machine.in_history = {one for one in machine.in_history if one.partition(b"\n")[0] != title}
        return done

    def move_folder(self, machine):
        old, new = self.rng.choice(["ops", "笔记"]), f"f{next(self.numbers)}"
        self.log[-1] += f" {old} {new}"
        machine.taken |= words(*machine.root.glob(f"{old}/*.md"))
        return self.meant(machine, lambda: api.move(machine.root, old, new))

    def delete(self, machine):
        if not (path := self.some_note(machine)):
            return False
        if self.rng.random() < 0.5:
            self.log[-1] += " by hand"
            return self.meant(machine, (machine.root / path).unlink, by_hand=True)
        version = api.read_note(machine.root, path).version
        return self.meant(machine, lambda: api.delete(machine.root, path, version=version))

    # Lessons

    def learn(self, machine, **options):
        # With only a title and a conclusion of its own, it could be another lesson that was rewritten.
        context = f"Build {next(self.numbers)} failed."
        fields = {"context": context, "conclusion": f"Run `{self.word()}`.", "evidence": "A log."}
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

    # Private notes

    def rule_files(self, machine):
        own = machine.root / ".git" if machine.root == machine.project else machine.project / ".git"
        user = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "git/ignore"
        return [machine.root / ".gitignore", machine.project / ".gitignore", own / "info/exclude", user]

    def write_private(self, machine):
        """The rule comes first, or after a sync without a network has committed the note."""
        path = f"{self.rng.choice(['', 'ops/'])}p{next(self.numbers)}.md"
        rules, is_late = self.rng.choice(self.rule_files(machine)), machine.is_offline
        text = "".join(f"{start} p{next(self.numbers)}y\n\n" for start in ("#", "Salary", "Doctor"))
        self.log[-1] += f" {path} {rules}"
        if is_late:
            (machine.root / path).parent.mkdir(exist_ok=True)
            (machine.root / path).write_text(text)
            self.sync(machine)
        rules.parent.mkdir(parents=True, exist_ok=True)
        with rules.open("a") as stream:
            stream.write(f"{Path(path).name}\n")
        return (
            self.sync(machine)
            if is_late
            else self.meant(machine, lambda: api.write(machine.root, path, text))
        )

    def change_private(self, machine):
        if not (notes := machine.named("p")):
            return False
        file, new = self.rng.choice(notes), f"{self.rng.choice(['', '笔记/'])}p{next(self.numbers)}.md"
        path, how = file.relative_to(machine.root).as_posix(), self.rng.choice(["append", "move", "rename"])
        self.log[-1] += f" {how} {path} {new}"
        if how == "rename":
            return os.renames(file, machine.root / new)
        if how == "append":
            return self.meant(
                machine, lambda: api.append(machine.root, path, f"Also p{next(self.numbers)}y\n")
            )
        version = api.read_note(machine.root, path).version
        return self.meant(machine, lambda: api.move(machine.root, path, new, version=version))

    def drop_rules(self, machine):
        if not (files := [file for file in self.rule_files(machine) if file.exists()]):
            return False
        return self.rng.choice(files).unlink()

    # The repository around the notebook

    def in_project(self, machine, *commands, is_own=False):
        """Run git, which means nothing for the notebook but may throw away what was not yet sent."""
        self.log[-1:] = [f"{line} {commands}" for line in self.log[-1:]]
        files = machine.files
        worked = all(machine.git(one, is_own).returncode == 0 for one in commands)
        if not worked:
            name = commands[0].split()[0]
            if name in ("merge", "cherry-pick", "rebase", "pull"):
                machine.git(f"{name.replace('pull', 'rebase')} --abort", is_own)
            if machine.git("ls-files --unmerged", is_own).stdout:
                machine.git("reset --hard", is_own)
        machine.root.mkdir(exist_ok=True)
        if not (machine.root / ".skillmem").exists():
            self.may_stay |= machine.journalled - self.synced
            machine.in_history = set()
        if files != (left := machine.files):
            machine.is_disturbed = True
            for is_archive in (False, True):  # A lesson is new text in the file that it has just moved to.
                gone = only_in(
                    {one: files[one] for one in files if (".retired" in one.name) == is_archive}, left
                )
                thrown = (machine.added & gone) - self.pushed(":!" * (not is_archive) + "*.retired.md")
                self.may_go |= thrown  # With it goes its removal of a wording that was not sent either.
                self.may_stay |= {
                    word for word in machine.taken - self.synced if self.replaced[word] & thrown
                }
            self.may_stay |= machine.taken & only_in(left, files)
            self.removed_by_hand(machine, files)
            for path in files.keys() & left.keys():
                # A version that sync cannot know, as from a merge, is an edit like any other.
                lacking = set(WORD.findall(files[path].decode())) - words(machine.root / path)
                self.may_go |= lacking & machine.versions.get(left[path], lacking)
            unknown = (machine.words & set(+self.removed) & self.may_stay) - self.synced
            self.may_go |= self.successors(unknown) - machine.words  # As if they were replaced by new text.
            machine.look()
        return None if worked or files != left else False

    def commit(self, machine):
        branch = f"b{next(self.numbers)}"
        done = self.in_project(machine, "add --all", f"commit -m {branch}", f"branch {branch}")
        machine.branches += [branch] if done is None else []
        return done

    def amend(self, machine):
        return self.in_project(machine, "add --all", "commit --amend --no-edit")

    def commit_in_notebook(self, machine):
        """In the repository that sync uses."""
        if machine.root != machine.project:
            return False
        options = self.rng.choice([["-m", "By hand"], ["--amend", "--no-edit"]])
        self.log[-1] += f" {options}"
        return None if git(machine.root, "commit", "-a", *options).returncode == 0 else False

    def git_in_notebook(self, machine):
        commands = [
            "stash",
            "stash pop",
            "restore .",
            "restore --source HEAD~ .",
            "reset --hard",
            "clean -fd",
            "reset --hard HEAD~",
            "reset HEAD~",
            "revert --no-edit HEAD",
            "checkout HEAD~2 -- .",
        ]
        return machine.root == machine.project and self.in_project(
            machine, self.rng.choice(commands), is_own=True
        )

    def merge(self, machine):
        return self.in_project(machine, f"merge --no-edit {self.rng.choice(machine.branches)}")

    def cherry_pick(self, machine):
        return self.in_project(machine, f"cherry-pick {self.rng.choice(machine.branches)}")

    def rebase(self, machine):
        return self.in_project(machine, f"rebase {self.rng.choice(machine.branches)}")

    def stash(self, machine):
        return self.in_project(machine, self.rng.choice(["stash", "stash --include-untracked"]))

    def pop(self, machine):
        return self.in_project(machine, "stash pop")

    def stash_and_pop(self, machine):
        return bool(machine.git("diff --name-only").stdout) and self.in_project(machine, "stash", "stash pop")

    def checkout(self, machine):
        branch = self.rng.choice(machine.branches)
        return self.in_project(
            machine, self.rng.choice([f"checkout {branch}", f"checkout -f {branch}", "checkout ."])
        )

    def reset(self, machine):
        return self.in_project(machine, f"reset --hard {self.rng.choice(['HEAD', *machine.branches[-3:]])}")

    def clean(self, machine):
        return self.in_project(machine, self.rng.choice(["clean -fd", "clean -fd", "clean -fdx"]))

    def restore(self, machine):
        files = [file.relative_to(machine.project) for file in machine.notes]
        source, path = self.rng.choice(machine.branches), self.rng.choice([".", ".", *files[:1], *files[-2:]])
        return self.in_project(machine, f"restore --source {source} {path}")

    def revert(self, machine):
        return self.in_project(machine, "revert --no-edit HEAD")


def main(operations, first_seed=0, length=250):
    checked = written = failed = 0
    # Most of the time goes into starting git, which is quicker with few variables and no upkeep of its own.
    path = os.path.dirname(shutil.which("git"))
    tempfile.gettempdir()
    os.environ.clear()
    os.environ.update(PATH=path, GIT_CONFIG_NOSYSTEM="1")
    for seed in range(first_seed, first_seed + operations // length):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
                os.environ[name] = f"{folder}/{name}"
            Path(folder, "HOME").mkdir()
            Path(folder, "HOME/.gitconfig").write_text("[maintenance]\nauto = no\n[receive]\nautogc = no\n")
            model = Model(Path(folder).resolve(), seed)
            try:
                violations = model.run(length)
            except SkillmemError as error:
                violations = [repr(error)]
            written += len(model.written)
            checked, failed = checked + len(model.checked), failed + bool(violations)
            print(
                f"seed {seed}: {violations or 'ok'}",
                *(model.log if violations else ()),
                sep="\n  ",
                flush=True,
            )
    print(f"{operations} operations, {checked} of {written} texts checked, {failed} runs with violations")
    return failed


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
