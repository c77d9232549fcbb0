// skillmem plugin for OpenClaw, format 1. It passes each event to `skillmem hook`.
import { execFile } from "node:child_process";

const HOOK = {"program": ["skillmem"], "options": []};
const MAX_CARRIED = 8;
const TOOLS = ["exec", "read", "edit", "write", "apply_patch"];

const isSubagent = (ctx) => ctx.sessionKey?.includes(":subagent:");

// Resolves to {} on any failure, so that a missing skillmem never holds up a prompt.
function hook(name, ctx, fields) {
  return new Promise((resolve) => {
    const [program, ...words] = [...HOOK.program, "hook", "openclaw", name, ...HOOK.options];
    const child = execFile(program, words, { timeout: 7000, windowsHide: true }, (_, stdout) => resolve(stdout));
    const who = { session_id: ctx.sessionId, agent_id: isSubagent(ctx) ? ctx.sessionKey : undefined };
    child.stdin?.on("error", () => {});
    child.stdin?.end(JSON.stringify({ ...who, cwd: ctx.workspaceDir, ...fields }));
  })
    .then(JSON.parse)
    .catch(() => ({}));
}

// OpenClaw keeps nothing that a prompt's hook adds, so what was delivered is carried in the system prompt.
// Whatever is not carried is lost to the agent, as after a clear.
// It loads this file more than once, and sends different events to different copies.
const sessions = (globalThis[Symbol.for("skillmem.sessions")] ??= new Map());

function start(ctx) {
  const started = hook(isSubagent(ctx) ? "subagent" : "start", ctx, { source: "clear" });
  const { sessionId, sessionKey, workspaceDir } = ctx;
  return sessions.set(sessionId, { sessionId, sessionKey, workspaceDir, started, recalled: [] }).get(sessionId);
}

// Some events name a conversation only by its key.
const sessionOf = ({ sessionId, sessionKey }) =>
  sessions.get(sessionId) ?? [...sessions.values()].findLast((one) => sessionKey && one.sessionKey === sessionKey);

export default {
  id: "skillmem",
  register(api) {
    api.on("before_prompt_build", async (event, ctx) => {
      if (ctx.trigger === "heartbeat") return undefined;
      const known = sessions.get(ctx.sessionId);
      const { started, recalled } = known?.recalled.length <= MAX_CARRIED ? known : start(ctx);
      const carried = [(await started).additionalContext, ...recalled].join("");
      const source = ctx.trigger === "cron" ? "schedule_wakeup" : undefined;
      const { additionalContext } = await hook("prompt", ctx, { prompt: event.prompt, source });
      if (additionalContext) recalled.push(additionalContext);
      return { appendSystemContext: carried || undefined, prependContext: additionalContext };
    });
    api.on("before_agent_finalize", async (_, ctx) => {
      if (ctx.trigger === "heartbeat") return undefined;
      const { reason } = await hook("stop", ctx);
      return reason ? { action: "revise", reason } : undefined;
    });
    api.on("after_tool_call", (event, ctx) =>
      hook("read", sessionOf(ctx) ?? ctx, { tool_name: event.toolName, tool_input: event.params }),
      { matcher: ["read", "exec"] });
    api.registerAgentToolResultMiddleware?.(async ({ toolName, args, result }, ctx) => {
      // There is none until the user has let the plugin see conversations.
      const session = sessionOf(ctx);
      if (!session) return undefined;
      const { aggregated, exitCode } = result.details ?? {};
      const fields = { tool_name: toolName, tool_input: args, tool_response: { output: aggregated, exitCode } };
      const names = Number.isInteger(exitCode) ? ["failure", "file"] : ["file"];
      const answers = await Promise.all(names.map((name) => hook(name, session, fields)));
      const added = answers.flatMap(({ additionalContext: text }) => (text ? [{ type: "text", text }] : []));
      return added.length ? { result: { ...result, content: [...result.content, ...added] } } : undefined;
    }, { runtimes: ["openclaw"], matcher: TOOLS });
    api.on("after_compaction", (_, ctx) => void (sessionOf(ctx) && start(sessionOf(ctx))));
    api.on("session_end", (event) => void sessions.delete(event.sessionId));
  },
};
