# Written by the release ec2a02e, through the scenario `collected`. Do not edit.
copies:
  .claude/CLAUDE.md: claude-code/_global/CLAUDE.md
  .claude/rules/edited.md: claude-code/_global/rules/edited.md
  .claude/rules/deleted.md: claude-code/_global/rules/deleted.md
  .claude/rules/withdrawn.md: claude-code/_global/rules/withdrawn.md
  .workbuddy/MEMORY.md: workbuddy/_global/MEMORY.md
  .openclaw/workspace/memory/2026-03-14.md: memory/2026-03-14.md
  shop/CLAUDE.local.md: claude-code/shop/CLAUDE.local.md
files:
  .claude/CLAUDE.md: |
    Answer briefly.
  .claude/rules/deleted.md: |
    Use vim.
  .claude/rules/edited.md: |
    Use tabs.
  .claude/rules/withdrawn.md: |
    Use make.
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/collected.json: '{"version": 1, "copies": {"@HOME@/.claude/CLAUDE.md": ["claude-code/_global/CLAUDE.md", "52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",
    "52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108", "60101a98"], "@HOME@/.claude/rules/deleted.md": ["claude-code/_global/rules/deleted.md", "db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",
    "db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6", "1a044edc"], "@HOME@/.claude/rules/edited.md": ["claude-code/_global/rules/edited.md", "2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",
    "2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac", "b7649232"], "@HOME@/.claude/rules/withdrawn.md": ["claude-code/_global/rules/withdrawn.md", "1dc475562433f9a4a90f0ff180a4c6c8dc347eb7c7ea78e52768cbbeed4ea1ae",
    "1dc475562433f9a4a90f0ff180a4c6c8dc347eb7c7ea78e52768cbbeed4ea1ae", "15f42619"], "@HOME@/.workbuddy/MEMORY.md": ["workbuddy/_global/MEMORY.md", "af4c89c9601f7f946be25bc00f3950cedfa93e40bb3d67b2935d3972ffb65498",
    "af4c89c9601f7f946be25bc00f3950cedfa93e40bb3d67b2935d3972ffb65498", "6b64bd64"], "@HOME@/shop/CLAUDE.local.md": ["claude-code/shop/CLAUDE.local.md", "bdee6ba8f9fa16e0689af3efe6d934e5fe1948add97d24b15948235e55c59ca1",
    "bdee6ba8f9fa16e0689af3efe6d934e5fe1948add97d24b15948235e55c59ca1", "eedfbe49"], "@HOME@/.openclaw/workspace/memory/2026-03-14.md": ["memory/2026-03-14.md", "44aaba9a4963d48bc87f7f4a3b879012139d8312c71c219f2f87acfe7d896d25",
    "44aaba9a4963d48bc87f7f4a3b879012139d8312c71c219f2f87acfe7d896d25", "da09cf2d"]}}'
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"1bb89e7df5","time":"2026-12-31T03:13:30.107958+00:00","reason":"collect","summary":"collect 11 notes","steps":[["claude-code/_global/CLAUDE.md",null,"52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",null,null],["claude-code/_global/rules/deleted.md",null,"db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",null,null],["claude-code/_global/rules/edited.md",null,"2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",null,null],["claude-code/_global/rules/withdrawn.md",null,"1dc475562433f9a4a90f0ff180a4c6c8dc347eb7c7ea78e52768cbbeed4ea1ae",null,null],["workbuddy/_global/MEMORY.md",null,"af4c89c9601f7f946be25bc00f3950cedfa93e40bb3d67b2935d3972ffb65498",null,null],["claude-code/shop/CLAUDE.local.md",null,"bdee6ba8f9fa16e0689af3efe6d934e5fe1948add97d24b15948235e55c59ca1",null,null],["memory/2026-03-14.md",null,"44aaba9a4963d48bc87f7f4a3b879012139d8312c71c219f2f87acfe7d896d25",null,null],["claude-code/_global/INDEX.md",null,"b1fee457d655786fa792cd5f7173966c22d049c12f7e1ef8dc0f127f02e0d2a0",null,null],["workbuddy/_global/INDEX.md",null,"930f105d25267c17a6cd978e3574c53493a17919473016d2621dc5dc8d743025",null,null],["claude-code/shop/INDEX.md",null,"a025fca327d155858ee8c295b2d1a2a66222969e65ec01456916f0560f7ef5f0",null,null],["memory/INDEX.md",null,"af006483666aa0292db36f8ba7ac7bb5cf2f4fbe124c21a303e3b832da516502",null,null],["INDEX.md","97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819","9455dbca6934af2072ae2cea63025211c2c8d5c85c35087bdebf101010c0e015",420,null]],"rename":null,"created":["claude-code","claude-code/_global","claude-code/_global/rules","claude-code/shop","memory","workbuddy","workbuddy/_global"],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/1dc475562433f9a4a90f0ff180a4c6c8dc347eb7c7ea78e52768cbbeed4ea1ae: |
    Use make.
  .config/skillmem/memory/.skillmem/objects/2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac: |
    Use tabs.
  .config/skillmem/memory/.skillmem/objects/44aaba9a4963d48bc87f7f4a3b879012139d8312c71c219f2f87acfe7d896d25: |
    # Saturday

    The printer jammed.
  .config/skillmem/memory/.skillmem/objects/52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108: |
    Answer briefly.
  .config/skillmem/memory/.skillmem/objects/930f105d25267c17a6cd978e3574c53493a17919473016d2621dc5dc8d743025: |
    # WorkBuddy and CodeBuddy memory: all projects
    <!-- skillmem:copy v=1 6b64bd64 MEMORY.md -->

    - [`MEMORY.md`](MEMORY.md)
  .config/skillmem/memory/.skillmem/objects/9455dbca6934af2072ae2cea63025211c2c8d5c85c35087bdebf101010c0e015: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
    - [WorkBuddy and CodeBuddy memory: all projects](workbuddy/_global/INDEX.md)
    - [Claude Code memory: shop](claude-code/shop/INDEX.md)
    - [OpenClaw memory](memory/INDEX.md)
  .config/skillmem/memory/.skillmem/objects/97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
  .config/skillmem/memory/.skillmem/objects/a025fca327d155858ee8c295b2d1a2a66222969e65ec01456916f0560f7ef5f0: |
    # Claude Code memory: shop
    <!-- skillmem:copy v=1 eedfbe49 CLAUDE.local.md -->

    <!-- skillmem:project v=1 763176ed ac6a4ca2 -->

    - [`CLAUDE.local.md`](CLAUDE.local.md)
  .config/skillmem/memory/.skillmem/objects/af006483666aa0292db36f8ba7ac7bb5cf2f4fbe124c21a303e3b832da516502: |
    # OpenClaw memory
    <!-- skillmem:copy v=1 da09cf2d 2026-03-14.md -->

    - [`2026-03-14.md`](2026-03-14.md)
  .config/skillmem/memory/.skillmem/objects/af4c89c9601f7f946be25bc00f3950cedfa93e40bb3d67b2935d3972ffb65498: "# 记忆\r\n\r\n先备份。\r\n"
  .config/skillmem/memory/.skillmem/objects/b1fee457d655786fa792cd5f7173966c22d049c12f7e1ef8dc0f127f02e0d2a0: |
    # Claude Code memory: all projects
    <!-- skillmem:copy v=1 15f42619 rules/withdrawn.md -->
    <!-- skillmem:copy v=1 b7649232 rules/edited.md -->
    <!-- skillmem:copy v=1 1a044edc rules/deleted.md -->
    <!-- skillmem:copy v=1 60101a98 CLAUDE.md -->

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
    - [`rules/withdrawn.md`](rules/withdrawn.md)
  .config/skillmem/memory/.skillmem/objects/bdee6ba8f9fa16e0689af3efe6d934e5fe1948add97d24b15948235e55c59ca1: |
    Run `make test` in the shop.
  .config/skillmem/memory/.skillmem/objects/db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6: |
    Use vim.
  .config/skillmem/memory/INDEX.md: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
    - [WorkBuddy and CodeBuddy memory: all projects](workbuddy/_global/INDEX.md)
    - [Claude Code memory: shop](claude-code/shop/INDEX.md)
    - [OpenClaw memory](memory/INDEX.md)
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
  .config/skillmem/memory/claude-code/_global/CLAUDE.md: |
    Answer briefly.
  .config/skillmem/memory/claude-code/_global/INDEX.md: |
    # Claude Code memory: all projects
    <!-- skillmem:copy v=1 15f42619 rules/withdrawn.md -->
    <!-- skillmem:copy v=1 b7649232 rules/edited.md -->
    <!-- skillmem:copy v=1 1a044edc rules/deleted.md -->
    <!-- skillmem:copy v=1 60101a98 CLAUDE.md -->

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
    - [`rules/withdrawn.md`](rules/withdrawn.md)
  .config/skillmem/memory/claude-code/_global/rules/edited.md: |
    Use spaces.
  .config/skillmem/memory/claude-code/_global/rules/withdrawn.md: |
    Use make.
  .config/skillmem/memory/claude-code/shop/CLAUDE.local.md: |
    Run `make test` in the shop.
  .config/skillmem/memory/claude-code/shop/INDEX.md: |
    # Claude Code memory: shop
    <!-- skillmem:copy v=1 eedfbe49 CLAUDE.local.md -->

    <!-- skillmem:project v=1 763176ed ac6a4ca2 -->

    - [`CLAUDE.local.md`](CLAUDE.local.md)
  .config/skillmem/memory/memory/2026-03-14.md: |
    # Saturday

    The printer jammed.
  .config/skillmem/memory/memory/INDEX.md: |
    # OpenClaw memory
    <!-- skillmem:copy v=1 da09cf2d 2026-03-14.md -->

    - [`2026-03-14.md`](2026-03-14.md)
  .config/skillmem/memory/workbuddy/_global/INDEX.md: |
    # WorkBuddy and CodeBuddy memory: all projects
    <!-- skillmem:copy v=1 6b64bd64 MEMORY.md -->

    - [`MEMORY.md`](MEMORY.md)
  .config/skillmem/memory/workbuddy/_global/MEMORY.md: "# 记忆\r\n\r\n先备份。\r\n"
  .openclaw/workspace/memory/2026-03-14.md: |
    # Saturday

    The printer jammed.
  .workbuddy/MEMORY.md: "# 记忆\r\n\r\n先备份。\r\n"
  shop/.git/HEAD: |
    ref: refs/heads/main
  shop/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n\tlogallrefupdates = true\n[remote \"origin\"]\n\turl = https://example.com/team/shop.git\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n"
  shop/CLAUDE.local.md: |
    Run `make test` in the shop.
  .config/skillmem/memory/.skillmem/work: null
  shop/.git/objects/info: null
  shop/.git/objects/pack: null
  shop/.git/refs/heads: null
  shop/.git/refs/tags: null
