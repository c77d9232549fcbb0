# Written by the release 2d8b668, through `lessons` in ../record.py. Do not edit.
ids:
  pin: 289300a
  pip: a0aa564
  cache: 3ec957b
  mirror: c4171f7
  workers: 13ccc22
  uv: c9391ea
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
    - Confirmed 2026-12-26: It held in run 9.
  status: active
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
    - Confirmed 2026-12-26: 大促期间没有再出现。
  status: active
- id: c9391ea
  path: LEARNED.md
  line: 33
  title: Install with uv
  date: '2026-12-26'
  confidence: low
  context: pip was slow.
  conclusion: Run `uv sync --frozen` in CI.
  evidence: Run 12.
  status: active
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
files:
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"b34dd879e5","time":"2026-12-26T10:19:23.636990+00:00","reason":"learn","summary":"learn 289300a in LEARNED.md","steps":[["LEARNED.md","37d55a2809e22b6fc0ab48ea07d7a6a6cde0088b8e63fb28e3a5b4214607a4d3","be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"01f20db455","time":"2026-12-26T10:19:24.162581+00:00","reason":"learn","summary":"learn a0aa564 in LEARNED.md","steps":[["LEARNED.md","be0fa05ea8ca0f1dd42e61eb5cab5a391ad77b647759f29403e5014d591548ba","3cdef3dec513cefcf3256a0a62a6803cc2506a18dbb282dcc60dfe52b23f7433",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"80f412aa20","time":"2026-12-26T10:19:24.766964+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.md","steps":[["LEARNED.md","3cdef3dec513cefcf3256a0a62a6803cc2506a18dbb282dcc60dfe52b23f7433","a41137532051a5e42d14e7ef510ed3e79d87194bc597ad0c4e14c2312a8f8c61",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"62b32d5242","time":"2026-12-26T10:19:25.335389+00:00","reason":"learn","summary":"learn c4171f7 in LEARNED.md","steps":[["LEARNED.md","a41137532051a5e42d14e7ef510ed3e79d87194bc597ad0c4e14c2312a8f8c61","f03e75827dbe032ec979a0aa6399412c12001ec4cc33a6b5868fa3587c562284",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"89828dc7f7","time":"2026-12-26T10:19:25.775377+00:00","reason":"learn","summary":"learn 13ccc22 in skills/testing/LEARNED.md","steps":[["skills/testing/LEARNED.md",null,"1017450cbb85686459adef09db7db6c2077906f26ea863c2b86cf267dd5e7a89",null,null],["INDEX.md","97f63be982b72a423879058ec183c5b57bac70cb19d1896b1536983a96b5e819","2bd40f3529e1f0c30d8dbc68764eaa97f2300f391b9028f66ef1c110d4fdfdb6",420,null]],"rename":null,"created":["skills","skills/testing"],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"209ecf4e8a","time":"2026-12-26T10:19:26.463781+00:00","reason":"lesson","summary":"lesson confirm 289300a in LEARNED.md","steps":[["LEARNED.md","f03e75827dbe032ec979a0aa6399412c12001ec4cc33a6b5868fa3587c562284","e8147ff102162a14353d58eab9f452a081d91287c192a2d595d3b2ce42174d28",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"3a78d817c0","time":"2026-12-26T10:19:27.004816+00:00","reason":"lesson","summary":"lesson confirm 3ec957b in LEARNED.md","steps":[["LEARNED.md","e8147ff102162a14353d58eab9f452a081d91287c192a2d595d3b2ce42174d28","b57021f80989f3534aaefd115d0fcd574dd2a749dcc54300593d4a2210068c4b",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"d23953cb7f","time":"2026-12-26T10:19:27.506361+00:00","reason":"lesson","summary":"lesson set 289300a in LEARNED.md","steps":[["LEARNED.md","b57021f80989f3534aaefd115d0fcd574dd2a749dcc54300593d4a2210068c4b","f72428244df772418b305babab402c4459589e24bb14384a57314ebe6b4bb632",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"6170b63b07","time":"2026-12-26T10:19:28.000796+00:00","reason":"lesson","summary":"lesson retire c4171f7 in LEARNED.md","steps":[["LEARNED.md","f72428244df772418b305babab402c4459589e24bb14384a57314ebe6b4bb632","39957aaf95d8daa998fa112fd8e748c76d61fbd965b4a952024d8795b445c158",420,null],["LEARNED.retired.md",null,"23ee2a10495cc0ebe93876afdf94294d0a8568488db146a8c266a345dbc64edb",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"db0f2792f6","time":"2026-12-26T10:19:28.563461+00:00","reason":"learn","summary":"learn c9391ea in LEARNED.md","steps":[["LEARNED.md","39957aaf95d8daa998fa112fd8e748c76d61fbd965b4a952024d8795b445c158","4ddd3f5e66828b2b4ab6e2405a1688240f69eb8d727ec65b1083f31394fb706b",420,null],["LEARNED.retired.md","23ee2a10495cc0ebe93876afdf94294d0a8568488db146a8c266a345dbc64edb","227cd70264d11b28dda0194b3c06c8a0d46ce1d7963c02f6b689beae7c0f4801",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"56dc127613","time":"2026-12-26T10:19:29.012255+00:00","reason":"learn","summary":"log nothing new in LEARNED.runs.md","steps":[["LEARNED.runs.md",null,"fe6e36e462377b4e7a79bb3cd448ae60893465c2a380ac7205083792572abbf7",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"41c5387829","time":"2026-12-26T10:19:29.541002+00:00","reason":"learn","summary":"log nothing new in LEARNED.runs.md","steps":[["LEARNED.runs.md","fe6e36e462377b4e7a79bb3cd448ae60893465c2a380ac7205083792572abbf7","6c9ac7b7ba08049965bb3f2925eae2226b7de9ff42e6e80c71d4092c6da9b506",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/1017450cbb85686459adef09db7db6c2077906f26ea863c2b86cf267dd5e7a89: |
    # Lessons: testing

    ## Give each worker a database

    - Date: 2026-03-14
    - Context: Tests failed under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: Run 27.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/227cd70264d11b28dda0194b3c06c8a0d46ce1d7963c02f6b689beae7c0f4801: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-26: 镜像已下线。
    <!-- lesson-id: c4171f7 -->

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
    - Status: superseded on 2026-12-26 by c9391ea
    <!-- lesson-id: a0aa564 -->
  .config/skillmem/memory/.skillmem/objects/23ee2a10495cc0ebe93876afdf94294d0a8568488db146a8c266a345dbc64edb: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-26: 镜像已下线。
    <!-- lesson-id: c4171f7 -->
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
  .config/skillmem/memory/.skillmem/objects/39957aaf95d8daa998fa112fd8e748c76d61fbd965b4a952024d8795b445c158: |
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
      - Confirmed 2026-12-26: It held in run 9.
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
      - Confirmed 2026-12-26: 大促期间没有再出现。
    - Confidence: medium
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
  .config/skillmem/memory/.skillmem/objects/4ddd3f5e66828b2b4ab6e2405a1688240f69eb8d727ec65b1083f31394fb706b: |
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
      - Confirmed 2026-12-26: It held in run 9.
    - Confidence: medium
    <!-- lesson-id: 289300a -->

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-26: 大促期间没有再出现。
    - Confidence: medium

    ## Install with uv

    - Date: 2026-12-26
    - Context: pip was slow.
    - Conclusion: Run `uv sync --frozen` in CI.
    - Evidence: Run 12.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/6c9ac7b7ba08049965bb3f2925eae2226b7de9ff42e6e80c71d4092c6da9b506: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-26T10:19:29.003+00:00 nothing new: Tidy the README
    - 2026-12-26T10:19:29.538+00:00 nothing new: 整理文档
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
  .config/skillmem/memory/.skillmem/objects/b57021f80989f3534aaefd115d0fcd574dd2a749dcc54300593d4a2210068c4b: |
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
      - Confirmed 2026-12-26: It held in run 9.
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
      - Confirmed 2026-12-26: 大促期间没有再出现。
    - Confidence: medium

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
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
  .config/skillmem/memory/.skillmem/objects/e8147ff102162a14353d58eab9f452a081d91287c192a2d595d3b2ce42174d28: |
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
      - Confirmed 2026-12-26: It held in run 9.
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
  .config/skillmem/memory/.skillmem/objects/f72428244df772418b305babab402c4459589e24bb14384a57314ebe6b4bb632: |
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
      - Confirmed 2026-12-26: It held in run 9.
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
      - Confirmed 2026-12-26: 大促期间没有再出现。
    - Confidence: medium

    ## 构建使用内网镜像

    - Date: 2026-03-14
    - Context: 外网下载超时。
    - Conclusion: 在 `pip.conf` 里把超时设为 60 秒。
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/fe6e36e462377b4e7a79bb3cd448ae60893465c2a380ac7205083792572abbf7: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-26T10:19:29.003+00:00 nothing new: Tidy the README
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
      - Confirmed 2026-12-26: It held in run 9.
    - Confidence: medium
    <!-- lesson-id: 289300a -->

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
      - Confirmed 2026-12-26: 大促期间没有再出现。
    - Confidence: medium

    ## Install with uv

    - Date: 2026-12-26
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
    - Status: retired on 2026-12-26: 镜像已下线。
    <!-- lesson-id: c4171f7 -->

    ## Install with pip

    - Date: 2026-03-14
    - Context: The image had no tools.
    - Conclusion: Run `pip install -r requirements.txt` in the image.
    - Evidence: Run 16.
    - Confidence: low
    - Status: superseded on 2026-12-26 by c9391ea
    <!-- lesson-id: a0aa564 -->
  .config/skillmem/memory/LEARNED.runs.md: |
    # Runs with nothing new

    <!-- skillmem run log, format 1. Agents are not given this file. -->

    - 2026-12-26T10:19:29.003+00:00 nothing new: Tidy the README
    - 2026-12-26T10:19:29.538+00:00 nothing new: 整理文档
  .config/skillmem/memory/skills/testing/LEARNED.md: |
    # Lessons: testing

    ## Give each worker a database

    - Date: 2026-03-14
    - Context: Tests failed under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: Run 27.
    - Confidence: low
  .config/skillmem/memory/.skillmem/work: null
