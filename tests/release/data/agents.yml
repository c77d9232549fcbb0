# Written by the release 2d8b668, through `agents` in ../record.py. Do not edit.
own:
  .claude/CLAUDE.md: "\uFEFF# 我的规则\r\n\r\nAnswer briefly."
  .claude/settings.json: "{\n\t\"model\": \"opus\",\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"true\"}]}]}\n}\n"
  .codex/config.toml: |
    # Mine
    model = "o3"
  .codex/AGENTS.md: ''
  .gemini/settings.json: |
    {
      // Mine
      "hooks": {}
    }
  shop/AGENTS.md: |
    # Shop

    Run `make test`.
  shop/.mcp.json: '{"mcpServers": {"db": {"command": "db-server"}}}'
changed:
- '@HOME@/.claude/CLAUDE.md'
- '@HOME@/.claude/settings.json'
- '@HOME@/.claude.json'
- '@HOME@/.codex/AGENTS.md'
- '@HOME@/.codex/hooks.json'
- '@HOME@/.codex/config.toml'
- '@HOME@/.gemini/GEMINI.md'
- '@HOME@/.gemini/settings.json'
- '@HOME@/.config/opencode/plugins/skillmem.js'
- '@HOME@/.config/opencode/opencode.json'
- '@HOME@/.copilot/copilot-instructions.md'
- '@HOME@/.copilot/hooks/skillmem.json'
- '@HOME@/.copilot/mcp-config.json'
- '@HOME@/.cursor/mcp.json'
- '@HOME@/.codeium/windsurf/memories/global_rules.md'
- '@HOME@/.codeium/windsurf/mcp_config.json'
- '@HOME@/.openclaw/workspace/AGENTS.md'
- '@HOME@/.openclaw/skillmem-plugin/index.js'
- '@HOME@/.openclaw/skillmem-plugin/package.json'
- '@HOME@/.openclaw/skillmem-plugin/openclaw.plugin.json'
- '@HOME@/.openclaw/openclaw.json'
- '@HOME@/.codebuddy/CODEBUDDY.md'
- '@HOME@/.codebuddy/settings.json'
- '@HOME@/.codebuddy/.mcp.json'
- '@HOME@/.workbuddy/mcp.json'
- '@HOME@/shop/AGENTS.md'
- '@HOME@/shop/.claude/settings.json'
- '@HOME@/shop/.mcp.json'
- '@HOME@/shop/.codex/hooks.json'
- '@HOME@/shop/.codex/config.toml'
- '@HOME@/shop/GEMINI.md'
- '@HOME@/shop/.gemini/settings.json'
- '@HOME@/shop/.opencode/plugins/skillmem.js'
- '@HOME@/shop/opencode.json'
- '@HOME@/shop/.github/hooks/skillmem.json'
- '@HOME@/shop/.cursor/mcp.json'
- '@HOME@/shop/.codebuddy/settings.json'
connections:
- 20261226-101940-1527
- 20261226-101938-4c50
backups:
- id: 20261226-101942-d9f6
  time: '2026-12-26T10:19:42.220369+00:00'
  reason: connect claude
  files:
  - '@HOME@/.claude/CLAUDE.md'
- id: 20261226-101940-1527
  time: '2026-12-26T10:19:40.153813+00:00'
  reason: connect claude codex gemini opencode copilot cursor windsurf openclaw codebuddy workbuddy
  files:
  - '@HOME@/shop/AGENTS.md'
  - '@HOME@/shop/.claude/settings.json'
  - '@HOME@/shop/.mcp.json'
  - '@HOME@/shop/.codex/hooks.json'
  - '@HOME@/shop/.codex/config.toml'
  - '@HOME@/shop/GEMINI.md'
  - '@HOME@/shop/.gemini/settings.json'
  - '@HOME@/shop/.opencode/plugins/skillmem.js'
  - '@HOME@/shop/opencode.json'
  - '@HOME@/shop/.github/hooks/skillmem.json'
  - '@HOME@/shop/.cursor/mcp.json'
  - '@HOME@/shop/.codebuddy/settings.json'
- id: 20261226-101938-4c50
  time: '2026-12-26T10:19:38.763138+00:00'
  reason: connect claude codex gemini opencode copilot cursor windsurf openclaw codebuddy workbuddy
  files:
  - '@HOME@/.claude/CLAUDE.md'
  - '@HOME@/.claude/settings.json'
  - '@HOME@/.claude.json'
  - '@HOME@/.codex/AGENTS.md'
  - '@HOME@/.codex/hooks.json'
  - '@HOME@/.codex/config.toml'
  - '@HOME@/.gemini/GEMINI.md'
  - '@HOME@/.gemini/settings.json'
  - '@HOME@/.config/opencode/plugins/skillmem.js'
  - '@HOME@/.config/opencode/opencode.json'
  - '@HOME@/.copilot/copilot-instructions.md'
  - '@HOME@/.copilot/hooks/skillmem.json'
  - '@HOME@/.copilot/mcp-config.json'
  - '@HOME@/.cursor/mcp.json'
  - '@HOME@/.codeium/windsurf/memories/global_rules.md'
  - '@HOME@/.codeium/windsurf/mcp_config.json'
  - '@HOME@/.openclaw/workspace/AGENTS.md'
  - '@HOME@/.openclaw/skillmem-plugin/index.js'
  - '@HOME@/.openclaw/skillmem-plugin/package.json'
  - '@HOME@/.openclaw/skillmem-plugin/openclaw.plugin.json'
  - '@HOME@/.openclaw/openclaw.json'
  - '@HOME@/.codebuddy/CODEBUDDY.md'
  - '@HOME@/.codebuddy/settings.json'
  - '@HOME@/.codebuddy/.mcp.json'
  - '@HOME@/.workbuddy/mcp.json'
global:
  root: '@HOME@/.config/skillmem/memory'
  project: null
  tools:
  - name: claude
    file: '@HOME@/.claude/CLAUDE.md'
    state: configured
    reason: The block is current, in always mode.
    mode: always
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: '2026-12-26T10:19:43.856000+00:00'
  - name: codex
    file: '@HOME@/.codex/AGENTS.md'
    state: configured
    reason: The block is current, in passive mode.
    mode: passive
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: Start Codex, run /hooks and approve each skillmem hook. Until then Codex skips them.
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: gemini
    file: '@HOME@/.gemini/GEMINI.md'
    state: configured
    reason: The block is current, in passive mode.
    mode: passive
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: opencode
    file: '@HOME@/.claude/CLAUDE.md'
    state: configured
    reason: The block is current, in always mode.
    mode: always
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: copilot
    file: '@HOME@/.copilot/copilot-instructions.md'
    state: configured
    reason: The block is current, in passive mode.
    mode: passive
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: cursor
    file: null
    state: not-configured
    reason: It has no known global instruction file. Paste what `skillmem instructions` prints.
    mode: null
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: windsurf
    file: '@HOME@/.codeium/windsurf/memories/global_rules.md'
    state: configured
    reason: The block is current, in passive mode.
    mode: passive
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: openclaw
    file: '@HOME@/.openclaw/workspace/AGENTS.md'
    state: configured
    reason: The block is current, in passive mode.
    mode: passive
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: Run `openclaw config set plugins.entries.skillmem.hooks.allowConversationAccess true` and restart OpenClaw. Until then the hooks never run.
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: codebuddy
    file: '@HOME@/.codebuddy/CODEBUDDY.md'
    state: configured
    reason: The block is current, in passive mode.
    mode: passive
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: workbuddy
    file: null
    state: not-configured
    reason: It has no known global instruction file. Paste what `skillmem instructions` prints.
    mode: null
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  failures:
  - tool: gemini
    time: '2026-12-26T10:19:44.611000+00:00'
    event: prompt
    message: 'The event on stdin is not JSON: Expecting value: line 1 column 1 (char 0).'
project:
  root: '@HOME@/shop/memory'
  project: '@HOME@/shop'
  tools:
  - name: claude
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: codex
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: Start Codex, run /hooks and approve each skillmem hook. Until then Codex skips them.
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: gemini
    file: '@HOME@/shop/GEMINI.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: opencode
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: copilot
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: cursor
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: windsurf
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: openclaw
    file: null
    state: not-configured
    reason: It has no known project instruction file. Paste what `skillmem instructions` prints.
    mode: null
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: codebuddy
    file: '@HOME@/shop/AGENTS.md'
    state: configured
    reason: The block is current, in active mode.
    mode: active
    found: true
    hooks:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    mcp:
      installed: true
      runnable: true
      problem: null
      outdated: false
      step: null
    last_delivery: null
  - name: workbuddy
    file: null
    state: not-configured
    reason: It has no known project instruction file. Paste what `skillmem instructions` prints.
    mode: null
    found: true
    hooks:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    mcp:
      installed: false
      runnable: false
      problem: null
      outdated: false
      step: null
    last_delivery: null
  failures:
  - tool: gemini
    time: '2026-12-26T10:19:44.611000+00:00'
    event: prompt
    message: 'The event on stdin is not JSON: Expecting value: line 1 column 1 (char 0).'
files:
  .claude.json: |
    {
      "mcpServers": {
        "skillmem": {
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ]
        }
      }
    }
  .claude/CLAUDE.md: "\uFEFF# 我的规则\r\n\r\nAnswer briefly.\r\n\r\n<!-- skillmem:memory v=1 scope=global mode=always sha256=@CHECKSUM@ -->\r\n## Memory\r\n\r\nNotes from earlier work are kept in `@HOME@/.config/skillmem/memory`.\r\
    \nBefore a task, read `INDEX.md` there first, then only the notes that are relevant.\r\nThey describe the past: verify anything that may have changed before you rely on it.\r\nStanding rules belong\
    \ in this instruction file. Discoveries belong in the notebook, as lessons.\r\n\r\nBefore working, run `skillmem brief --global` and summarise the lessons in 3 to 5 points.\r\nBefore finishing, record\
    \ a lesson that says what to do next time, with no secret in it:\r\n`skillmem learn \"TITLE\" --context \"...\" --conclusion \"...\" --evidence \"...\" --global`\r\nOr record \"nothing new\": `skillmem\
    \ learn --nothing-new --global`\r\n<!-- /skillmem:memory -->"
  .claude/settings.json: "{\n\t\"model\": \"opus\",\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"true\"}]}, {\"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@\
    \ hook claude stop || exit 0\", \"timeout\": 15}]}], \"SessionStart\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude start || exit 0\", \"timeout\": 15}]}], \"UserPromptSubmit\"\
    : [{\"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude prompt || exit 0\", \"timeout\": 15}]}], \"PostToolUse\": [{\"matcher\": \"Read\", \"hooks\": [{\"type\": \"command\", \"\
    command\": \"@PROGRAM@ hook claude read || exit 0\", \"timeout\": 15}]}]}\n}\n"
  .codebuddy/.mcp.json: |
    {
      "mcpServers": {
        "skillmem": {
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ]
        }
      }
    }
  .codebuddy/CODEBUDDY.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    <!-- /skillmem:memory -->
  .codebuddy/settings.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy start || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "UserPromptSubmit": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy prompt || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "Stop": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy stop || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PostToolUse": [
          {
            "matcher": "Read",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy read || exit 0",
                "timeout": 15
              }
            ]
          }
        ]
      }
    }
  .codeium/windsurf/mcp_config.json: |
    {
      "mcpServers": {
        "skillmem": {
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ]
        }
      }
    }
  .codeium/windsurf/memories/global_rules.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    <!-- /skillmem:memory -->
  .codex/AGENTS.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    <!-- /skillmem:memory -->
  .codex/config.toml: |
    # Mine
    model = "o3"

    [mcp_servers.skillmem]
    command = "@PROGRAM@"
    args = ["mcp"]
  .codex/hooks.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex start || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "UserPromptSubmit": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex prompt || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "Stop": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex stop || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PostToolUse": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex read || exit 0",
                "timeout": 15
              }
            ]
          }
        ]
      }
    }
  .config/opencode/opencode.json: |
    {
      "mcp": {
        "skillmem": {
          "type": "local",
          "command": [
            "@PROGRAM@",
            "mcp"
          ]
        }
      }
    }
  .config/opencode/plugins/skillmem.js: |
    // skillmem plugin for OpenCode, format 1. It passes each event to `skillmem hook`.
    import { execFile } from "node:child_process";

    const HOOK = {"program": ["@PROGRAM@"], "options": []};

    export const Skillmem = async ({ client, directory }) => {
      // Resolves to {} on any failure, so that a missing skillmem never holds up a prompt.
      const hook = (name, session, fields) =>
        new Promise((resolve) => {
          const [program, ...words] = [...HOOK.program, "hook", "opencode", name, ...HOOK.options];
          const child = execFile(program, words, { timeout: 7000 }, (_, stdout) => resolve(stdout));
          child.stdin?.on("error", () => {});
          child.stdin?.end(JSON.stringify({ session_id: session, cwd: directory, ...fields }));
        })
          .then(JSON.parse)
          .catch(() => ({}));

      // The system prompt is built anew for each request, so the start's answer is kept for the session.
      const starts = new Map();
      const start = (session, source) => starts.set(session, hook("start", session, { source })).get(session);
      const subagents = new Set();

      return {
        "chat.message": async ({ sessionID }, { parts }) => {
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
        "tool.execute.after": async ({ tool, sessionID, args }) => {
          if (tool === "read" || tool === "bash") await hook("read", sessionID, { tool_name: tool, tool_input: args });
        },
        event: async ({ event: { type, properties } }) => {
          if (type === "session.created" && properties.info.parentID) subagents.add(properties.info.id);
          if (type === "session.compacted") await start(properties.sessionID, "compact");
          if (type === "session.idle" && !subagents.has(properties.sessionID)) {
            const { reason } = await hook("stop", properties.sessionID);
            const body = { parts: [{ type: "text", text: reason }] };
            if (reason) await client.session.promptAsync({ path: { id: properties.sessionID }, body }).catch(() => {});
          }
        },
      };
    };
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"8dd902170f","time":"2026-12-26T10:19:37.056071+00:00","reason":"write","summary":"write canary.md","steps":[["canary.md",null,"5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20",null,null],["INDEX.md","97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819","972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"b5a7cdafd6","time":"2026-12-26T10:19:37.473331+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.md","steps":[["LEARNED.md","37d55a2809e22b6fc0ab48ea07d7a6a6cde0088b8e63fb28e3a5b4214607a4d3","b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"4ccef4ec29","time":"2026-12-26T10:19:43.207402+00:00","reason":"snapshot","summary":"snapshot","steps":[["INDEX.md","972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86","972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86",420,null],["LEARNED.md","b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567","b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567",420,null],["canary.md","5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20","5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":false}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/37d55a2809e22b6fc0ab48ea07d7a6a6cde0088b8e63fb28e3a5b4214607a4d3: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->
  .config/skillmem/memory/.skillmem/objects/5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20: |
    # Canary deploys

    Roll the canary back with `helm rollback shop`.
  .config/skillmem/memory/.skillmem/objects/972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
    - [Canary deploys](canary.md)
  .config/skillmem/memory/.skillmem/objects/97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
  .config/skillmem/memory/.skillmem/objects/b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  .config/skillmem/memory/INDEX.md: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
    - [Canary deploys](canary.md)
  .config/skillmem/memory/LEARNED.md: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  .config/skillmem/memory/canary.md: |
    # Canary deploys

    Roll the canary back with `helm rollback shop`.
  .copilot/copilot-instructions.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    <!-- /skillmem:memory -->
  .copilot/hooks/skillmem.json: |
    {
      "version": 1,
      "hooks": {
        "sessionStart": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot start || exit 0",
            "timeoutSec": 15
          }
        ],
        "preCompact": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot start || exit 0",
            "timeoutSec": 15
          }
        ],
        "userPromptSubmitted": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot prompt || exit 0",
            "timeoutSec": 15
          }
        ],
        "agentStop": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot stop || exit 0",
            "timeoutSec": 15
          }
        ],
        "postToolUse": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot read || exit 0",
            "timeoutSec": 15
          }
        ]
      }
    }
  .copilot/mcp-config.json: |
    {
      "mcpServers": {
        "skillmem": {
          "type": "local",
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ],
          "tools": [
            "*"
          ]
        }
      }
    }
  .cursor/mcp.json: |
    {
      "mcpServers": {
        "skillmem": {
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ]
        }
      }
    }
  .gemini/GEMINI.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    <!-- /skillmem:memory -->
  .gemini/settings.json: |
    {
      // Mine
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini start || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "PreCompress": [
          {
            "matcher": "manual",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini start || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "BeforeAgent": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini prompt || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "AfterAgent": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini stop || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "AfterTool": [
          {
            "matcher": "read_file",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini read || exit 0",
                "timeout": 15000
              }
            ]
          }
        ]
      },
      "mcpServers": {
        "skillmem": {
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ]
        }
      }
    }
  .local/state/skillmem/agent-files/20261226-101938-4c50/0: "\uFEFF# 我的规则\r\n\r\nAnswer briefly."
  .local/state/skillmem/agent-files/20261226-101938-4c50/1: "{\n\t\"model\": \"opus\",\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"true\"}]}]}\n}\n"
  .local/state/skillmem/agent-files/20261226-101938-4c50/3: ''
  .local/state/skillmem/agent-files/20261226-101938-4c50/5: |
    # Mine
    model = "o3"
  .local/state/skillmem/agent-files/20261226-101938-4c50/7: |
    {
      // Mine
      "hooks": {}
    }
  .local/state/skillmem/agent-files/20261226-101938-4c50/backup.json: |-
    {
      "version": 1,
      "time": "2026-12-26T10:19:38.763138+00:00",
      "reason": "connect claude codex gemini opencode copilot cursor windsurf openclaw codebuddy workbuddy",
      "files": [
        {
          "file": "@HOME@/.claude/CLAUDE.md",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "ca7c2620f5f759634d544d353d241b6d1dbae491f50f18870de356cd84106945"
        },
        {
          "file": "@HOME@/.claude/settings.json",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "82bfde39096655587eb823e6cb611e3e22eb1807118ebee5f286af79368905b6"
        },
        {
          "file": "@HOME@/.claude.json",
          "mode": null,
          "folders": [],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codex/AGENTS.md",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codex/hooks.json",
          "mode": null,
          "folders": [],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codex/config.toml",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "66efc0614c554aab30cd7133bef2872c532ebd8ef1f9f45995043ba7a6a65693"
        },
        {
          "file": "@HOME@/.gemini/GEMINI.md",
          "mode": null,
          "folders": [],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.gemini/settings.json",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "3d08c4db8674ac0a7a5e066967076679ee2bfb5823f8a60410960149885cc149"
        },
        {
          "file": "@HOME@/.config/opencode/plugins/skillmem.js",
          "mode": null,
          "folders": [
            "@HOME@/.config/opencode/plugins",
            "@HOME@/.config/opencode"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.config/opencode/opencode.json",
          "mode": null,
          "folders": [
            "@HOME@/.config/opencode"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.copilot/copilot-instructions.md",
          "mode": null,
          "folders": [
            "@HOME@/.copilot"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.copilot/hooks/skillmem.json",
          "mode": null,
          "folders": [
            "@HOME@/.copilot/hooks",
            "@HOME@/.copilot"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.copilot/mcp-config.json",
          "mode": null,
          "folders": [
            "@HOME@/.copilot"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.cursor/mcp.json",
          "mode": null,
          "folders": [
            "@HOME@/.cursor"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codeium/windsurf/memories/global_rules.md",
          "mode": null,
          "folders": [
            "@HOME@/.codeium/windsurf/memories",
            "@HOME@/.codeium/windsurf",
            "@HOME@/.codeium"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codeium/windsurf/mcp_config.json",
          "mode": null,
          "folders": [
            "@HOME@/.codeium/windsurf",
            "@HOME@/.codeium"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.openclaw/workspace/AGENTS.md",
          "mode": null,
          "folders": [
            "@HOME@/.openclaw/workspace",
            "@HOME@/.openclaw"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.openclaw/skillmem-plugin/index.js",
          "mode": null,
          "folders": [
            "@HOME@/.openclaw/skillmem-plugin",
            "@HOME@/.openclaw"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.openclaw/skillmem-plugin/package.json",
          "mode": null,
          "folders": [
            "@HOME@/.openclaw/skillmem-plugin",
            "@HOME@/.openclaw"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.openclaw/skillmem-plugin/openclaw.plugin.json",
          "mode": null,
          "folders": [
            "@HOME@/.openclaw/skillmem-plugin",
            "@HOME@/.openclaw"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.openclaw/openclaw.json",
          "mode": null,
          "folders": [
            "@HOME@/.openclaw"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codebuddy/CODEBUDDY.md",
          "mode": null,
          "folders": [
            "@HOME@/.codebuddy"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codebuddy/settings.json",
          "mode": null,
          "folders": [
            "@HOME@/.codebuddy"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.codebuddy/.mcp.json",
          "mode": null,
          "folders": [
            "@HOME@/.codebuddy"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/.workbuddy/mcp.json",
          "mode": null,
          "folders": [
            "@HOME@/.workbuddy"
          ],
          "bare_before": null,
          "bare_after": "absent"
        }
      ]
    }
  .local/state/skillmem/agent-files/20261226-101940-1527/0: |
    # Shop

    Run `make test`.
  .local/state/skillmem/agent-files/20261226-101940-1527/2: '{"mcpServers": {"db": {"command": "db-server"}}}'
  .local/state/skillmem/agent-files/20261226-101940-1527/backup.json: |-
    {
      "version": 1,
      "time": "2026-12-26T10:19:40.153813+00:00",
      "reason": "connect claude codex gemini opencode copilot cursor windsurf openclaw codebuddy workbuddy",
      "files": [
        {
          "file": "@HOME@/shop/AGENTS.md",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "420226243da14f083d649da61cac1dcb8be49f132583b4ed5c270942379bd768"
        },
        {
          "file": "@HOME@/shop/.claude/settings.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.claude"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.mcp.json",
          "mode": 420,
          "folders": [],
          "bare_before": null,
          "bare_after": "f61919c3fd4010a7326f78019ba149e3a6d3178b0e563212b9b7a8b58d6662bd"
        },
        {
          "file": "@HOME@/shop/.codex/hooks.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.codex"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.codex/config.toml",
          "mode": null,
          "folders": [
            "@HOME@/shop/.codex"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/GEMINI.md",
          "mode": null,
          "folders": [],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.gemini/settings.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.gemini"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.opencode/plugins/skillmem.js",
          "mode": null,
          "folders": [
            "@HOME@/shop/.opencode/plugins",
            "@HOME@/shop/.opencode"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/opencode.json",
          "mode": null,
          "folders": [],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.github/hooks/skillmem.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.github/hooks",
            "@HOME@/shop/.github"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.cursor/mcp.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.cursor"
          ],
          "bare_before": null,
          "bare_after": "absent"
        },
        {
          "file": "@HOME@/shop/.codebuddy/settings.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.codebuddy"
          ],
          "bare_before": null,
          "bare_after": "absent"
        }
      ]
    }
  .local/state/skillmem/agent-files/20261226-101942-d9f6/0: "\uFEFF# 我的规则\r\n\r\nAnswer briefly.\r\n\r\n<!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->\r\n## Memory\r\n\r\nNotes\
    \ from earlier work are kept in `@HOME@/.config/skillmem/memory`.\r\nBefore a task, read `INDEX.md` there first, then only the notes that are relevant.\r\nThey describe the past: verify anything that\
    \ may have changed before you rely on it.\r\nStanding rules belong in this instruction file. Discoveries belong in the notebook, as lessons.\r\n\r\nUpdate the notes only when asked. Never store a secret.\
    \ To record a lesson:\r\n`skillmem learn \"TITLE\" --context \"...\" --conclusion \"...\" --evidence \"...\" --global`\r\n<!-- /skillmem:memory -->"
  .local/state/skillmem/agent-files/20261226-101942-d9f6/backup.json: |-
    {
      "version": 1,
      "time": "2026-12-26T10:19:42.220369+00:00",
      "reason": "connect claude",
      "files": [
        {
          "file": "@HOME@/.claude/CLAUDE.md",
          "mode": 420,
          "folders": [],
          "bare_before": "ca7c2620f5f759634d544d353d241b6d1dbae491f50f18870de356cd84106945",
          "bare_after": "ca7c2620f5f759634d544d353d241b6d1dbae491f50f18870de356cd84106945"
        }
      ]
    }
  .local/state/skillmem/agent-files/lock: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/began: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/passage-aecc77472a6be4b4: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/settled: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/start-18859081627ec427ffb03342: ''
  .local/state/skillmem/hook-failures.jsonl: |
    {"version": 1, "tool": "gemini", "time": "2026-12-26T10:19:44.611+00:00", "event": "prompt", "message": "The event on stdin is not JSON: Expecting value: line 1 column 1 (char 0)."}
  .local/state/skillmem/receipts/claude.jsonl: |
    {"version": 1, "tool": "claude", "time": "2026-12-26T10:19:43.053+00:00", "event": "start", "notebook": "@HOME@/.config/skillmem/memory", "notes": ["INDEX.md", "LEARNED.md"], "lessons": ["3ec957b"]}
    {"version": 1, "tool": "claude", "time": "2026-12-26T10:19:43.856+00:00", "event": "prompt", "notebook": "@HOME@/.config/skillmem/memory", "notes": ["canary.md"], "lessons": []}
    {"version": 1, "tool": "claude", "time": "2026-12-26T10:19:44.375+00:00", "event": "read", "notebook": "@HOME@/.config/skillmem/memory", "notes": ["canary.md"], "lessons": []}
  .openclaw/openclaw.json: |
    {
      "plugins": {
        "load": {
          "paths": [
            "@HOME@/.openclaw/skillmem-plugin"
          ]
        },
        "entries": {
          "skillmem": {
            "enabled": true
          }
        }
      },
      "mcp": {
        "servers": {
          "skillmem": {
            "command": "@PROGRAM@",
            "args": [
              "mcp"
            ]
          }
        }
      }
    }
  .openclaw/skillmem-plugin/index.js: |
    // skillmem plugin for OpenClaw, format 1. It passes each event to `skillmem hook`.
    import { execFile } from "node:child_process";

    const HOOK = {"program": ["@PROGRAM@"], "options": []};
    const MAX_CARRIED = 8;

    // Resolves to {} on any failure, so that a missing skillmem never holds up a prompt.
    function hook(name, ctx, fields) {
      return new Promise((resolve) => {
        const [program, ...words] = [...HOOK.program, "hook", "openclaw", name, ...HOOK.options];
        const child = execFile(program, words, { timeout: 7000 }, (_, stdout) => resolve(stdout));
        child.stdin?.on("error", () => {});
        child.stdin?.end(JSON.stringify({ session_id: ctx.sessionId, cwd: ctx.workspaceDir, ...fields }));
      })
        .then(JSON.parse)
        .catch(() => ({}));
    }

    export default {
      id: "skillmem",
      register(api) {
        // OpenClaw keeps nothing that a hook adds, so what was delivered is carried in the system prompt.
        // Whatever is not carried is lost to the agent, as after a clear.
        const sessions = new Map();
        const start = (ctx) => {
          const session = { cwd: ctx.workspaceDir, started: hook("start", ctx, { source: "clear" }), recalled: [] };
          sessions.set(ctx.sessionId, session);
          return session;
        };

        api.on("before_prompt_build", async (event, ctx) => {
          if (ctx.trigger === "heartbeat") return undefined;
          const known = sessions.get(ctx.sessionId);
          const { started, recalled } = known?.recalled.length <= MAX_CARRIED ? known : start(ctx);
          const carried = [(await started).additionalContext, ...recalled].join("");
          const { additionalContext } = await hook("prompt", ctx, { prompt: event.prompt });
          if (additionalContext) recalled.push(additionalContext);
          return { appendSystemContext: carried || undefined, prependContext: additionalContext };
        });
        api.on("before_agent_finalize", async (_, ctx) => {
          if (ctx.trigger === "heartbeat") return undefined;
          const { reason } = await hook("stop", ctx);
          return reason ? { action: "revise", reason } : undefined;
        });
        api.on("after_tool_call", (event, ctx) =>
          hook("read", ctx, {
            cwd: sessions.get(ctx.sessionId)?.cwd,
            tool_name: event.toolName,
            tool_input: event.params,
          }), { matcher: ["read", "exec"] });
        api.on("after_compaction", (_, ctx) => void sessions.delete(ctx.sessionId));
        api.on("session_end", (event) => void sessions.delete(event.sessionId));
      },
    };
  .openclaw/skillmem-plugin/openclaw.plugin.json: |
    {
      "id": "skillmem",
      "activation": { "onStartup": true },
      "configSchema": { "type": "object" }
    }
  .openclaw/skillmem-plugin/package.json: |
    {
      "name": "skillmem",
      "version": "1.0.0",
      "private": true,
      "type": "module",
      "openclaw": { "extensions": ["./index.js"] }
    }
  .openclaw/workspace/AGENTS.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    <!-- /skillmem:memory -->
  .workbuddy/mcp.json: |
    {
      "mcpServers": {
        "skillmem": {
          "command": "@PROGRAM@",
          "args": [
            "mcp"
          ]
        }
      }
    }
  shop/.claude/settings.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude start || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "UserPromptSubmit": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude prompt || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "Stop": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude stop || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PostToolUse": [
          {
            "matcher": "Read",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude read || exit 0",
                "timeout": 15
              }
            ]
          }
        ]
      }
    }
  shop/.codebuddy/settings.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codebuddy start || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "UserPromptSubmit": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codebuddy prompt || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "Stop": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codebuddy stop || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PostToolUse": [
          {
            "matcher": "Read",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codebuddy read || exit 0",
                "timeout": 15
              }
            ]
          }
        ]
      }
    }
  shop/.codex/config.toml: |
    [mcp_servers.skillmem]
    command = "skillmem"
    args = ["mcp"]
  shop/.codex/hooks.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex start || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "UserPromptSubmit": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex prompt || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "Stop": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex stop || exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PostToolUse": [
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex read || exit 0",
                "timeout": 15
              }
            ]
          }
        ]
      }
    }
  shop/.cursor/mcp.json: |
    {
      "mcpServers": {
        "skillmem": {
          "command": "skillmem",
          "args": [
            "mcp"
          ]
        }
      }
    }
  shop/.gemini/settings.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini start || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "PreCompress": [
          {
            "matcher": "manual",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini start || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "BeforeAgent": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini prompt || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "AfterAgent": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini stop || exit 0",
                "timeout": 15000
              }
            ]
          }
        ],
        "AfterTool": [
          {
            "matcher": "read_file",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini read || exit 0",
                "timeout": 15000
              }
            ]
          }
        ]
      },
      "mcpServers": {
        "skillmem": {
          "command": "skillmem",
          "args": [
            "mcp"
          ]
        }
      }
    }
  shop/.github/hooks/skillmem.json: |
    {
      "version": 1,
      "hooks": {
        "sessionStart": [
          {
            "type": "command",
            "bash": "skillmem hook copilot start || exit 0",
            "timeoutSec": 15
          }
        ],
        "preCompact": [
          {
            "type": "command",
            "bash": "skillmem hook copilot start || exit 0",
            "timeoutSec": 15
          }
        ],
        "userPromptSubmitted": [
          {
            "type": "command",
            "bash": "skillmem hook copilot prompt || exit 0",
            "timeoutSec": 15
          }
        ],
        "agentStop": [
          {
            "type": "command",
            "bash": "skillmem hook copilot stop || exit 0",
            "timeoutSec": 15
          }
        ],
        "postToolUse": [
          {
            "type": "command",
            "bash": "skillmem hook copilot read || exit 0",
            "timeoutSec": 15
          }
        ]
      }
    }
  shop/.mcp.json: '{"mcpServers": {"db": {"command": "db-server"}, "skillmem": {"command": "skillmem", "args": ["mcp"]}}}'
  shop/.opencode/plugins/skillmem.js: |
    // skillmem plugin for OpenCode, format 1. It passes each event to `skillmem hook`.
    import { execFile } from "node:child_process";

    const HOOK = {"program": ["skillmem"], "options": []};

    export const Skillmem = async ({ client, directory }) => {
      // Resolves to {} on any failure, so that a missing skillmem never holds up a prompt.
      const hook = (name, session, fields) =>
        new Promise((resolve) => {
          const [program, ...words] = [...HOOK.program, "hook", "opencode", name, ...HOOK.options];
          const child = execFile(program, words, { timeout: 7000 }, (_, stdout) => resolve(stdout));
          child.stdin?.on("error", () => {});
          child.stdin?.end(JSON.stringify({ session_id: session, cwd: directory, ...fields }));
        })
          .then(JSON.parse)
          .catch(() => ({}));

      // The system prompt is built anew for each request, so the start's answer is kept for the session.
      const starts = new Map();
      const start = (session, source) => starts.set(session, hook("start", session, { source })).get(session);
      const subagents = new Set();

      return {
        "chat.message": async ({ sessionID }, { parts }) => {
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
        "tool.execute.after": async ({ tool, sessionID, args }) => {
          if (tool === "read" || tool === "bash") await hook("read", sessionID, { tool_name: tool, tool_input: args });
        },
        event: async ({ event: { type, properties } }) => {
          if (type === "session.created" && properties.info.parentID) subagents.add(properties.info.id);
          if (type === "session.compacted") await start(properties.sessionID, "compact");
          if (type === "session.idle" && !subagents.has(properties.sessionID)) {
            const { reason } = await hook("stop", properties.sessionID);
            const body = { parts: [{ type: "text", text: reason }] };
            if (reason) await client.session.promptAsync({ path: { id: properties.sessionID }, body }).catch(() => {});
          }
        },
      };
    };
  shop/.skillmem.yml: |
    # Marks this folder as a skillmem project, and holds its settings.
    version: 1
    dir: memory
  shop/AGENTS.md: |
    # Shop

    Run `make test`.

    <!-- skillmem:memory v=1 scope=project mode=active sha256=d6e707b4d8c9ea11 -->
    ## Project memory

    Notes from earlier work are kept in `memory` (relative to the project root).
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Save lasting facts without being asked: a decision and its reason, a preference, a confirmed pitfall.
    Skip one-off details and never store a secret. Update an existing note before adding one, and link a new note from the index. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --project`
    <!-- /skillmem:memory -->
  shop/GEMINI.md: |
    <!-- skillmem:memory v=1 scope=project mode=active sha256=d6e707b4d8c9ea11 -->
    ## Project memory

    Notes from earlier work are kept in `memory` (relative to the project root).
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Save lasting facts without being asked: a decision and its reason, a preference, a confirmed pitfall.
    Skip one-off details and never store a secret. Update an existing note before adding one, and link a new note from the index. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --project`
    <!-- /skillmem:memory -->
  shop/memory/INDEX.md: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
  shop/memory/LEARNED.md: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->
  shop/opencode.json: |
    {
      "mcp": {
        "skillmem": {
          "type": "local",
          "command": [
            "skillmem",
            "mcp"
          ]
        }
      }
    }
  .config/skillmem/memory/.skillmem/work: null
