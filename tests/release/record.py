"""Write `data/` with a release, installed with its `mcp` extra in an environment of its own:

    python -m tests.release.record RELEASE PATH/TO/bin/skillmem [SCENARIO]...

The data stands for what users have on disk. Never edit it, or record it with a later version, to pass a test.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

import yaml

from tests.conftest import Result
from tests.release import scenarios_ec2a02e, surface
from tests.release.stored import (
    DATA,
    FIRST,
    GLOBAL,
    SECOND,
    TOOLS,
    map_strings,
    neutral,
    placeholders,
    read_files,
    write_files,
)

KILL = """
import os, sys
def kill(event, args):
    if event in ("os.link", "os.rename") and str(args[0]).endswith("/z.md"):
        os._exit(9)
sys.addaudithook(kill)
from skillmem.cli.main import main
main()
"""
LESSONS = {
    "pin": ("Pin ruff", "CI broke on a new rule.", "Pin ruff with == in `tox.ini`."),
    "workers": (
        "Give each worker a database",
        "Tests failed under xdist.",
        "Build the SQLite path from `worker_id`.",
    ),
    "pip": (
        "Install with pip",
        "The image had no tools.",
        "Run `pip install -r requirements.txt` in the image.",
    ),
    "cache": (
        "缓存过期要加随机抖动",
        "整点时缓存同时过期，数据库被打满。",
        "给 Redis 的 TTL 加上 10% 的随机抖动。",
    ),
    "mirror": ("构建使用内网镜像", "外网下载超时。", "在 `pip.conf` 里把超时设为 60 秒。"),
}
OWN_FILES = {
    ".claude/CLAUDE.md": "\ufeff# 我的规则\r\n\r\nAnswer briefly.",
    ".claude/settings.json": '{\n\t"model": "opus",\n'
    '\t"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}\n}\n',
    ".codex/config.toml": '# Mine\nmodel = "o3"\n',
    ".codex/AGENTS.md": "",
    ".gemini/settings.json": '{\n  // Mine\n  "hooks": {}\n}\n',
    "shop/AGENTS.md": "# Shop\n\nRun `make test`.\n",
    "shop/.mcp.json": '{"mcpServers": {"db": {"command": "db-server"}}}',
}


class Release:
    """The release's program, in an empty home folder."""

    def __init__(self, name, program, home):
        self.name = name
        self.program, self.home, self.python = program, home, program.with_name("python")
        os.environ.clear()
        os.environ.update(HOME=str(home), PATH=f"{program.parent}:{os.defpath}", GIT_CONFIG_NOSYSTEM="1")

    def run(self, *words, stdin="", cwd=None, env=None):
        done = subprocess.run(
            [self.program, *words],
            input=stdin.encode(),
            capture_output=True,
            cwd=cwd or self.home,
            env=os.environ | (env or {}),
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode())

    def __call__(self, line, *words, stdin="", at="", code=0):
        done = self.run(*shlex.split(line), *words, "--json", stdin=stdin, cwd=self.home / at)
        assert done.code == code, done
        return done.json

    def git(self, line):
        subprocess.run(["git", *shlex.split(line)], check=True, cwd=self.home, capture_output=True)

    def version(self, path):
        return sha256((self.home / GLOBAL / path).read_bytes()).hexdigest()

    def learn(self, name, *words, at=""):
        title, context, conclusion = LESSONS[name]
        fields = ("--context", context, "--conclusion", conclusion, "--evidence", f"Run {len(title)}.")
        return self("learn --date 2026-03-14", title, *fields, *words, at=at)["id"]

    def withdraw_and_log(self, ids):
        """Retire a lesson, supersede another and log two runs. Gives the lessons as then listed."""
        self("lesson retire", ids["mirror"], "--reason", "镜像已下线。")
        ids["uv"] = self(
            "learn 'Install with uv' --context 'pip was slow.' "
            "--conclusion 'Run `uv sync --frozen` in CI.' --evidence 'Run 12.' --supersedes",
            ids["pip"],
        )["id"]
        self("learn --nothing-new 'Tidy the README'")
        self("learn --nothing-new 整理文档")
        return {"ids": ids, "lessons": self("lesson list")["lessons"]}

    def hook(self, tool, event, **fields):
        stdin = json.dumps({"session_id": "old", **fields})
        return self.run("hook", tool, event, stdin=stdin).out

    def files(self):
        files = read_files(self.home, skip=[".cache"])
        empty = (each for each in self.home.rglob("*") if each.is_dir() and not any(each.iterdir()))
        folders = [each.relative_to(self.home).as_posix() for each in empty]
        return files | {path: None for path in sorted(folders) if not path.startswith(".cache")}


def history(release):
    root, states = release.home / GLOBAL, {}
    write_files(root, {"INDEX.md": "# Memory\n", "ops/pic.png": b"\x89PNG\0", "by-hand.md": "# First\n"})

    def step(line, *words, stdin=""):
        before = read_files(root)
        release(line, *words, stdin=stdin)
        states[release("undo --list")["operations"][0]["id"]] = before

    release("backup snapshot")
    write_files(root, {"by-hand.md": "# Second\n"})
    release("backup snapshot")
    step("write ops/deploy.md --from -", stdin="# Deploy\n\nOn Mondays. ![](pic.png)\n")
    step("write 发布.md --from -", stdin="\ufeff# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n")
    step("append 发布.md --from -", stdin="再灰度。\n")
    step("append 发布.md --from -", stdin="最后全量。\n")
    step(
        "write ops/deploy.md --from - --version",
        release.version("ops/deploy.md"),
        stdin="# Deploy\n\nOn Tuesdays.",
    )
    step("move ops/deploy.md ops/release.md --version", release.version("ops/deploy.md"))
    step("move ops run")
    step("delete by-hand.md --version", release.version("by-hand.md"))
    before = read_files(root)
    release("append run/release.md --from -", stdin="A mistake.\n")
    release("undo")
    assert read_files(root) == before
    release("write 发布.md --from - --version", "0" * 64, stdin="# A rejected draft\n", code=3)
    return {
        "before": states,
        "operations": release("undo --list")["operations"],
        "backups": release("backup list")["backups"],
    }


def journal(release):
    """A move that is killed after it has rewritten some links, and before it rewrites those of z.md."""
    notes = {"INDEX.md": "# Memory\n\n- [A](a.md)\n", "a.md": "# 甲\n", "z.md": "# Z\r\n\r\n[A](a.md)\r\n"}
    root, whole = release.home / GLOBAL, release.home / "whole"
    write_files(root, notes)
    write_files(whole, notes)
    move = ["move", "a.md", "ops/b.md", "--version", release.version("a.md")]
    release("", *move, "--dir", whole)
    killed = subprocess.run([release.python, "-c", KILL, *move], cwd=release.home)
    after = read_files(whole)
    assert killed.returncode == 9 and read_files(root) not in (notes, after)
    files = {path: content for path, content in release.files().items() if not path.startswith("whole/")}
    return {"before": notes, "after": after, "files": files}


def lessons(release):
    release("init --global")
    ids = {name: release.learn(name) for name in ("pin", "pip", "cache", "mirror")}
    ids["workers"] = release.learn("workers", "--skill", "testing")
    release("lesson confirm", ids["pin"], "--evidence", "It held in run 9.")
    release("lesson confirm", ids["cache"], "--evidence", "大促期间没有再出现。")
    release("lesson set", ids["pin"], "--title", "Pin the linter")
    return release.withdraw_and_log(ids)


def shapes(release):
    found = {}
    for file in sorted(scenarios_ec2a02e.SHAPES.glob("*.md")):
        text = file.read_bytes().decode()
        write_files(release.home / file.stem, {"LEARNED.md": text})
        listed = release("lesson list --dir", file.stem)["lessons"]
        found[file.stem] = {each["id"]: each["title"] for each in listed}
    return {"ids": found}


def settings(release):
    """Every key, in the user's, the project's and the notebook's file."""
    write_files(release.home, {"shop": None, "blog": None})
    release("init --project", at="shop")
    marker = (release.home / "shop/.skillmem.yml").read_text()
    user = """\
version: 1
projects: {~/blog: ~/notes/blog}
rules: {dead-link: hint, dead-anchor: hint, dead-wikilink: hint}
site: {remote_images: true}
recall: {top: 1, threshold: 0.1, budget: 2000, model: ~/model}
history: {keep_days: 0, keep_versions: 1}
sync: {retries: 1, timeout: 30}
cnb: {recall: false, repo: group/memory, timeout: 1}
"""
    own = """\
version: 1
ignore: [drafts/]
rules: {dead-link: warning, orphan-note: off}
site: {title: 商店笔记}
lessons: {files: [tips.md], required: [date, conclusion], \
brief_budget: 900, stale_days: 36500, max_lessons: 9}
"""
    write_files(
        release.home,
        {
            ".config/skillmem/config.yml": user,
            "notes/blog/INDEX.md": "# Blog\n",
            "shop/.skillmem.yml": marker + "rules: {dead-link: off, dead-anchor: error}\n",
            "shop/memory/.skillmem.yml": own,
            "shop/memory/links.md": "# Links\n\n[a](gone.md) [b](#nowhere) [[nothing]]\n",
            "shop/memory/drafts/ignored.md": "[a](gone.md)\n",
            "shop/memory/tips.md": "# Tips\n"
            + surface.LESSON.format("Own database", "Use `worker_id` in the path."),
            "shop/memory/LEARNED.md": "# Lessons\n\n## Pin ruff\n\n"
            "- Date: 2020-01-02\n- Conclusion: Pin ruff in `tox.ini`.\n",
        },
    )
    return {"diagnostics": release("lint", at="shop", code=1)["diagnostics"]}


def agents(release):
    """Every tool, connected globally and in a project, and a conversation that has begun."""
    write_files(release.home, OWN_FILES)
    release("init --global")
    release("init --project", at="shop")
    release(
        "write canary.md --from -",
        stdin="# Canary deploys\n\nRoll the canary back with `helm rollback shop`.\n",
    )
    release.learn("cache")
    changed = release("connect --global --hooks --mcp --yes", *TOOLS)["changed"]
    changed += release("connect --project --hooks --mcp --update-mode active --yes", *TOOLS, at="shop")[
        "changed"
    ]
    first = release("status --backups")["backups"]
    release("connect claude --global --update-mode always --yes")
    assert "canary.md" in release.hook("claude", "start", source="startup")
    assert "helm" in release.hook("claude", "prompt", prompt="roll the canary back with helm rollback")
    assert "block" in release.hook("claude", "stop")
    release.hook(
        "claude", "read", tool_name="Read", tool_input={"file_path": str(release.home / GLOBAL / "canary.md")}
    )
    release.run("hook", "gemini", "prompt", stdin="not JSON")
    return {
        "own": OWN_FILES,
        "changed": changed,
        "connections": [each["id"] for each in first],
        "backups": release("status --backups")["backups"],
        "global": release("status --global"),
        "project": release("status --project", at="shop"),
    }


def sync(release):
    """Two notebooks share a remote. The global one has a conflict, and both have unsent work."""
    home, root, shop = release.home, release.home / GLOBAL, release.home / "shop/memory"
    release.git("init --bare --template= --initial-branch=main remote.git")
    release.git("init --template= --initial-branch=main shop")
    write_files(
        home,
        {
            ".claude/CLAUDE.md": "Answer briefly.\n",
            ".claude/rules/edited.md": "Use tabs.\n",
            ".claude/rules/deleted.md": "Use vim.\n",
            "shop/.skillmem.yml": "dir: memory\n",
        },
    )
    write_files(
        root,
        {
            "INDEX.md": "# Memory\n",
            "day.md": "# Mondays\n",
            "gone.md": "# Gone\n",
            "unsent.md": "# Unsent\n",
            "发布.md": "# 发布\r\n\r\n一\r\n\r\n二\r\n\r\n三\r\n",
        },
    )
    ids = {name: release.learn(name) for name in ("pin", "cache")}
    release("sync --collect --remote", home / "remote.git")
    release("sync --project --remote", home / "remote.git", at="shop")
    write_files(shop, {"day.md": "# Tuesdays\n"})
    (shop / "gone.md").unlink()
    release("lesson retire", ids["pin"], at="shop")
    release("sync", at="shop")
    write_files(root, {"day.md": "# Thursdays\n"})
    release("sync", code=3)
    copies = {Path(path).name: path for path in read_files(root) if path.startswith("claude-code/")}
    write_files(
        root, {"发布.md": "# 发布\r\n\r\n壹\r\n\r\n二\r\n\r\n三\r\n", copies["edited.md"]: "Use spaces.\n"}
    )
    (root / copies["deleted.md"]).unlink()
    write_files(shop, {"发布.md": "# 发布\r\n\r\n一\r\n\r\n二\r\n\r\n叁\r\n"})
    (shop / "unsent.md").unlink()
    return {"ids": ids, "copies": copies}


def site(release):
    """Only the list is kept of the site: its files are large, and the tests put stand-ins in their place."""
    write_files(release.home / "notes", surface.NOTES)
    release("build notes --out site")
    files = {path: text for path, text in release.files().items() if path.startswith(("notes/", "site/."))}
    return {"routes": [path for path in read_files(release.home / "site") if path[0] != "."], "files": files}


def public(release):
    script = Path(__file__).with_name("api_surface.py")
    return {
        "api": json.loads(subprocess.check_output([release.python, "-P", script], cwd=release.home)),
        "options": surface.options(release.run),
        "commands": surface.command_facts(release.run, release.home, release.name),
        "mcp": surface.mcp_facts([release.program], release.home / "mcp"),
        "files": {},
    }


class Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


Dumper.add_representer(str, Dumper.represent_str)


def record(name, program, scenario):
    with tempfile.TemporaryDirectory() as folder:
        release = Release(name, program, Path(folder).resolve())
        stored = scenario(release)
        stored.setdefault("files", release.files())
    values = placeholders(release.home, program)
    stored = map_strings(stored, lambda text: neutral(text, values))
    text = yaml.dump(stored, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=200)
    header = f"# Written by the release {name}, through the scenario `{scenario.__name__}`. Do not edit.\n"
    DATA[name].mkdir(exist_ok=True)
    (DATA[name] / f"{scenario.__name__}.yml").write_text(header + text, encoding="utf-8")


SCENARIOS = {
    FIRST: (history, journal, lessons, shapes, settings, agents, sync, site, public),
    SECOND: (journal, lessons, agents, sync, site, public, *scenarios_ec2a02e.SCENARIOS),
}

if __name__ == "__main__":
    name, program, *wanted = sys.argv[1:]
    for scenario in SCENARIOS[name]:
        if scenario.__name__ in wanted or not wanted:
            record(name, Path(program).absolute(), scenario)
