"""The plugins under Node, with the real skillmem behind them. `integration/` runs them in their tools."""

import json
import shutil
import subprocess

import pytest

from skillmem.agents.receipts import read_receipts
from skillmem.resources import template

NODE = shutil.which("node")
pytestmark = pytest.mark.skipif(NODE is None, reason="Node is not on PATH")

OPENCLAW = """
import plugin from "./plugin.mjs";
const on = {}, ctx = { sessionId: "s1", sessionKey: "agent:main:main", workspaceDir: process.cwd() };
plugin.register({ on: (name, handler) => (on[name] = handler) });
const ask = () => on.before_prompt_build({ prompt: "rotate the walrus certificate" }, ctx);
const answers = [await ask(), await ask()];
await on.after_compaction({}, { sessionKey: ctx.sessionKey });
console.log(JSON.stringify([...answers, await ask(), await on.before_agent_finalize({}, ctx)]));
"""
OPENCODE = """
import { Skillmem } from "./plugin.mjs";
const on = await Skillmem({ directory: process.cwd() }), input = { sessionID: "s1" };
const ask = async () => {
  const output = { parts: [{ type: "text", text: "rotate the walrus certificate" }], system: [] };
  await on["chat.message"](input, output);
  await on["experimental.chat.system.transform"](input, output);
  return output;
};
const answers = [await ask(), await ask()];
await on.event({ event: { type: "session.compacted", properties: input } });
console.log(JSON.stringify([...answers, await ask()]));
"""
OPENCODE_TURN = """
import { Skillmem } from "./plugin.mjs";
const sent = [], client = { session: { promptAsync: async ({ body }) => void sent.push(body.agent) } };
const on = await Skillmem({ client, directory: process.cwd() }), input = { sessionID: "s1", agent: "plan" };
const tell = (type) => on.event({ event: { type, properties: { sessionID: "s1" } } });
const counts = [];
for (const events of [["session.error", "session.idle"], ["session.idle"]]) {
  await on["chat.message"](input, { parts: [] });
  for (const type of events) await tell(type);
  counts.push(sent.length);
}
console.log(JSON.stringify([counts, sent]));
"""
OPENCODE_TOOLS = """
import { Skillmem } from "./plugin.mjs";
const on = await Skillmem({ directory: process.cwd() });
const use = async (tool, args, exit) => {
  const result = { output: OUTPUT, metadata: { exit } };
  await on["tool.execute.after"]({ tool, args, sessionID: "s1" }, result);
  return result.output;
};
const run = (exit) => use("bash", { command: "pip install requests" }, exit);
console.log(JSON.stringify([await run(0), await run(1), await use("edit", { filePath: "billing/tax.py" })]));
"""
OPENCLAW_TOOLS = """
import plugin from "./plugin.mjs";
const on = {}, ctx = { sessionId: "s1", workspaceDir: process.cwd() };
const registerAgentToolResultMiddleware = (handler) => (on.result = handler);
plugin.register({ on: (name, handler) => (on[name] = handler), registerAgentToolResultMiddleware });
await on.before_prompt_build({ prompt: "" }, ctx);
const use = async (toolName, args, exitCode) => {
  const result = { content: [{ type: "text", text: OUTPUT }], details: { aggregated: OUTPUT, exitCode } };
  const answer = await on.result({ toolName, args, result }, { sessionId: "s1" });
  return (answer?.result ?? result).content.map(({ text }) => text).join("");
};
const run = (exit) => use("exec", { command: "pip install requests" }, exit);
console.log(JSON.stringify([await run(0), await run(1), await use("edit", { path: "billing/tax.py" })]));
"""


def run(make, plugin, script, program="skillmem"):
    source = template(f"plugins/{plugin}").replace('["skillmem"]', json.dumps([program]))
    folder = make({"plugin.mjs": source, "main.mjs": script}, "plugin")
    return json.loads(subprocess.run([NODE, folder / "main.mjs"], check=True, capture_output=True).stdout)


def test_openclaw_is_given_a_passage_once_and_keeps_it_in_view(make, root):
    *turns, finalize = run(make, "openclaw/index.js", OPENCLAW)
    places = [[key for key, text in turn.items() if "rotate-walrus" in text] for turn in turns]
    assert places == [["prependContext"], ["appendSystemContext"], ["prependContext"]]
    assert all("[Lessons](LEARNED.md)" in turn["appendSystemContext"] for turn in turns)
    assert finalize is None


def test_opencode_is_given_a_passage_again_only_after_compaction(make, root):
    turns = run(make, "opencode/skillmem.js", OPENCODE)
    assert ["rotate-walrus" in turn["parts"][0]["text"] for turn in turns] == [True, False, True]
    assert [len(turn["system"]) for turn in turns] == [1, 1, 1]


def test_opencodes_request_for_a_lesson_keeps_the_mode_and_waits_for_a_turn_that_was_not_cancelled(
    make, root, cli
):
    cli("connect", "opencode", "--update-mode", "always", "--yes")
    assert run(make, "opencode/skillmem.js", OPENCODE_TURN) == [[0, 1], ["plan"]]


@pytest.mark.parametrize(
    ("plugin", "script"),
    [("opencode/skillmem.js", OPENCODE_TOOLS), ("openclaw/index.js", OPENCLAW_TOOLS)],
    ids=["opencode", "openclaw"],
)
def test_what_bears_on_a_failure_or_a_file_follows_the_tools_own_result(make, root, plugin, script):
    error = "error: externally-managed-environment"
    notes = {
        "pip.md": f"# pip install\n\nWhen pip install says `{error}`, use a venv.\n",
        "tax.md": "---\npaths: [billing/*.py]\n---\n# Tax\n\nRound half to even.\n",
    }
    make(notes, root)
    make({".git/HEAD": "", "billing/tax.py": ""}, "cwd")
    passed, failed, edited = run(make, plugin, script.replace("OUTPUT", json.dumps(error)))
    assert passed == error
    assert failed.startswith(error) and "use a venv" in failed
    assert edited.startswith(error) and "half to even" in edited


def test_without_skillmem_the_prompt_is_left_as_it_is(make, root):
    assert run(make, "openclaw/index.js", OPENCLAW, "/missing/skillmem") == [{}, {}, {}, None]
    untouched = {"parts": [{"type": "text", "text": "rotate the walrus certificate"}], "system": []}
    assert run(make, "opencode/skillmem.js", OPENCODE, "/missing/skillmem") == [untouched] * 3
    assert read_receipts() == []
