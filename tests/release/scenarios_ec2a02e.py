"""Scenarios for the formats that the release ec2a02e added. `record.py` runs them."""

from pathlib import Path

from tests.release.stored import GLOBAL, read_files, write_files

SHAPES = Path(__file__).parents[1] / "lessons/shapes"
# Files that ec2a02e split or joined by their sibling sections, or read only in part.
MISREAD_SHAPES = {
    "two-sections": "# Learnings\n\n## Image tags\n\n"
    "A floating tag pulled a new major version overnight, so name the exact version.\n\n"
    "## Restores\n\n- Drain the queue first\n- Empty the jobs table\n",
    "three-sections": "# Learnings\n\n## Image tags\n\n"
    "A floating tag pulled a new major version overnight, so name the exact version.\n\n"
    "## Restores\n\n- Drain the queue first\n- Empty the jobs table\n\n"
    "## Time zones\n\nThe report ran an hour late in summer, so schedule it in UTC.\n",
    "mistakes": "# Learnings\n\n## What works\n\n- Warming the cache before the first request\n"
    "- Tagging each image with its commit\n\n## Mistakes to avoid\n\n- Running migrations during deploy\n"
    "- Sharing one database between test workers\n",
    "quick-reference": "# Learnings\n\n## Quick Reference\n\n"
    "- Never run `seed` against the live database.\n\n"
    "## Builds\n\n- Clear the font cache after changing the theme.\n- Sign each installer twice.\n",
    "callouts": "# Learnings\n\n- Clear the font cache after changing the theme.\n\n"
    "> [!tip] Warm the tiles\n> Run `tiles warm` after each map import.\n\n- Sign each installer twice.\n",
    "unknown-labels": "# Learnings\n\n## The export hangs on an open cursor\n\n"
    "- **Symptom seen**: The nightly export hung at 99 percent.\n"
    "- **Why it happened**: The cursor held a lock on the orders table.\n"
    "- **Way out**: Close the cursor before the upload starts.\n",
    "chinese-crlf": "\ufeff# 经验\r\n\r\n## 发布\r\n\r\n- 先备份数据库\r\n- 再清空队列\r\n\r\n"
    "## 不要这样做\r\n\r\n- 周五轮换签名密钥\r\n",
}
FAILURE = 'sqlite3.OperationalError: database is locked in "worker_id"'


def deltas(release):
    """Versions of a note over 4 KiB, of which the older ones are kept as differences."""
    root, states = release.home / GLOBAL, {}
    lines = [f"第 {n} 步：drain shard {n} and wait for its queue.\r\n" for n in range(100)]
    write_files(root, {"INDEX.md": "# Memory\n"})
    for step in range(6):
        before = read_files(root)
        lines[step * 17] = f"Changed in round {step}.\r\n"
        version = ("--version", release.version("long.md")) if step else ()
        release("write long.md --from -", *version, stdin="\ufeff# Shards\r\n\r\n" + "".join(lines))
        states[release("undo --list")["operations"][0]["id"]] = before
    release("backup prune")
    assert (root / ".skillmem/deltas.jsonl").read_text().count("\n") > 2
    return {
        "before": states,
        "operations": release("undo --list")["operations"],
        "backups": release("backup list")["backups"],
    }


def team(release):
    """`LEARNED.d/` with lessons, runs, and each kind of change, also to a lesson in `LEARNED.md`."""
    release("init --global")
    ids = {name: release.learn(name) for name in ("pin", "mirror")}
    write_files(release.home / GLOBAL, {".skillmem.yml": "team: true\n"})
    ids |= {name: release.learn(name) for name in ("pip", "cache")}
    ids["workers"] = release.learn("workers", "--skill", "testing", "--paths", "tests/**")
    release("lesson confirm", ids["pin"], "--evidence", "It held in run 9.")
    release("lesson confirm", ids["cache"], "--evidence", "大促期间没有再出现。")
    release("lesson set", ids["pin"], "--title", "Pin the linter", "--paths", "*.ini")
    return release.withdraw_and_log(ids)


def changed_shapes(release):
    """Each shape three times: with change files that confirm, or retire, and with a pin and an archive."""
    shapes = {file.stem: file.read_bytes().decode() for file in sorted(SHAPES.glob("*.md"))} | MISREAD_SHAPES
    stored = {"lessons": {}, "confirmed": {}, "retired": {}, "archived": {}, "pinned": {}}

    def change(kind, shape, lesson, verb, *words):
        done = release.run("lesson", verb, lesson["id"], *words, "--dir", f"{kind}/{shape}")
        if done.code == 0:
            stored[kind].setdefault(shape, []).append(lesson["id"])

    for shape, text in shapes.items():
        write_files(release.home / "confirmed" / shape, {"LEARNED.md": text, ".skillmem.yml": "team: true\n"})
        listed = release("lesson list --dir", f"confirmed/{shape}")["lessons"]
        active = [each for each in listed if each["status"] == "active"]
        if not active:
            continue
        stored["lessons"][shape] = {
            each["id"]: " ".join(each[key] or "" for key in ("title", "context", "conclusion"))
            for each in listed
        }
        write_files(release.home / "retired" / shape, {"LEARNED.md": text, ".skillmem.yml": "team: true\n"})
        for kind in ("archived", "pinned"):
            write_files(release.home / kind / shape, {"LEARNED.md": text})
        for lesson in active:
            change("confirmed", shape, lesson, "confirm", "--evidence", f"It held in run {lesson['id']}.")
        for kind in ("retired", "archived"):
            change(kind, shape, active[-1], "retire", "--reason", "No longer true.")
        change("pinned", shape, active[-1], "set", "--conclusion", "Run `make reworded` before each release.")
    files = {path: text for path, text in release.files().items() if "/.skillmem/" not in path}
    return stored | {"files": files}


def baseline(release):
    notes = {
        "INDEX.md": "# Memory\n\n- [Gone](gone.md)\n- [Gone](gone.md)\n- [发布](运维/发布%20笔记.md)\n",
        "运维/发布 笔记.md": "# 发布\r\n\r\n[旧的](旧的.md) [[nothing]] [here](#nowhere)\r\n",
        "orphan.md": "# Orphan\n\n```sh\nmake\n",
        "LEARNED.md": "# Lessons\n\n## Imports\n\n- Conclusion: Be careful.\n",
    }
    write_files(release.home / GLOBAL, notes)
    found = release("lint", code=1)["diagnostics"]
    release("lint --write-baseline")
    return {"held": found, "reported": release("lint")["diagnostics"]}


def held(release):
    """The global notebook has undone a sync, and the project's has lost most notes. Both are held."""
    home, root, shop = release.home, release.home / GLOBAL, release.home / "shop/memory"
    release.git("init --bare --template= --initial-branch=main remote.git")
    release.git("init --template= --initial-branch=main shop")
    notes = {"INDEX.md": "# Memory\n", "day.md": "# Mondays\n"} | {
        f"笔记{n}.md": f"# {n}\n" for n in range(6)
    }
    write_files(home, {"shop/.skillmem.yml": "dir: memory\n"})
    write_files(root, notes)
    release("sync --remote", home / "remote.git")
    release("sync --project --remote", home / "remote.git", at="shop")
    write_files(shop, {"day.md": "# Tuesdays\n"})
    release("sync", at="shop")
    release("sync")
    release("undo")
    assert release("sync", code=1)["error"]["code"] == "undone-sync"
    for n in range(6):
        (shop / f"笔记{n}.md").unlink()
    assert release("sync", at="shop", code=1)["error"]["code"] == "emptied"
    return {"remote": notes | {"day.md": "# Tuesdays\n"}}


def collected(release):
    """A project's memory, and three tools' own. One copy is then edited, and one deleted."""
    release.git("init --template= --initial-branch=main shop")
    release.git("-C shop remote add origin https://example.com/team/shop.git")
    sources = {
        ".claude/CLAUDE.md": "Answer briefly.\n",
        ".claude/rules/edited.md": "Use tabs.\n",
        ".claude/rules/deleted.md": "Use vim.\n",
        ".claude/rules/withdrawn.md": "Use make.\n",
        ".workbuddy/MEMORY.md": "# 记忆\r\n\r\n先备份。\r\n",
        ".openclaw/workspace/memory/2026-03-14.md": "# Saturday\n\nThe printer jammed.\n",
        "shop/CLAUDE.local.md": "Run `make test` in the shop.\n",
    }
    write_files(release.home, sources)
    release("init --global")
    release("collect", at="shop")
    root = release.home / GLOBAL
    notes = read_files(root)
    copies = {source: next(path for path in notes if notes[path] == text) for source, text in sources.items()}
    write_files(root, {copies[".claude/rules/edited.md"]: "Use spaces.\n"})
    (root / copies[".claude/rules/deleted.md"]).unlink()
    return {"copies": copies}


def conversation(release):
    """A conversation that was given notes after a failure and for a file."""
    write_files(
        release.home,
        {
            "shop/.skillmem.yml": "dir: memory\n",
            "shop/memory/INDEX.md": "# Shop\n\n- [Tax](tax.md)\n- [Locks](locks.md)\n",
            "shop/memory/tax.md": "---\npaths: [billing/**]\n---\n# Tax\n\nRound once, on the total.\n",
            "shop/memory/locks.md": f"# Locks\n\n`{FAILURE}`: give each worker its own file.\n",
            "shop/billing/tax.py": "RATE = 0.2\n",
        },
    )
    shop = release.home / "shop"
    events = {
        "failure": {
            "tool_name": "Bash",
            "tool_input": {"command": "pytest"},
            "error": f"Exit code 1\n{FAILURE}",
        },
        "file": {"tool_name": "Edit", "tool_input": {"file_path": str(shop / "billing/tax.py")}},
    }
    events = {event: fields | {"cwd": str(shop)} for event, fields in events.items()}
    assert "its own file" in release.hook("claude", "failure", **events["failure"])
    assert "Round once" in release.hook("claude", "file", **events["file"])
    return {"events": events, "usage": release("list --usage", at="shop")["notes"]}


SCENARIOS = (deltas, team, changed_shapes, baseline, held, collected, conversation)
