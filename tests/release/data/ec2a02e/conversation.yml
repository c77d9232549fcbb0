# Written by the release ec2a02e, through the scenario `conversation`. Do not edit.
events:
  failure:
    tool_name: Bash
    tool_input:
      command: pytest
    error: |-
      Exit code 1
      sqlite3.OperationalError: database is locked in "worker_id"
    cwd: '@HOME@/shop'
  file:
    tool_name: Edit
    tool_input:
      file_path: '@HOME@/shop/billing/tax.py'
    cwd: '@HOME@/shop'
usage:
- path: INDEX.md
  title: Shop
  version: 5531fdfa99ef87cd14364987d4bfe2782ebeee5275174cf2ff3288db5e333f79
  unsupported: null
  delivered: 0
  last_delivered: null
  read: 0
  last_read: null
- path: locks.md
  title: Locks
  version: 3bf520256d5794cb1d3d7f6f8fb36730bcd87083714f10e08fa9fdfbab9bd650
  unsupported: null
  delivered: 1
  last_delivered: '2026-12-31T03:13:31.117000+00:00'
  read: 0
  last_read: null
- path: tax.md
  title: Tax
  version: 3e4a1afdbab28d08e4dd2a6fdac00e546c0f6012d757c99fb416e1bb038d4a29
  unsupported: null
  delivered: 1
  last_delivered: '2026-12-31T03:13:31.301000+00:00'
  read: 0
  last_read: null
files:
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/began: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/failed-fd5498b049fe3d7f28dfa40f-0-covered: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/passage-5519737f804f6910: ''
  .local/state/skillmem/conversations/v1/05d62b30adf402df5ae0b8f3/passage-b86969ef29a18705: ''
  .local/state/skillmem/receipts/claude.jsonl: |
    {"version": 1, "tool": "claude", "time": "2026-12-31T03:13:31.117+00:00", "event": "failure", "notebook": "@HOME@/shop/memory", "notes": ["locks.md"], "lessons": [], "load": null}
    {"version": 1, "tool": "claude", "time": "2026-12-31T03:13:31.301+00:00", "event": "file", "notebook": "@HOME@/shop/memory", "notes": ["tax.md"], "lessons": [], "load": null}
  shop/.skillmem.yml: |
    dir: memory
  shop/billing/tax.py: |
    RATE = 0.2
  shop/memory/INDEX.md: |
    # Shop

    - [Tax](tax.md)
    - [Locks](locks.md)
  shop/memory/locks.md: |
    # Locks

    `sqlite3.OperationalError: database is locked in "worker_id"`: give each worker its own file.
  shop/memory/tax.md: |
    ---
    paths: [billing/**]
    ---
    # Tax

    Round once, on the total.
