// skillmem plugin for OpenCode, format 1. It passes each event to `skillmem hook`.
import { execFile } from "node:child_process";

const HOOK = {"program": ["skillmem"], "options": []};
const FILE_TOOLS = ["read", "edit", "multiedit", "write", "apply_patch"];

export const Skillmem = async ({ client, directory }) => {
  const parents = new Map();
  // Resolves to {} on any failure, so that a missing skillmem never holds up a prompt.
  const hook = (name, session, fields) =>
    new Promise((resolve) => {
      const [program, ...words] = [...HOOK.program, "hook", "opencode", name, ...HOOK.options];
      const child = execFile(program, words, { timeout: 7000, windowsHide: true }, (_, stdout) => resolve(stdout));
      const who = parents.has(session) ? { session_id: parents.get(session), agent_id: session } : { session_id: session };
      child.stdin?.on("error", () => {});
      child.stdin?.end(JSON.stringify({ ...who, cwd: directory, ...fields }));
    })
      .then(JSON.parse)
      .catch(() => ({}));

  // The system prompt is built anew for each request, so the start's answer is kept for the session.
  const starts = new Map();
  const start = (session, source) =>
    starts.set(session, hook(parents.has(session) ? "subagent" : "start", session, { source })).get(session);
  // A request that names no agent would take the conversation out of plan mode.
  const turns = new Map();
  const brokenOff = new Set();

  return {
    "chat.message": async ({ sessionID, agent, model, variant }, { message, parts }) => {
      turns.set(sessionID, { agent: message?.agent ?? agent, model: message?.model ?? model, variant });
      brokenOff.delete(sessionID);
      await (starts.get(sessionID) ?? start(sessionID, "startup"));
      const typed = parts.find((part) => part.type === "text" && !part.synthetic);
      if (!typed) return;
      const { additionalContext } = await hook("prompt", sessionID, { prompt: typed.text });
      if (additionalContext) typed.text += `\n\n${additionalContext}`;
    },
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      const { additionalContext } = await (starts.get(sessionID) ?? start(sessionID, "startup"));
      if (additionalContext) system.push(additionalContext);
    },
    "tool.execute.after": async ({ tool, sessionID, args }, result) => {
      const names = tool === "bash" ? ["failure", "file", "read"] : FILE_TOOLS.includes(tool) ? ["file", "read"] : [];
      const exitCode = result?.metadata?.exit;
      const response = { output: result?.output, exitCode, interrupted: exitCode === null };
      const fields = { tool_name: tool, tool_input: args, tool_response: response };
      for (const { additionalContext } of await Promise.all(names.map((name) => hook(name, sessionID, fields)))) {
        if (additionalContext) result.output += `\n\n${additionalContext}`;
      }
    },
    event: async ({ event: { type, properties } }) => {
      const { info, sessionID = info?.sessionID } = properties;
      if (type === "session.created" && info.parentID) parents.set(info.id, info.parentID);
      if (type === "session.compacted") await start(sessionID, "compact");
      if (type === "session.error" || (type === "message.updated" && info.error)) brokenOff.add(sessionID);
      if (type === "session.idle" && !parents.has(sessionID)) {
        const { reason } = await hook("stop", sessionID, brokenOff.has(sessionID) && { status: "aborted" });
        if (!reason || brokenOff.has(sessionID)) return;
        const body = { ...turns.get(sessionID), parts: [{ type: "text", text: reason }] };
        await client.session.promptAsync({ path: { id: sessionID }, body }).catch(() => {});
      }
    },
  };
};
