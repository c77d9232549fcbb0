"""What a script or an agent can rely on in the command line, the MCP server and the site, one fact a line.

`record.py` asks the release for these facts, and `test_surface.py` asks today's program.
"""

import json
import re
import shlex
import subprocess
from hashlib import sha256

from tests.release.stored import FIRST, read_files, write_files

LESSON = """
## {}

- Date: 2020-03-14
- Context: The booking suite failed about one run in ten under xdist.
- Conclusion: {}
- Evidence: `tests/conftest.py`; 200 clean runs afterwards.
- Confidence: low
"""
NOTES = {
    "INDEX.md": "# Memory\n\n- [Deploy](ops/deploy.md)\n- [发布](运维/发布.md)\n- [Lessons](LEARNED.md)\n",
    "ops/deploy.md": "---\ntags: [ops]\n---\n# Canary deploys\n\n"
    "Roll the canary back with `helm rollback shop`.\n\n"
    "![Plan](plan.svg) [Script](run.sh) [Hosts](hosts.csv)\n",
    "ops/plan.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>\n',
    "ops/run.sh": "make deploy\n",
    "ops/hosts.csv": "name\nweb\n",
    "运维/发布.md": "# 灰度发布\n\n发布之前先备份数据库。\n",
    "~odd name.md": "# Odd\n",
    "old.md": "# Old\n\n[Gone](gone.md) [Deploy](deploy.md)\n",
    "LEARNED.md": "# Lessons\n"
    + LESSON.format("Give each worker a database", "Build the SQLite path from `worker_id`.")
    + LESSON.format("Flaky tests", "Be careful."),
}
LEARN = "'Pin ruff' --context 'CI broke.' --conclusion 'Pin ruff with == in tox.ini.' --evidence 'Run 4.'"

# Each runs with --json, in this order. VERSION is that of the note named first; the other capitals are ids.
COMMANDS = f"""
init --project
lint
lint --fix
rule
rule dead-link
build --out ../site
list --search canary
show ops/deploy.md
search canary --top 2
recall 'roll the canary back with helm rollback'
write new.md --from - --dry-run
write new.md --from -
append new.md --from -
edit new.md
move new.md ops/new.md --version VERSION
index add old.md
backup snapshot
delete ops/new.md --version VERSION
backup list ops/new.md
backup show ops/new.md BACKUP
backup diff ops/new.md BACKUP
backup restore ops/new.md BACKUP
undo --list
undo
backup prune --keep-days 0 --keep-versions 1
learn {LEARN}
lesson confirm LESSON --evidence 'Run 9.'
lesson set LESSON --confidence high
lesson list
brief
review
lesson retire LESSON --reason 'Now in the lock file.'
learn --nothing-new
instructions
instructions --agent-skill
connect claude codex --hooks --mcp --yes
status claude
status --backups
verify claude
verify claude --answer wrong
verify --cancel
disconnect claude codex --yes
collect --project
sync --remote ../remote.git
embed --remove
show missing.md
show ../outside.md
write old.md --from - --version {"0" * 64}
list --no-such-flag
build --out .
"""
# The second release added these. They come last, so that one run serves for both releases.
ADDED_COMMANDS = """
append old.md --content '[Lost](lost.md)'
lint --statistics
lint --fix --unlink-dead --dry-run
lint --write-baseline
lint --strict
lint --no-baseline --no-cache
index build
list --usage
recall --explain 'roll the canary back with helm rollback'
recall --file memory/ops/run.sh
recall --error 'helm rollback shop'
lesson show LESSON
init --project --team
learn Tiles --context 'A slow map.' --conclusion 'Run `tiles warm`.' --evidence 'Run 5.' --paths map/**
lesson fold
sync --allow-deletes --dry-run
"""


def json_facts(value, path):
    """Each field, and its type where it has a value."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{path}.{key}"
            yield from json_facts(each, f"{path}.{key}")
    elif isinstance(value, list):
        yield f"{path} is a list"
        for each in value:
            yield from json_facts(each, f"{path}[]")
    elif value is not None:
        yield f"{path} is {({bool: 'a boolean', str: 'a string'}).get(type(value), 'a number')}"


def command_facts(run, home, release):
    """For each command line, its exit code, its JSON fields and its error's code."""
    shop, facts, ids = home / "shop", {}, {}
    write_files(shop / "memory", NOTES)
    write_files(home, {"shop/CLAUDE.md": "# Shop\n\nAnswer briefly.\n"})
    subprocess.run(["git", "init", "--quiet", "--bare", home / "remote.git"], check=True)
    for line in filter(None, (COMMANDS + ("" if release == FIRST else ADDED_COMMANDS)).splitlines()):
        words = shlex.split(line)
        if "VERSION" in words:
            ids["VERSION"] = sha256((shop / "memory" / words[1]).read_bytes()).hexdigest()
        words = [ids.get(word, word) for word in words]
        done = run(*words, "--json", cwd=shop, stdin="# New\n", env={"EDITOR": "sed -i s/New/Newer/"})
        answer = done.json
        found = {f"exits {done.code}", *json_facts(answer, "")}
        if "error" in answer:
            found.add(f"fails with {answer['error']['code']}")
        elif line == "rule":
            found |= {f"lists {rule['name']}" for rule in answer["rules"]}
        elif words[0] == "build":
            found |= {f"writes {route}" for route in read_files(home / "site") if is_permanent(route)}
        elif words[:2] == ["backup", "list"]:
            ids["BACKUP"] = answer["backups"][0]["id"]
        elif words[0] == "learn":
            ids.setdefault("LESSON", answer["id"])
        facts[line] = sorted(found)
    return facts


def is_permanent(route):
    """People link to pages and attachments. The theme's and the search's own files may change."""
    return route.endswith(".html") or route.startswith(("files/", "text/"))


def options(run, command=""):
    """For each command, the options in its help: `--flag`, or `--option=VALUE`."""
    text = run(*command.split(), "--help").out
    found = {command: []}
    listed = text.partition("\nOptions:")[2]
    for names, value in re.findall(r"^  (-[\w-]+(?:(?:, | / )-[\w-]+)*)(?: (\S+))?", listed, re.M):
        found[command] += [f"{name}={value}" if value else name for name in re.findall(r"-[\w-]+", names)]
    if "COMMAND [ARGS]" in text.splitlines()[0]:
        for name in re.findall(r"^  ([a-z]+)  ", text, re.M):
            found |= options(run, f"{command} {name}".strip())
    return found


def mcp_facts(program, root):
    """The tools, their arguments and the fields of their results, asked for over stdio."""
    write_files(root, NOTES)
    facts, command = set(), [*program, "mcp", "--dir", str(root)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

        def send(**message):
            server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            server.stdin.flush()

        def ask(method, **params):
            send(id=1, method=method, params=params)
            return json.loads(server.stdout.readline())["result"]

        def call(name, **arguments):
            result = ask("tools/call", name=name, arguments=arguments)["structuredContent"]
            facts.update(json_facts(result, f"{name} gives "))
            return result

        client = {"name": "test", "version": "1"}
        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        send(method="notifications/initialized")
        for tool in ask("tools/list")["tools"]:
            name, schema = tool["name"], tool["inputSchema"]
            facts |= {f"{name} exists", f"{name} has readOnlyHint={tool['annotations']['readOnlyHint']}"}
            facts |= {f"{name} takes {argument}" for argument in schema["properties"]}
            facts |= {f"{name} requires {argument}" for argument in schema.get("required", ())}
        call("search", query="canary", top=2)
        call("list", search="canary")
        call("lint")
        call("read", path="missing.md")
        call("write", path="old.md", content="# New\n", version=call("read", path="old.md")["version"])
        lesson = call(
            "learn",
            title="Pin ruff",
            context="CI broke.",
            conclusion="Pin ruff with == in tox.ini.",
            evidence="Run 4.",
            confidence="low",
        )
        call("confirm", id=lesson["id"], evidence="Run 9.")
    return sorted(facts)
