# Written by the release ec2a02e, through the scenario `lessons`. Do not edit.
ids:
  pin: 289300a
  pip: a0aa564
  cache: 3ec957b
  mirror: c4171f7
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
  paths: []
- id: 3ec957b
  path: LEARNED.md
  line: 24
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
  path: LEARNED.md
  line: 33
  title: Install with uv
  date: '2026-12-31'
  confidence: low
  context: pip was slow.
  conclusion: Run `uv sync --frozen` in CI.
  evidence: Run 12.
  status: active
  paths: []
- id: c4171f7
  path: LEARNED.retired.md
  line: 5
  title: 构建使用内网镜像
  date: '2026-03-14'
  confidence: low
  context: 外网下载超时。
  conclusion: 在 `pip.conf` 里把超时设为 60 秒。
  evidence: Run 8.
  status: retired
  paths: []
- id: a0aa564
  path: LEARNED.retired.md
  line: 15
  title: Install with pip
  date: '2026-03-14'
  confidence: low
  context: The image had no tools.
  conclusion: Run `pip install -r requirements.txt` in the image.
  evidence: Run 16.
  status: superseded
  paths: []
- id: 13ccc22
  path: skills/testing/LEARNED.md
  line: 3
  title: Give each worker a database
  date: '2026-03-14'
  confidence: low
  context: Tests failed under xdist.
  conclusion: Build the SQLite path from `worker_id`.
  evidence: Run 27.
  status: active
  paths: []
files:
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"26c5bacfcd","time":"2026-12-31T03:12:58.726067+00:00","reason":"learn","summary":"learn 289300a in LEARNED.md","steps":[["LEARNED.md","37d55a2809e22b6fc0ab48ea07d7a6a6cde0088b8e63fb28e3a5b4214607a4d3","be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"f0bdb251c8","time":"2026-12-31T03:12:59.660464+00:00","reason":"learn","summary":"learn a0aa564 in LEARNED.md","steps":[["LEARNED.md","be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba","3cdef3dec513cefcf3256a0a62a6803cc2506a18dbb282dcc60dfe52b23f7433",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"a0f6ffda48","time":"2026-12-31T03:13:00.899392+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.md","steps":[["LEARNED.md","3cdef3dec513cefcf3256a0a62a6803cc2506a18dbb282dcc60dfe52b23f7433","a41137532051a5e42d14e7ef510ed3e79d87194bc597ad0c4e14c2312a8f8c61",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"549d97c2c7","time":"2026-12-31T03:13:02.961676+00:00","reason":"learn","summary":"learn c4171f7 in LEARNED.md","steps":[["LEARNED.md","a41137532051a5e42d14e7ef510ed3e79d87194bc597ad0c4e14c2312a8f8c61","f03e75827dbe032ec979a0aa6399412c12001ec4cc33a6b5868fa3587c562284",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"e6aeeb6fa2","time":"2026-12-31T03:13:04.619419+00:00","reason":"learn","summary":"learn 13ccc22 in skills/testing/LEARNED.md","steps":[["skills/testing/LEARNED.md",null,"1017450cbb85686459adef09db7db6c2077906f26ea863c2b86cf267dd5e7a89",null,null],["INDEX.md","97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819","2bd40f3529e1f0c30d8dbc68764eaa97f2300f391b9028f66ef1c110d4fdfdb6",420,null]],"rename":null,"created":["skills","skills/testing"],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"7f90ff5679","time":"2026-12-31T03:13:05.913131+00:00","reason":"lesson","summary":"lesson confirm 289300a in LEARNED.md","steps":[["LEARNED.md","f03e75827dbe032ec979a0aa6399412c12001ec4cc33a6b5868fa3587c562284","64c8af8ccb93bf56d09357fbe9162ccce2ba60ebc16b4972388ec9b024564c12",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"07f8166cfe","time":"2026-12-31T03:13:06.975921+00:00","reason":"lesson","summary":"lesson confirm 3ec957b in LEARNED.md","steps":[["LEARNED.md","64c8af8ccb93bf56d09357fbe9162ccce2ba60ebc16b4972388ec9b024564c12","d84f4611ca1d9d269511fbf21e8782f8c9f47be06434f8a78f33f8547494c37f",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"a1347b46fb","time":"2026-12-31T03:13:07.419972+00:00","reason":"lesson","summary":"lesson set 289300a in LEARNED.md","steps":[["LEARNED.md","d84f4611ca1d9d269511fbf21e8782f8c9f47be06434f8a78f33f8547494c37f","c49cfa9c8368e5de04fe7d64bc2f3f842dc743a31e4072dece5ad160357e9771",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"7d82a08b5f","time":"2026-12-31T03:13:09.043467+00:00","reason":"lesson","summary":"lesson retire c4171f7 in LEARNED.md","steps":[["LEARNED.md","c49cfa9c8368e5de04fe7d64bc2f3f842dc743a31e4072dece5ad160357e9771","f64669a11cde9215f438a475089f4dbe4f437b52cafbb2d03e7dd71b411056ed",420,null],["LEARNED.retired.md",null,"4e79f99f92c81cefd34bc77067c59a720387fcabf780f762d7969ebdfbcea16f",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"7688e5c0a4","time":"2026-12-31T03:13:09.966420+00:00","reason":"learn","summary":"learn a7ca1ad in LEARNED.md","steps":[["LEARNED.md","f64669a11cde9215f438a475089f4dbe4f437b52cafbb2d03e7dd71b411056ed","56bc13246e437ba3ac4880480eb50866f006d8b06f15030393852883f6e3a1bd",420,null],["LEARNED.retired.md","4e79f99f92c81cefd34bc77067c59a720387fcabf780f762d7969ebdfbcea16f","ccb4e8a51ad47aa6bfa647a9256bfbb84eb378765a7e6649f4ab97e856413d18",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"ce4bb36ee2","time":"2026-12-31T03:13:11.173128+00:00","reason":"learn","summary":"log nothing new in LEARNED.runs.md","steps":[["LEARNED.runs.md",null,"181910153655f3046ec954d4f2017d7ae0d4b9c0ddc7058e6a2ca5b1205e98c4",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"9e972dde1f","time":"2026-12-31T03:13:11.683305+00:00","reason":"learn","summary":"log nothing new in LEARNED.runs.md","steps":[["LEARNED.runs.md","181910153655f3046ec954d4f2017d7ae0d4b9c0ddc7058e6a2ca5b1205e98c4","57a67999074976ef2c94468c2daf120d47a0c0db38f6c43ed930a7dc4d94c77f",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/1017450cbb85686459adef09db7db6c2077906f26ea863c2b86cf267dd5e7a89: |
    # Lessons: testing

    ## Give each worker a database

    - Date: 2026-03-14
    - Context: Tests failed under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: Run 27.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/181910153655f3046ec954d4f2017d7ae0d4b9c0ddc7058e6a2ca5b1205e98c4: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:11.160+00:00 nothing new: Tidy the README
  .config/skillmem/memory/.skillmem/objects/2bd40f3529e1f0c30d8dbc68764eaa97f2300f391b9028f66ef1c110d4fdfdb6: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
    - [Lessons: testing](skills/testing/LEARNED.md)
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
  .config/skillmem/memory/.skillmem/objects/3cdef3dec513cefcf3256a0a62a6803cc2506a18dbb282dcc60dfe52b23f7433: |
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

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/4e79f99f92c81cefd34bc77067c59a720387fcabf780f762d7969ebdfbcea16f: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-31: 镜像已下线。
    <!-- lesson-id: c4171f7 -->
  .config/skillmem/memory/.skillmem/objects/56bc13246e437ba3ac4880480eb50866f006d8b06f15030393852883f6e3a1bd: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## Pin the linter

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
      - Confirmed 2026-12-31: It held in run 9.
    - Confidence: medium
    <!-- lesson-id: 289300a -->

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-31: 大促期间没有再出现。
    - Confidence: medium

    ## Install with uv

    - Date: 2026-12-31
    - Context: pip was slow.
    - Conclusion: Run `uv sync --frozen` in CI.
    - Evidence: Run 12.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/57a67999074976ef2c94468c2daf120d47a0c0db38f6c43ed930a7dc4d94c77f: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:11.160+00:00 nothing new: Tidy the README
    - 2026-12-31T03:13:11.669+00:00 nothing new: 整理文档
  .config/skillmem/memory/.skillmem/objects/64c8af8ccb93bf56d09357fbe9162ccce2ba60ebc16b4972388ec9b024564c12: |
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
      - Confirmed 2026-12-31: It held in run 9.
    - Confidence: medium

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
  .config/skillmem/memory/.skillmem/objects/a41137532051a5e42d14e7ef510ed3e79d87194bc597ad0c4e14c2312a8f8c61: |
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

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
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
  .config/skillmem/memory/.skillmem/objects/c49cfa9c8368e5de04fe7d64bc2f3f842dc743a31e4072dece5ad160357e9771: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## Pin the linter

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
      - Confirmed 2026-12-31: It held in run 9.
    - Confidence: medium
    <!-- lesson-id: 289300a -->

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-31: 大促期间没有再出现。
    - Confidence: medium

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/ccb4e8a51ad47aa6bfa647a9256bfbb84eb378765a7e6649f4ab97e856413d18: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-31: 镜像已下线。
    <!-- lesson-id: c4171f7 -->

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
    - Status: superseded on 2026-12-31 by a7ca1ad
    <!-- lesson-id: a0aa564 -->
  .config/skillmem/memory/.skillmem/objects/d84f4611ca1d9d269511fbf21e8782f8c9f47be06434f8a78f33f8547494c37f: |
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
      - Confirmed 2026-12-31: It held in run 9.
    - Confidence: medium

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-31: 大促期间没有再出现。
    - Confidence: medium

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/f03e75827dbe032ec979a0aa6399412c12001ec4cc33a6b5868fa3587c562284: |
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

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/f64669a11cde9215f438a475089f4dbe4f437b52cafbb2d03e7dd71b411056ed: |
    # Lessons

    <!-- Add one with `skillmem learn`, or write it in this shape:

    ## A short title

    - Date: YYYY-MM-DD
    - Context: what happened
    - Conclusion: what to do next time
    - Evidence: a file, a test or a measurement
    - Confidence: low, medium or high
    -->

    ## Pin the linter

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
      - Confirmed 2026-12-31: It held in run 9.
    - Confidence: medium
    <!-- lesson-id: 289300a -->

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-31: 大促期间没有再出现。
    - Confidence: medium
  .config/skillmem/memory/INDEX.md: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
    - [Lessons: testing](skills/testing/LEARNED.md)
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

    ## Pin the linter

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
      - Confirmed 2026-12-31: It held in run 9.
    - Confidence: medium
    <!-- lesson-id: 289300a -->

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-31: 大促期间没有再出现。
    - Confidence: medium

    ## Install with uv

    - Date: 2026-12-31
    - Context: pip was slow.
    - Conclusion: Run `uv sync --frozen` in CI.
    - Evidence: Run 12.
    - Confidence: low
  .config/skillmem/memory/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-31: 镜像已下线。
    <!-- lesson-id: c4171f7 -->

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
    - Status: superseded on 2026-12-31 by a7ca1ad
    <!-- lesson-id: a0aa564 -->
  .config/skillmem/memory/LEARNED.runs.md: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-31T03:13:11.160+00:00 nothing new: Tidy the README
    - 2026-12-31T03:13:11.669+00:00 nothing new: 整理文档
  .config/skillmem/memory/skills/testing/LEARNED.md: |
    # Lessons: testing

    ## Give each worker a database

    - Date: 2026-03-14
    - Context: Tests failed under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: Run 27.
    - Confidence: low
  .config/skillmem/memory/.skillmem/work: null
