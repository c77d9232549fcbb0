# Written by the release ec2a02e, through the scenario `agents`. Do not edit.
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
- '@HOME@/.cursor/hooks.json'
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
- '@HOME@/shop/.cursor/hooks.json'
- '@HOME@/shop/.cursor/mcp.json'
- '@HOME@/shop/.codebuddy/settings.json'
connections:
- 20261231-031306-6d76
- 20261231-031304-7885
backups:
- id: 20261231-031308-7609
  time: '2026-12-31T03:13:08.777286+00:00'
  reason: connect claude
  files:
  - '@HOME@/.claude/CLAUDE.md'
- id: 20261231-031306-6d76
  time: '2026-12-31T03:13:06.733933+00:00'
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
  - '@HOME@/shop/.cursor/hooks.json'
  - '@HOME@/shop/.cursor/mcp.json'
  - '@HOME@/shop/.codebuddy/settings.json'
- id: 20261231-031304-7885
  time: '2026-12-31T03:13:04.218739+00:00'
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
  - '@HOME@/.cursor/hooks.json'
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
    load: whole
    last_delivery: '2026-12-31T03:13:11.130000+00:00'
  - name: codex
    file: '@HOME@/.codex/AGENTS.md'
    state: needs-attention
    reason: Codex is waiting for your approval of the hooks.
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
    load: null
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
    load: null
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
    load: null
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
    load: null
    last_delivery: null
  - name: cursor
    file: null
    state: not-configured
    reason: It has no known global instruction file. Paste what `skillmem instructions` prints.
    mode: null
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
    load: null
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
    load: null
    last_delivery: null
  - name: openclaw
    file: '@HOME@/.openclaw/workspace/AGENTS.md'
    state: needs-attention
    reason: OpenClaw is waiting for your approval of the hooks.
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
    load: null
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
    load: null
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
    load: null
    last_delivery: null
  failures:
  - tool: gemini
    time: '2026-12-31T03:13:11.750000+00:00'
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
    load: null
    last_delivery: null
  - name: codex
    file: '@HOME@/shop/AGENTS.md'
    state: needs-attention
    reason: Codex is waiting for your approval of the hooks.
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
    load: null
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
    load: null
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
    load: null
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
    load: null
    last_delivery: null
  - name: cursor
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
    load: null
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
    load: null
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
    load: null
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
    load: null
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
    load: null
    last_delivery: null
  failures:
  - tool: gemini
    time: '2026-12-31T03:13:11.750000+00:00'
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
    \nBefore a task, read `INDEX.md` there first, then only the notes that are relevant.\r\n`skillmem search \"WORDS\"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem\
    \ brief` the lessons.\r\nThey describe the past: verify anything that may have changed before you rely on it.\r\nStanding rules belong in this instruction file. Discoveries belong in the notebook, as\
    \ lessons.\r\n\r\nBefore working, run `skillmem brief --global` and summarise the lessons in 3 to 5 points.\r\nBefore finishing, record a lesson that says what to do next time, with no secret in it:\r\
    \n`skillmem learn \"TITLE\" --context \"...\" --conclusion \"...\" --evidence \"...\" --global`\r\nOr record \"nothing new\": `skillmem learn --nothing-new --global`\r\nWhen a lesson holds again: `skillmem\
    \ lesson confirm ID --evidence \"...\"`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.\r\nTo add to a note, or start one: `skillmem append NOTE.md --content\
    \ \"...\" --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.\r\n<!-- /skillmem:memory -->"
  .claude/settings.json: "{\n\t\"model\": \"opus\",\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"true\"}]}, {\"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@\
    \ hook claude stop; exit 0\", \"timeout\": 15}]}], \"SessionStart\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude start; exit 0\", \"timeout\": 15}]}], \"UserPromptSubmit\"\
    : [{\"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude prompt; exit 0\", \"timeout\": 15}]}], \"PostToolUse\": [{\"matcher\": \"Read\", \"hooks\": [{\"type\": \"command\", \"command\"\
    : \"@PROGRAM@ hook claude read; exit 0\", \"timeout\": 15}]}, {\"matcher\": \"Bash|PowerShell\", \"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude failure; exit 0\", \"timeout\"\
    : 15}]}], \"PostToolUseFailure\": [{\"matcher\": \"Bash|PowerShell\", \"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude failure; exit 0\", \"timeout\": 15}]}], \"PreToolUse\"\
    : [{\"matcher\": \"Read|Edit|MultiEdit|Write|NotebookEdit\", \"hooks\": [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude file; exit 0\", \"timeout\": 15}]}], \"SubagentStart\": [{\"hooks\"\
    : [{\"type\": \"command\", \"command\": \"@PROGRAM@ hook claude subagent; exit 0\", \"timeout\": 15}]}]}\n}\n"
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
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..." --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
    <!-- /skillmem:memory -->
  .codebuddy/settings.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy start; exit 0",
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
                "command": "@PROGRAM@ hook codebuddy prompt; exit 0",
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
                "command": "@PROGRAM@ hook codebuddy stop; exit 0",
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
                "command": "@PROGRAM@ hook codebuddy read; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Bash|PowerShell",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy failure; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Read|Edit|MultiEdit|Write|NotebookEdit",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codebuddy file; exit 0",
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
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..." --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
    <!-- /skillmem:memory -->
  .codex/AGENTS.md: |
    <!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->
    ## Memory

    Notes from earlier work are kept in `@HOME@/.config/skillmem/memory`.
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..." --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
    <!-- /skillmem:memory -->
  .codex/config.toml: |
    # Mine
    model = "o3"

    [mcp_servers.skillmem]
    command = "@PROGRAM@"
    args = ["mcp"]
    env_vars = ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "SKILLMEM_DIR", "MY_CNB_TOKEN", "CNB_MEMORY_REPO", "CNB_API_ENDPOINT", "KB_TOP_K", "KB_SCORE_THRESHOLD"]
  .codex/hooks.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex start || exit 0",
                "commandWindows": "@PROGRAM@ hook codex start; exit 0",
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
                "commandWindows": "@PROGRAM@ hook codex prompt; exit 0",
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
                "commandWindows": "@PROGRAM@ hook codex stop; exit 0",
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
                "commandWindows": "@PROGRAM@ hook codex read; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex failure || exit 0",
                "commandWindows": "@PROGRAM@ hook codex failure; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PreToolUse": [
          {
            "matcher": "Bash|apply_patch",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex file || exit 0",
                "commandWindows": "@PROGRAM@ hook codex file; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "SubagentStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook codex subagent || exit 0",
                "commandWindows": "@PROGRAM@ hook codex subagent; exit 0",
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
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"7172692241","time":"2026-12-31T03:12:59.881407+00:00","reason":"write","summary":"write canary.md","steps":[["canary.md",null,"5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20",null,null],["INDEX.md","97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819","972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"129e920906","time":"2026-12-31T03:13:01.403768+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.md","steps":[["LEARNED.md","37d55a2809e22b6fc0ab48ea07d7a6a6cde0088b8e63fb28e3a5b4214607a4d3","b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"8c1d21d1dc","time":"2026-12-31T03:13:09.807850+00:00","reason":"snapshot","summary":"snapshot","steps":[["INDEX.md","972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86","972897c17d3e71f83c1bf6f45a3bb6be3d5ecca8c6843de34ae98ffdb0004f86",420,null],["LEARNED.md","b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567","b1beb042bc1eb88b57657bdb4361a26a341201d798a64a73f2de969ddb56c567",420,null],["canary.md","5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20","5ad18ace927c1c9d1d1af44a9a37bd7b40ef1281a9417e746a0e437bfdfd5e20",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":false,"tool":null}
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
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..." --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
    <!-- /skillmem:memory -->
  .copilot/hooks/skillmem.json: |
    {
      "version": 1,
      "hooks": {
        "sessionStart": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot start || exit 0",
            "powershell": "@PROGRAM@ hook copilot start; exit 0",
            "timeoutSec": 15
          }
        ],
        "preCompact": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot start || exit 0",
            "powershell": "@PROGRAM@ hook copilot start; exit 0",
            "timeoutSec": 15
          }
        ],
        "userPromptSubmitted": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot prompt || exit 0",
            "powershell": "@PROGRAM@ hook copilot prompt; exit 0",
            "timeoutSec": 15
          }
        ],
        "agentStop": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot stop || exit 0",
            "powershell": "@PROGRAM@ hook copilot stop; exit 0",
            "timeoutSec": 15
          }
        ],
        "postToolUse": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot read || exit 0",
            "powershell": "@PROGRAM@ hook copilot read; exit 0",
            "timeoutSec": 15
          },
          {
            "matcher": "bash|powershell",
            "type": "command",
            "bash": "@PROGRAM@ hook copilot failure || exit 0",
            "powershell": "@PROGRAM@ hook copilot failure; exit 0",
            "timeoutSec": 15
          }
        ],
        "preToolUse": [
          {
            "matcher": "view|edit|create|apply_patch",
            "type": "command",
            "bash": "@PROGRAM@ hook copilot file || exit 0",
            "powershell": "@PROGRAM@ hook copilot file; exit 0",
            "timeoutSec": 15
          }
        ],
        "subagentStart": [
          {
            "type": "command",
            "bash": "@PROGRAM@ hook copilot subagent || exit 0",
            "powershell": "@PROGRAM@ hook copilot subagent; exit 0",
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
  .cursor/hooks.json: |
    {
      "version": 1,
      "hooks": {
        "sessionStart": [
          {
            "type": "command",
            "command": "@PROGRAM@ hook cursor start",
            "timeout": 15
          }
        ],
        "preCompact": [
          {
            "type": "command",
            "command": "@PROGRAM@ hook cursor start",
            "timeout": 15
          }
        ],
        "beforeSubmitPrompt": [
          {
            "type": "command",
            "command": "@PROGRAM@ hook cursor prompt",
            "timeout": 15
          }
        ],
        "stop": [
          {
            "type": "command",
            "command": "@PROGRAM@ hook cursor stop",
            "timeout": 15
          }
        ],
        "postToolUse": [
          {
            "matcher": "^Read$",
            "type": "command",
            "command": "@PROGRAM@ hook cursor read",
            "timeout": 15
          },
          {
            "matcher": "^Shell$",
            "type": "command",
            "command": "@PROGRAM@ hook cursor failure",
            "timeout": 15
          }
        ],
        "postToolUseFailure": [
          {
            "matcher": "^Shell$",
            "type": "command",
            "command": "@PROGRAM@ hook cursor failure",
            "timeout": 15
          }
        ],
        "preToolUse": [
          {
            "matcher": "^(Read|Write|Delete)$",
            "type": "command",
            "command": "@PROGRAM@ hook cursor file",
            "timeout": 15
          }
        ],
        "subagentStart": [
          {
            "type": "command",
            "command": "@PROGRAM@ hook cursor subagent",
            "timeout": 15
          }
        ]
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
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..." --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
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
                "command": "@PROGRAM@ hook gemini start; exit 0",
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
                "command": "@PROGRAM@ hook gemini start; exit 0",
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
                "command": "@PROGRAM@ hook gemini prompt; exit 0",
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
                "command": "@PROGRAM@ hook gemini stop; exit 0",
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
                "command": "@PROGRAM@ hook gemini read; exit 0",
                "timeout": 15000
              }
            ]
          },
          {
            "matcher": "run_shell_command",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini failure; exit 0",
                "timeout": 15000
              }
            ]
          },
          {
            "matcher": "read_file|write_file|replace",
            "hooks": [
              {
                "type": "command",
                "command": "@PROGRAM@ hook gemini file; exit 0",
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
  .local/state/skillmem/agent-files/20261231-031304-7885/0: "\uFEFF# 我的规则\r\n\r\nAnswer briefly."
  .local/state/skillmem/agent-files/20261231-031304-7885/1: "{\n\t\"model\": \"opus\",\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"true\"}]}]}\n}\n"
  .local/state/skillmem/agent-files/20261231-031304-7885/3: ''
  .local/state/skillmem/agent-files/20261231-031304-7885/5: |
    # Mine
    model = "o3"
  .local/state/skillmem/agent-files/20261231-031304-7885/7: |
    {
      // Mine
      "hooks": {}
    }
  .local/state/skillmem/agent-files/20261231-031304-7885/backup.json: |-
    {
      "version": 1,
      "time": "2026-12-31T03:13:04.218739+00:00",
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
          "file": "@HOME@/.cursor/hooks.json",
          "mode": null,
          "folders": [
            "@HOME@/.cursor"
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
  .local/state/skillmem/agent-files/20261231-031306-6d76/0: |
    # Shop

    Run `make test`.
  .local/state/skillmem/agent-files/20261231-031306-6d76/2: '{"mcpServers": {"db": {"command": "db-server"}}}'
  .local/state/skillmem/agent-files/20261231-031306-6d76/backup.json: |-
    {
      "version": 1,
      "time": "2026-12-31T03:13:06.733933+00:00",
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
          "file": "@HOME@/shop/.cursor/hooks.json",
          "mode": null,
          "folders": [
            "@HOME@/shop/.cursor"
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
  .local/state/skillmem/agent-files/20261231-031308-7609/0: "\uFEFF# 我的规则\r\n\r\nAnswer briefly.\r\n\r\n<!-- skillmem:memory v=1 scope=global mode=passive sha256=@CHECKSUM@ -->\r\n## Memory\r\n\r\nNotes\
    \ from earlier work are kept in `@HOME@/.config/skillmem/memory`.\r\nBefore a task, read `INDEX.md` there first, then only the notes that are relevant.\r\n`skillmem search \"WORDS\"` finds notes, and\
    \ lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.\r\nThey describe the past: verify anything that may have changed before you rely on it.\r\nStanding rules\
    \ belong in this instruction file. Discoveries belong in the notebook, as lessons.\r\n\r\nUpdate the notes only when asked. Never store a secret. To record a lesson:\r\n`skillmem learn \"TITLE\" --context\
    \ \"...\" --conclusion \"...\" --evidence \"...\" --global`\r\nWhen a lesson holds again: `skillmem lesson confirm ID --evidence \"...\"`. When it is wrong: `skillmem lesson retire ID`, or replace it\
    \ with `learn ... --supersedes ID`.\r\nTo add to a note, or start one: `skillmem append NOTE.md --content \"...\" --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show`\
    \ prints.\r\n<!-- /skillmem:memory -->"
  .local/state/skillmem/agent-files/20261231-031308-7609/backup.json: |-
    {
      "version": 1,
      "time": "2026-12-31T03:13:08.777286+00:00",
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
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/start-68ed6ecd9d16b95052921507: ''
  .local/state/skillmem/hook-failures.jsonl: |
    {"version": 1, "tool": "gemini", "time": "2026-12-31T03:13:11.750+00:00", "event": "prompt", "message": "The event on stdin is not JSON: Expecting value: line 1 column 1 (char 0)."}
  .local/state/skillmem/receipts/claude.jsonl: |
    {"version": 1, "tool": "claude", "time": "2026-12-31T03:13:09.727+00:00", "event": "start", "notebook": "@HOME@/.config/skillmem/memory", "notes": ["INDEX.md", "LEARNED.md"], "lessons": ["3ec957b"], "load": "whole"}
    {"version": 1, "tool": "claude", "time": "2026-12-31T03:13:11.130+00:00", "event": "prompt", "notebook": "@HOME@/.config/skillmem/memory", "notes": ["canary.md"], "lessons": [], "load": null}
    {"version": 1, "tool": "claude", "time": "2026-12-31T03:13:11.649+00:00", "event": "read", "notebook": "@HOME@/.config/skillmem/memory", "notes": ["canary.md"], "lessons": [], "load": null}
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
  .openclaw/skillmem-plugin/openclaw.plugin.json: |
    {
      "id": "skillmem",
      "activation": { "onStartup": true },
      "contracts": { "agentToolResultMiddleware": ["openclaw"] },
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
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Update the notes only when asked. Never store a secret. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --global`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..." --global`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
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
                "command": "skillmem hook claude start; exit 0",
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
                "command": "skillmem hook claude prompt; exit 0",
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
                "command": "skillmem hook claude stop; exit 0",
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
                "command": "skillmem hook claude read; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Bash|PowerShell",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude failure; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PostToolUseFailure": [
          {
            "matcher": "Bash|PowerShell",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude failure; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PreToolUse": [
          {
            "matcher": "Read|Edit|MultiEdit|Write|NotebookEdit",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude file; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "SubagentStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook claude subagent; exit 0",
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
                "command": "skillmem hook codebuddy start; exit 0",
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
                "command": "skillmem hook codebuddy prompt; exit 0",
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
                "command": "skillmem hook codebuddy stop; exit 0",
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
                "command": "skillmem hook codebuddy read; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Bash|PowerShell",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codebuddy failure; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Read|Edit|MultiEdit|Write|NotebookEdit",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codebuddy file; exit 0",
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
    env_vars = ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "SKILLMEM_DIR", "MY_CNB_TOKEN", "CNB_MEMORY_REPO", "CNB_API_ENDPOINT", "KB_TOP_K", "KB_SCORE_THRESHOLD"]
  shop/.codex/hooks.json: |
    {
      "hooks": {
        "SessionStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex start || exit 0",
                "commandWindows": "skillmem hook codex start; exit 0",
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
                "commandWindows": "skillmem hook codex prompt; exit 0",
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
                "commandWindows": "skillmem hook codex stop; exit 0",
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
                "commandWindows": "skillmem hook codex read; exit 0",
                "timeout": 15
              }
            ]
          },
          {
            "matcher": "Bash",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex failure || exit 0",
                "commandWindows": "skillmem hook codex failure; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "PreToolUse": [
          {
            "matcher": "Bash|apply_patch",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex file || exit 0",
                "commandWindows": "skillmem hook codex file; exit 0",
                "timeout": 15
              }
            ]
          }
        ],
        "SubagentStart": [
          {
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook codex subagent || exit 0",
                "commandWindows": "skillmem hook codex subagent; exit 0",
                "timeout": 15
              }
            ]
          }
        ]
      }
    }
  shop/.cursor/hooks.json: |
    {
      "version": 1,
      "hooks": {
        "sessionStart": [
          {
            "type": "command",
            "command": "skillmem hook cursor start",
            "timeout": 15
          }
        ],
        "preCompact": [
          {
            "type": "command",
            "command": "skillmem hook cursor start",
            "timeout": 15
          }
        ],
        "beforeSubmitPrompt": [
          {
            "type": "command",
            "command": "skillmem hook cursor prompt",
            "timeout": 15
          }
        ],
        "stop": [
          {
            "type": "command",
            "command": "skillmem hook cursor stop",
            "timeout": 15
          }
        ],
        "postToolUse": [
          {
            "matcher": "^Read$",
            "type": "command",
            "command": "skillmem hook cursor read",
            "timeout": 15
          },
          {
            "matcher": "^Shell$",
            "type": "command",
            "command": "skillmem hook cursor failure",
            "timeout": 15
          }
        ],
        "postToolUseFailure": [
          {
            "matcher": "^Shell$",
            "type": "command",
            "command": "skillmem hook cursor failure",
            "timeout": 15
          }
        ],
        "preToolUse": [
          {
            "matcher": "^(Read|Write|Delete)$",
            "type": "command",
            "command": "skillmem hook cursor file",
            "timeout": 15
          }
        ],
        "subagentStart": [
          {
            "type": "command",
            "command": "skillmem hook cursor subagent",
            "timeout": 15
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
                "command": "skillmem hook gemini start; exit 0",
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
                "command": "skillmem hook gemini start; exit 0",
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
                "command": "skillmem hook gemini prompt; exit 0",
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
                "command": "skillmem hook gemini stop; exit 0",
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
                "command": "skillmem hook gemini read; exit 0",
                "timeout": 15000
              }
            ]
          },
          {
            "matcher": "run_shell_command",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini failure; exit 0",
                "timeout": 15000
              }
            ]
          },
          {
            "matcher": "read_file|write_file|replace",
            "hooks": [
              {
                "type": "command",
                "command": "skillmem hook gemini file; exit 0",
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
            "powershell": "skillmem hook copilot start; exit 0",
            "timeoutSec": 15
          }
        ],
        "preCompact": [
          {
            "type": "command",
            "bash": "skillmem hook copilot start || exit 0",
            "powershell": "skillmem hook copilot start; exit 0",
            "timeoutSec": 15
          }
        ],
        "userPromptSubmitted": [
          {
            "type": "command",
            "bash": "skillmem hook copilot prompt || exit 0",
            "powershell": "skillmem hook copilot prompt; exit 0",
            "timeoutSec": 15
          }
        ],
        "agentStop": [
          {
            "type": "command",
            "bash": "skillmem hook copilot stop || exit 0",
            "powershell": "skillmem hook copilot stop; exit 0",
            "timeoutSec": 15
          }
        ],
        "postToolUse": [
          {
            "type": "command",
            "bash": "skillmem hook copilot read || exit 0",
            "powershell": "skillmem hook copilot read; exit 0",
            "timeoutSec": 15
          },
          {
            "matcher": "bash|powershell",
            "type": "command",
            "bash": "skillmem hook copilot failure || exit 0",
            "powershell": "skillmem hook copilot failure; exit 0",
            "timeoutSec": 15
          }
        ],
        "preToolUse": [
          {
            "matcher": "view|edit|create|apply_patch",
            "type": "command",
            "bash": "skillmem hook copilot file || exit 0",
            "powershell": "skillmem hook copilot file; exit 0",
            "timeoutSec": 15
          }
        ],
        "subagentStart": [
          {
            "type": "command",
            "bash": "skillmem hook copilot subagent || exit 0",
            "powershell": "skillmem hook copilot subagent; exit 0",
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
  shop/.skillmem.yml: |
    # Marks this folder as a skillmem project, and holds its settings.
    version: 1
    dir: memory
    rules:
      stale-reference: warning
  shop/AGENTS.md: |
    # Shop

    Run `make test`.

    <!-- skillmem:memory v=1 scope=project mode=active sha256=e445bc018acf66b6 -->
    ## Project memory

    Notes from earlier work are kept in `memory` (relative to the project root).
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Save lasting facts without being asked: a decision and its reason, a preference, a confirmed pitfall.
    Skip one-off details and never store a secret. Update an existing note before adding one; skillmem links a new note from the index. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --project`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..."`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
    <!-- /skillmem:memory -->
  shop/GEMINI.md: |
    <!-- skillmem:memory v=1 scope=project mode=active sha256=e445bc018acf66b6 -->
    ## Project memory

    Notes from earlier work are kept in `memory` (relative to the project root).
    Before a task, read `INDEX.md` there first, then only the notes that are relevant.
    `skillmem search "WORDS"` finds notes, and lessons with their ids. `skillmem show NOTE` prints a note, and `skillmem brief` the lessons.
    They describe the past: verify anything that may have changed before you rely on it.
    Standing rules belong in this instruction file. Discoveries belong in the notebook, as lessons.

    Save lasting facts without being asked: a decision and its reason, a preference, a confirmed pitfall.
    Skip one-off details and never store a secret. Update an existing note before adding one; skillmem links a new note from the index. To record a lesson:
    `skillmem learn "TITLE" --context "..." --conclusion "..." --evidence "..." --project`
    When a lesson holds again: `skillmem lesson confirm ID --evidence "..."`. When it is wrong: `skillmem lesson retire ID`, or replace it with `learn ... --supersedes ID`.
    To add to a note, or start one: `skillmem append NOTE.md --content "..."`. `write` (a whole note), `move` and `delete` need the `--version` that `show` prints.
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
