# Written by the release ec2a02e, through the scenario `team`. Do not edit.
ids:
  pin: 289300a
  mirror: c4171f7
  pip: a0aa564
  cache: 3ec957b
  workers: 13ccc22
  uv: a7ca1ad
lessons:
- id: 289300a
  path: LEARNED.md
  line: 14
  title: Pin the linter
  date: '2026-03-14'
  confidence: medium
  context: CI broke on a new rule.
  conclusion: Pin ruff with == in `tox.ini`.
  evidence: |-
    Run 8.
    - Confirmed 2026-12-31: It held in run 9.
  status: active
  paths:
  - '*.ini'
- id: c4171f7
  path: LEARNED.md
  line: 22
  title: 构建使用内网镜像
  date: '2026-03-14'
  confidence: low
  context: 外网下载超时。
  conclusion: 在 `pip.conf` 里把超时设为 60 秒。
  evidence: Run 8.
  status: retired
  paths: []
- id: a0aa564
  path: LEARNED.d/2026-03-14-install-with-pip-f8af53c.md
  line: 1
  title: Install with pip
  date: '2026-03-14'
  confidence: low
  context: The image had no tools.
  conclusion: Run `pip install -r requirements.txt` in the image.
  evidence: Run 16.
  status: superseded
  paths: []
- id: 3ec957b
  path: LEARNED.d/2026-03-14-缓存过期要加随机抖动-b762ede.md
  line: 1
  title: 缓存过期要加随机抖动
  date: '2026-03-14'
  confidence: medium
  context: 整点时缓存同时过期，数据库被打满。
  conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
  evidence: |-
    Run 10.
    - Confirmed 2026-12-31: 大促期间没有再出现。
  status: active
  paths: []
- id: a7ca1ad
  path: LEARNED.d/2026-12-31-install-with-uv-fff09f3.md
  line: 1
  title: Install with uv
  date: '2026-12-31'
  confidence: low
  context: pip was slow.
  conclusion: Run `uv sync --frozen` in CI.
  evidence: Run 12.
  status: active
  paths: []
- id: 13ccc22
  path: skills/testing/LEARNED.d/2026-03-14-give-each-worker-a-database-4f771cc.md
  line: 1
  title: Give each worker a database
  date: '2026-03-14'
  confidence: low
  context: Tests failed under xdist.
  conclusion: Build the SQLite path from `worker_id`.
  evidence: Run 27.
  status: active
  paths:
  - tests/**
files:
  .config/skillmem/memory/.skillmem.yml: |
    team: true
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"0a08c9bec6","time":"2026-12-31T03:13:22.064612+00:00","reason":"learn","summary":"learn 289300a in LEARNED.md","steps":[["LEARNED.md","37d55a2809e22b6fc0ab48ea07d7a6a6cde0088b8e63fb28e3a5b4214607a4d3","be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"167a6b55f8","time":"2026-12-31T03:13:22.835292+00:00","reason":"learn","summary":"learn c4171f7 in LEARNED.md","steps":[["LEARNED.md","be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba","c330952e216fc886930b240ff5a930e4f82101d26380108671f0b6143ac1e522",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"d5fdb3fc70","time":"2026-12-31T03:13:23.442746+00:00","reason":"learn","summary":"learn a0aa564 in LEARNED.d/2026-03-14-install-with-pip-f8af53c.md","steps":[["LEARNED.d/2026-03-14-install-with-pip-f8af53c.md",null,"f8af53c714f4b6a8271a1a3f67df38497669a49e7b387f2efaccc9c0e40ef205",null,null]],"rename":null,"created":["LEARNED.d"],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"2a8e9b54b9","time":"2026-12-31T03:13:23.839547+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.d/2026-03-14-\u7f13\u5b58\u8fc7\u671f\u8981\u52a0\u968f\u673a\u6296\u52a8-b762ede.md","steps":[["LEARNED.d/2026-03-14-\u7f13\u5b58\u8fc7\u671f\u8981\u52a0\u968f\u673a\u6296\u52a8-b762ede.md",null,"b762ede12aaac6d16c07b210dc826fe3e167578b5be0ad32e8b205c0405c2403",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"8df9d65d95","time":"2026-12-31T03:13:24.567994+00:00","reason":"learn","summary":"learn 13ccc22 in skills/testing/LEARNED.d/2026-03-14-give-each-worker-a-database-4f771cc.md","steps":[["skills/testing/LEARNED.d/2026-03-14-give-each-worker-a-database-4f771cc.md",null,"4f771ccb0245ace7e60c29b463c547ed2928aa2583ddfe7a7a2828dbb479579f",null,null]],"rename":null,"created":["skills","skills/testing","skills/testing/LEARNED.d"],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"a6b1467a75","time":"2026-12-31T03:13:25.199859+00:00","reason":"lesson","summary":"lesson confirm 289300a in LEARNED.md","steps":[["LEARNED.d/289300a-confirm-b90c4e5.change.md",null,"b90c4e5b47ab71c09d5a7a5c221d6d8e4a825acc3c62faf63e37c09cdf596ffd",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"f011dc1c8b","time":"2026-12-31T03:13:25.647980+00:00","reason":"lesson","summary":"lesson confirm 3ec957b in LEARNED.d/2026-03-14-\u7f13\u5b58\u8fc7\u671f\u8981\u52a0\u968f\u673a\u6296\u52a8-b762ede.md","steps":[["LEARNED.d/3ec957b-confirm-dfd1b5c.change.md",null,"dfd1b5c919f4d0ed4c4666b5de2e50187c86acf1cd85c7da06269120aec7b31b",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"68e9354e10","time":"2026-12-31T03:13:26.162326+00:00","reason":"lesson","summary":"lesson set 289300a in LEARNED.md","steps":[["LEARNED.d/289300a-set-574d34a.change.md",null,"574d34ae70f636c7a50d47e4c85fe3d26af2db862ae7a7ab64e2b324f4a7a6e4",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"54b1dacb4f","time":"2026-12-31T03:13:27.071830+00:00","reason":"lesson","summary":"lesson retire c4171f7 in LEARNED.md","steps":[["LEARNED.d/c4171f7-retire-9d86481.change.md",null,"9d86481ffa17b495586fce4af0dc9cc952e0fb998ada2dea8d19f8561e1fea2d",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"65ae04de5f","time":"2026-12-31T03:13:27.676858+00:00","reason":"learn","summary":"learn a7ca1ad in LEARNED.d/2026-12-31-install-with-uv-fff09f3.md","steps":[["LEARNED.d/2026-12-31-install-with-uv-fff09f3.md",null,"fff09f318af4cbdff657158e5582f58f2478878536d40c38a73e45a43b3b636d",null,null],["LEARNED.d/a0aa564-retire-d62646d.change.md",null,"d62646d40ab82666c6a46a55add13befeb7108bd27cdb843c6f89d12ede84412",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"be01010274","time":"2026-12-31T03:13:28.223597+00:00","reason":"learn","summary":"log nothing new in LEARNED.d/2026-12-31-97e1392.runs.md","steps":[["LEARNED.d/2026-12-31-97e1392.runs.md",null,"97e13927d99d73e4a31f35e95e8ae398c2aa1570cc0509f9d48232d8f249380c",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"ca942121db","time":"2026-12-31T03:13:28.694509+00:00","reason":"learn","summary":"log nothing new in LEARNED.d/2026-12-31-5a784fa.runs.md","steps":[["LEARNED.d/2026-12-31-5a784fa.runs.md",null,"5a784fa707089c33b16612ee339bdf38a6f85b33ae6b003ad49b89073160dc3c",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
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
  .config/skillmem/memory/.skillmem/objects/4f771ccb0245ace7e60c29b463c547ed2928aa2583ddfe7a7a2828dbb479579f: |
    ## Give each worker a database

    - Date: 2026-03-14
    - Context: Tests failed under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: Run 27.
    - Confidence: low
    - Paths: `tests/**`
    <!-- lesson-id: 13ccc22 -->
  .config/skillmem/memory/.skillmem/objects/574d34ae70f636c7a50d47e4c85fe3d26af2db862ae7a7ab64e2b324f4a7a6e4: |
    # Set lesson 289300a: Pin ruff

    - Title: Pin the linter
    - Paths: `*.ini`

    <!-- skillmem change, format 1: set 289300a on 2026-12-31, place f263393, was 7ce9502, after b90c4e5 -->
  .config/skillmem/memory/.skillmem/objects/5a784fa707089c33b16612ee339bdf38a6f85b33ae6b003ad49b89073160dc3c: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:28.689+00:00 nothing new: 整理文档
  .config/skillmem/memory/.skillmem/objects/97e13927d99d73e4a31f35e95e8ae398c2aa1570cc0509f9d48232d8f249380c: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:28.221+00:00 nothing new: Tidy the README
  .config/skillmem/memory/.skillmem/objects/9d86481ffa17b495586fce4af0dc9cc952e0fb998ada2dea8d19f8561e1fea2d: |
    # Retire lesson c4171f7: 构建使用内网镜像

    - Status: retired on 2026-12-31: 镜像已下线。

    <!-- skillmem change, format 1: retire c4171f7 on 2026-12-31, place dce3c91, was 9687961 -->
  .config/skillmem/memory/.skillmem/objects/b762ede12aaac6d16c07b210dc826fe3e167578b5be0ad32e8b205c0405c2403: |
    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
    <!-- lesson-id: 3ec957b -->
  .config/skillmem/memory/.skillmem/objects/b90c4e5b47ab71c09d5a7a5c221d6d8e4a825acc3c62faf63e37c09cdf596ffd: |
    # Confirm lesson 289300a: Pin ruff

    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Confirmed 2026-12-31: It held in run 9.

    <!-- skillmem change, format 1: confirm 289300a on 2026-12-31, place f263393, was 30cefd0 -->
  .config/skillmem/memory/.skillmem/objects/be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/c330952e216fc886930b240ff5a930e4f82101d26380108671f0b6143ac1e522: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/d62646d40ab82666c6a46a55add13befeb7108bd27cdb843c6f89d12ede84412: |
    # Retire lesson a0aa564: Install with pip

    - Status: superseded on 2026-12-31 by a7ca1ad

    <!-- skillmem change, format 1: retire a0aa564 on 2026-12-31, place 9e81786, was 9687961 -->
  .config/skillmem/memory/.skillmem/objects/dfd1b5c919f4d0ed4c4666b5de2e50187c86acf1cd85c7da06269120aec7b31b: |
    # Confirm lesson 3ec957b: 缓存过期要加随机抖动

    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Confirmed 2026-12-31: 大促期间没有再出现。

    <!-- skillmem change, format 1: confirm 3ec957b on 2026-12-31, place 6b044ed, was db576f3 -->
  .config/skillmem/memory/.skillmem/objects/f8af53c714f4b6a8271a1a3f67df38497669a49e7b387f2efaccc9c0e40ef205: |
    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
    <!-- lesson-id: a0aa564 -->
  .config/skillmem/memory/.skillmem/objects/fff09f318af4cbdff657158e5582f58f2478878536d40c38a73e45a43b3b636d: |
    ## Install with uv

    - Date: 2026-12-31
    - Context: pip was slow.
    - Conclusion: Run `uv sync --frozen` in CI.
    - Evidence: Run 12.
    - Confidence: low
    <!-- lesson-id: a7ca1ad -->
  .config/skillmem/memory/INDEX.md: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
  .config/skillmem/memory/LEARNED.d/2026-03-14-install-with-pip-f8af53c.md: |
    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
    <!-- lesson-id: a0aa564 -->
  .config/skillmem/memory/LEARNED.d/2026-03-14-缓存过期要加随机抖动-b762ede.md: |
    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
    <!-- lesson-id: 3ec957b -->
  .config/skillmem/memory/LEARNED.d/2026-12-31-5a784fa.runs.md: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:28.689+00:00 nothing new: 整理文档
  .config/skillmem/memory/LEARNED.d/2026-12-31-97e1392.runs.md: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:28.221+00:00 nothing new: Tidy the README
  .config/skillmem/memory/LEARNED.d/2026-12-31-install-with-uv-fff09f3.md: |
    ## Install with uv

    - Date: 2026-12-31
    - Context: pip was slow.
    - Conclusion: Run `uv sync --frozen` in CI.
    - Evidence: Run 12.
    - Confidence: low
    <!-- lesson-id: a7ca1ad -->
  .config/skillmem/memory/LEARNED.d/289300a-confirm-b90c4e5.change.md: |
    # Confirm lesson 289300a: Pin ruff

    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Confirmed 2026-12-31: It held in run 9.

    <!-- skillmem change, format 1: confirm 289300a on 2026-12-31, place f263393, was 30cefd0 -->
  .config/skillmem/memory/LEARNED.d/289300a-set-574d34a.change.md: |
    # Set lesson 289300a: Pin ruff

    - Title: Pin the linter
    - Paths: `*.ini`

    <!-- skillmem change, format 1: set 289300a on 2026-12-31, place f263393, was 7ce9502, after b90c4e5 -->
  .config/skillmem/memory/LEARNED.d/3ec957b-confirm-dfd1b5c.change.md: |
    # Confirm lesson 3ec957b: 缓存过期要加随机抖动

    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Confirmed 2026-12-31: 大促期间没有再出现。

    <!-- skillmem change, format 1: confirm 3ec957b on 2026-12-31, place 6b044ed, was db576f3 -->
  .config/skillmem/memory/LEARNED.d/a0aa564-retire-d62646d.change.md: |
    # Retire lesson a0aa564: Install with pip

    - Status: superseded on 2026-12-31 by a7ca1ad

    <!-- skillmem change, format 1: retire a0aa564 on 2026-12-31, place 9e81786, was 9687961 -->
  .config/skillmem/memory/LEARNED.d/c4171f7-retire-9d86481.change.md: |
    # Retire lesson c4171f7: 构建使用内网镜像

    - Status: retired on 2026-12-31: 镜像已下线。

    <!-- skillmem change, format 1: retire c4171f7 on 2026-12-31, place dce3c91, was 9687961 -->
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

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/skills/testing/LEARNED.d/2026-03-14-give-each-worker-a-database-4f771cc.md: |
    ## Give each worker a database

    - Date: 2026-03-14
    - Context: Tests failed under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: Run 27.
    - Confidence: low
    - Paths: `tests/**`
    <!-- lesson-id: 13ccc22 -->
  .config/skillmem/memory/.skillmem/work: null
