"""`COMMAND --json` and its function in `skillmem.api` give the same JSON and leave the same notes.

A new command needs a line in `CASES`, and so does a new function.
"""

import inspect
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from skillmem import api
from skillmem.cli.group import skillmem
from skillmem.cli.main import run

LESSON = "Pin ruff", "CI broke.", "Pin ruff with == in `tox.ini`.", "Run 4."
PROJECT = {
    ".skillmem.yml": "dir: memory\n",
    "src/walrus.py": "",
    "memory/INDEX.md": "# Memory\n\n- [Walrus](walrus.md)\n- [Held back](gone.md)\n",
    "memory/walrus.md": "# Walrus certificate\n\nRotate the walrus certificate in `src/walrus.py`.\n",
    "memory/运维/orphan.md": "# 孤儿\r\n",
    "memory/other.md": "# Other\n",
    "base.md": "- [A](a.md)\n",
    "ours.md": "- [A](a.md)\n- [B](b.md)\n",
    "theirs.md": "- [A](a.md)\n- [C](c.md)\n",
}
GLOBAL = {
    ".claude/CLAUDE.md": "Answer briefly.\n",
    ".config/skillmem/memory/mine.md": "# My walrus\n\nRotate my own walrus certificate each May.\n",
}

# A command line, and the call that must equal it. They run in order, in a project with a baseline and a
# global notebook. `both` is the two notebooks, `one` the project's and `mine` the global one.
CASES = """
init --project --team --dry-run         | init(project=True, team=True, dry_run=True)
init --global                           | init(mine)
init                                    | init()
lint --write-baseline                   | lint(one, write_baseline=True)
append INDEX.md --content '[N](new.md)' | append(both, "INDEX.md", "[N](new.md)")
lint                                    | lint(one)
lint --no-baseline --statistics         | lint(one, baseline=False, statistics=True)
lint --fix --unlink-dead --dry-run      | lint(one, fix=True, unlink_dead=True, dry_run=True)
build                                   | build(one)
rule                                    | list_rules()
rule dead-link                          | explain_rule("dead-link")
list --usage                            | list_notes(both, usage=True)
show mine.md                            | read_note(both, "mine.md")
search walrus                           | search(both, "walrus")
recall --explain rotate the walrus      | recall(both, "rotate the walrus", explain=True)
recall --file src/walrus.py             | recall(both, files=["src/walrus.py"])
embed --remove                          | embed(one, remove=True)
write mine.md --content '# New'         | write(both, "mine.md", "# New")
edit mine.md                            | edit(both, "mine.md", lambda file: file.write_text("# Edited"))
move mine.md new.md --version {version} | move(both, "mine.md", "new.md", version="{version}")
delete new.md --version {version}       | delete(both, "new.md", version="{version}")
undo --list                             | list_operations(one)
undo                                    | undo(one)
index add other.md                      | add_to_index(one, "other.md")
revert {operation}                      | revert(one, "{operation}")
index build                             | build_index(one)
index split                             | split_index(one)
note confirm walrus.md                  | confirm_note(both, "walrus.md")
note merge 运维/orphan.md --into other.md | merge_notes(both, "运维/orphan.md", into="other.md")
note retire other.md --by walrus.md     | retire_note(both, "other.md", by="walrus.md")
backup snapshot                         | snapshot(one)
backup list INDEX.md                    | list_backups(one, "INDEX.md")
backup show INDEX.md {backups}          | read_backup(one, "INDEX.md", "{backups}")
backup diff INDEX.md {backups}          | diff_backup(one, "INDEX.md", "{backups}")
backup restore INDEX.md {backups}       | restore(one, "INDEX.md", "{backups}")
backup prune --keep-days 0 --dry-run    | prune(one, keep_days=0, dry_run=True)
learn --nothing-new                     | log_nothing_new(both)
learn --global {lesson}                 | learn(mine, **lesson)
lesson show {id}                        | read_lesson(both, "{id}")
lesson confirm {id} --evidence Run9     | confirm_lesson(both, "{id}", evidence="Run9")
lesson set {id} --confidence high       | set_lesson(both, "{id}", confidence="high")
brief                                   | brief(both)
lesson retire {id}                      | retire_lesson(both, "{id}")
learn {lesson}                          | learn(both, **lesson)
learn {lesson} --force                  | learn(both, **lesson, force=True)
lesson list                             | list_lessons(both)
review                                  | review(one)
lesson fold                             | fold_lessons(one)
instructions --update-mode active       | instructions(one, update_mode="active")
instructions --agent-skill              | instructions()
connect claude --hooks --yes            | connect(one, ["claude"], hooks=True)
status codex                            | status(one, ["codex"])
status --backups                        | list_agent_backups()
disconnect claude --yes                 | disconnect(one, ["claude"])
verify                                  | verify(one)
verify claude --answer wrong            | verify(one, ["claude"], answer="wrong")
merge --install                         | install_merge_driver(one)
merge base.md ours.md theirs.md INDEX.md | merge("base.md", "ours.md", "theirs.md", "INDEX.md")
collect --dry-run                       | collect(mine, dry_run=True)
sync --collect --remote ../remote.git   | sync(one, collect_into=mine, remote="../remote.git")
"""
CASES = [tuple(map(str.strip, line.split(" | "))) for line in CASES.strip().splitlines()]
PROTOCOLS = {"hook", "mcp"}
"""They speak an agent's protocol, and have no `--json`."""
WITHOUT_COMMAND = {"find_notebook", "find_notebooks", "to_json", "replace_text", "fix", "write_baseline"}
"""`replace_text` is the MCP tool `edit`. The last two are steps of `lint`."""


def leaves(command, words=()):
    if not isinstance(command, click.Group):
        yield " ".join(words), command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        yield from leaves(command.get_command(context, name), (*words, name))


def test_every_command_and_every_function_has_a_case():
    commands, cases = dict(leaves(skillmem)), [*CASES, ("serve", "serve(one)")]
    untested = {name for name in commands if not any(f"{line} ".startswith(f"{name} ") for line, _ in cases)}
    without_json = {
        name for name, each in commands.items() if all("--json" not in p.opts for p in each.params)
    }
    assert untested == without_json == PROTOCOLS
    functions = {name for name in api.__all__ if inspect.isfunction(getattr(api, name))}
    assert functions - {call.partition("(")[0] for _, call in cases} == WITHOUT_COMMAND


def test_no_command_prints_json_of_its_own():
    commands = Path(api.__file__).parents[1] / "cli/commands"
    own = re.compile(r"print_json|import json\b")
    assert [file.name for file in commands.glob("*.py") if own.search(file.read_text("utf-8"))] == []


def outcome(answer, *roots):
    """The answer and the notes, less what comes from chance or the clock."""
    varying = ["operation", "backup", *(["version"] if answer.get("path") == "LEARNED.runs.md" else [])]
    answer = answer | {name: bool(answer[name]) for name in varying if name in answer}
    files = (file for root in roots for file in root.rglob("*.md") if ".skillmem" not in file.parts)
    notes = {
        str(f): f.name in ("skillmem-check.md", "LEARNED.runs.md") or f.read_text("utf-8") for f in files
    }
    text = json.dumps([answer, notes], indent=1, sort_keys=True)
    return re.sub(r"\b[0-9a-f]{8}\b", "", text)  # `collect` marks each copy with a random claim.


@pytest.mark.posix("sh as the editor")
def test_each_function_answers_as_its_command(make, git, home, tmp_path, monkeypatch, capsys):
    make(GLOBAL, "home")
    shop, saved = make(PROJECT, "home/shop"), tmp_path / "saved"
    git(shop, "init")
    git(home, "init", "--bare", "remote.git")
    monkeypatch.chdir(shop)
    monkeypatch.setenv("EDITOR", """sh -c 'printf "# Edited" > "$0"'""")
    one, mine = both = api.find_notebooks()
    lesson = dict(zip(("title", "context", "conclusion", "evidence"), LESSON, strict=True))
    names = {name: getattr(api, name) for name in api.__all__}
    names |= {"both": both, "one": one, "mine": mine, "lesson": lesson}
    values = {"lesson": shlex.join(f"--{name}={text}" for name, text in lesson.items())}
    for line, call in CASES:
        shutil.copytree(home, saved, symlinks=True)
        expected = outcome(api.to_json(eval(call.format(**values), names)), one, mine)
        shutil.rmtree(home)
        saved.rename(home)
        monkeypatch.chdir(shop)
        run([*shlex.split(line.format(**values)), "--json"])
        answer = json.loads(capsys.readouterr().out)
        assert outcome(answer, one, mine) == expected, line
        values |= {name: answer[name] for name in ("id", "version", "operation") if answer.get(name)}
        if answer.get("backups"):
            values["backups"] = answer["backups"][-1]["id"]


def test_serve(make):
    root = make({"INDEX.md": "# Memory\n"})
    with api.serve(root, port=0) as served:
        expected = api.to_json(served)
    command = [sys.executable, "-m", "skillmem", "serve", root, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        printed = "".join(process.stdout.readline() for _ in range(len(expected) + 2))
        process.terminate()
    answer = json.loads(printed)
    for each in (answer, expected):
        each["url"] = re.sub(r":\d+", "", each["url"])
    assert answer == expected
