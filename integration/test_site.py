"""What the site says of a tool is what that tool gets and does."""

import json
import re
import subprocess
from html import unescape
from urllib.request import ProxyHandler, build_opener

from integration.user import INDEX_LINE, connect
from skillmem.agents.tools import TOOLS


def test_overview_shows_what_arrives_and_changes_names_the_tool_that_wrote(machine):
    root = connect(machine, "--global", "--hooks")
    with (root / "INDEX.md").open("a", encoding="utf-8") as index:
        index.write("".join(f"- Line {number} of an index that is too long.\n" for number in range(300)))
    # Codex lets a command write only in the project.
    own = machine.project / "notes"
    machine.write(own / "INDEX.md", "# Notes\n")
    # Copilot asks a person about any path outside the project, a program's too.
    program = "skillmem" if machine.tool == "copilot" else machine.programs / "skillmem"
    write = machine.calls.run(f"{program} write new.md --content Hello --dir {own}")
    first, *_ = machine.ask("Carry on.", *machine.calls.consent, calls=[write])
    title = TOOLS[machine.tool].title
    shown = re.search(
        f"<summary>[^<]*{title}.*?<code[^>]*>(.*?)</code>", page(machine, root, "overview"), re.S
    )
    text = unescape(shown[1]).strip()
    assert INDEX_LINE in text and "Cut to fit" in text
    text = text.replace("<", "&lt;").replace(">", "&gt;") if machine.tool == "gemini" else text
    assert json.dumps(text, ensure_ascii=False)[1:-1] in first
    assert f"<b>{title}</b> <span>write new.md" in page(machine, own, "changes")


def page(machine, root, name):
    with machine.running(
        "skillmem", "serve", str(root), "--port", "0", "--json", stdout=subprocess.PIPE
    ) as server:
        url = next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+/", line)))
        with build_opener(ProxyHandler({})).open(f"{url}{name}.html") as reply:
            return reply.read().decode()
