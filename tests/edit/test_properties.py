"""Seeded random notebooks and operations."""

import os
import posixpath
from random import Random
from urllib.parse import quote

import pytest

from skillmem import api
from skillmem.markdown.parse import parse
from skillmem.notebook.notebook import Notebook
from skillmem.notebook.resolve import Resolver
from tests.soak import cases
from tests.store.notebooks import delete, move, rewrite, texts, tree

FOLDERS = ["", "", "ops/", "ops/db/", "运维/", "my notes/"]
NAMES = ["a", "b", "Setup", "部署", "two words", "a_b", "100%", "f(x)", "r&d", "café"]


@pytest.fixture(autouse=True)
def no_flushes(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def random_path(random):
    return f"{random.choice(FOLDERS)}{random.choice(NAMES)}.md"


def random_link(random, source, target, label):
    path = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{source}"))
    end = random.choice(["", "#top"])
    return random.choice(
        [
            *(f"[t]({quote(path)}{end})", f'![t](./{quote(path)} "title")', f"[t](/{quote(target)}{end})"),
            *(f"> - [t](<{path.replace('%', '%25')}{end}>)", f'<a href="{quote(path)}{end}">t</a>'),
            *(f"[t][{label}]\n\n[{label}]: {quote(path)}{end}", f"`[t]({quote(path)})`"),
            *(f"[[{posixpath.basename(target)[:-3]}{end}|t]]", f"[[{target}]]", f"[t]({quote(target)}.gone)"),
        ]
    )


def random_notebook(random, make):
    paths = sorted({random_path(random) for _ in range(8)})
    files = {"INDEX.md": "# Index\n", "ops/pic.png": "picture"}
    for path in paths:
        links = [random_link(random, path, random.choice(paths), f"r{n}") for n in range(6)]
        text = "\n\n".join(["# Top", *links]).replace("\n", random.choice(["\n", "\r\n"]))
        files[path] = random.choice(["", "\ufeff"]) + text
    root = make(files)
    for path in paths:
        (root / path).chmod(random.choice([0o600, 0o644, 0o755]))
    return root


def random_move(random, root):
    entries = tree(root)
    old = random.choice(sorted(path for path in entries if path not in ("INDEX.md",) and "pic" not in path))
    folder, _, name = old.rpartition("/")
    recased = posixpath.join(folder, name[0].swapcase() + name[1:])
    new = random.choice([recased, *[random_path(random).removesuffix("" if entries[old] else ".md")] * 3])
    move(root, old, new)
    return old, new


def live_links(root):
    notebook = Notebook(root)
    resolver = Resolver(notebook)
    targets = {
        (note.path, number): resolver.resolve(note.path, link)
        for note in notebook.notes()
        for number, link in enumerate(parse(note.text).links)
    }
    return {(*at, to.path, to.fragment) for at, to in targets.items() if to.status == "found"}


def without_destinations(text):
    for link in reversed(parse(text).links):
        text = text[: link.start] + text[link.end :]
    return text


def attempt(action):
    try:
        return action()
    except api.SkillmemError as error:
        assert error.code in ("exists", "path-collision", "bad-path", "conflict"), error
        return None


@pytest.mark.parametrize("seed", cases(range(25), quick=4))
def test_a_move_keeps_the_live_links_and_every_other_byte(make, seed):
    random, moves = Random(seed), 0
    root = random_notebook(random, make)
    while moves < 4:
        links, files = live_links(root), texts(root)
        if moved := attempt(lambda: random_move(random, root)):
            moves += 1

            def follow(path, old=moved[0], new=moved[1]):
                return new + path[len(old) :] if f"{path}/".startswith(f"{old}/") else path

            assert live_links(root) == {(follow(at), n, follow(to), end) for at, n, to, end in links} != set()
            assert {path: without_destinations(text) for path, text in texts(root).items()} == {
                follow(path): without_destinations(text) for path, text in files.items()
            }


@pytest.mark.parametrize("seed", cases(range(20), quick=4))
def test_as_many_undos_as_operations_restore_every_byte_mode_and_folder(make, seed):
    random = Random(seed)
    root = random_notebook(random, make)

    def note():
        return random.choice(sorted(path for path in texts(root) if path.endswith(".md")))

    def restore():
        if backups := api.list_backups(root):
            backup = random.choice(backups)
            api.restore(root, backup.path, backup.id)

    operations = [
        lambda: api.write(root, random_path(random), "# New\n"),
        lambda: rewrite(root, note(), f"# Changed {random.random()}\n"),
        lambda: api.append(root, note(), "更多"),
        lambda: random_move(random, root),
        lambda: delete(root, note()),
        lambda: api.add_to_index(root, note()),
        lambda: api.snapshot(root),
        restore,
    ]
    states = [tree(root)]
    while len(states) <= 12:
        attempt(random.choice(operations))
        if tree(root) != states[-1]:
            states.append(tree(root))
    for expected in reversed(states[:-1]):
        api.undo(root)
        assert tree(root) == expected
    with pytest.raises(api.NotFoundError):
        api.undo(root)
