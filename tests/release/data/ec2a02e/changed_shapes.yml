# Written by the release ec2a02e, through the scenario `changed_shapes`. Do not edit.
lessons:
  01-lrn-id-subheadings:
    78561b2: |-
      [LRN-20250312-001] correction The order page showed a 2,500 g packet of basil because the value was printed unconverted. Packet weights are stored in milligrams, not grams.
      Pass every weight through `to_grams()` before display.
    7c1f04d: '[LRN-20250314-CSV] best_practice With the default comma every row landed in one column. Read supplier sheets with the semicolon delimiter.'
  03-h3-under-topic-groups:
    669cb5c: |-
      Labels came out shifted Every shelf label sat 3 mm too far left.
      The print dialog scaled the page to fit. Send label jobs with scaling switched off.
    0918b32: 2. Barcodes would not scan The handheld reader ignored codes on yellow stock. Leave a white box with a 5 mm margin behind each barcode.
    1e2e1b2: Accented author names were missed  Normalise both the query and the index to NFC.
  05-h2-bold-run-in-labels:
    dbc77b2: |-
      Round once, at the end Invoice totals were a cent away from the sum
      of their lines. - Keep line amounts unrounded and round only the total.
    57a6051: 7 — The reminder job ran twice Members got two identical emails on the night of 2025-03-30. Schedule the job in UTC.
  06-h2-with-h3-fields:
    312f884: |-
      1. Thumbnails lost their rotation Portrait photos of the allotments appeared sideways in the gallery. Apply the orientation tag before resizing.

      ```sh
      ## rebuild the small copies
      make thumbs
      ```
      > Resizing drops metadata, so act on it first.
    4b467da: Map tiles stayed stale Visitors saw last season's plot borders. Put the data revision in the tile URL.
  07-mindstudio-bold-lines:
    '7061004': Recipe import Fractions such as ½ broke the quantity parser. Expand Unicode fractions before parsing quantities.
    c051f2e: Shopping list merge "Tomato" and "tomatoes" ended up as two rows. Merge on the ingredient ID, never on the display name.
    5f26774: Oven timer tests Real sleeps made the suite fail once on a slow runner. Inject the fake clock from `tests/clock.py`.
  08-table-rows:
    d89ce76: Follow the next-page cursor until it is empty The export stopped at 1,000 loans Follow the next-page cursor until it is empty
    9474b82: Turn on pipefail in backup scripts `backup | gzip` hid a failed dump Turn on pipefail in backup scripts
    3ca15f6: Reprint signs after any rename A renamed shelf kept its old sign Reprint signs after any rename
  09-date-heading-then-bullets:
    24b74ff: Load the stop list once per request and pass it down.  Load the stop list once per request and pass it down.
    ac339c5: Trips after midnight use hours above 24, so parse them as durations.  Trips after midnight use hours above 24, so parse them as durations.
    81e8861: Platform numbers can contain letters.  Platform numbers can contain letters.
    f794cb9: 换乘时间按站点单独配置，不要使用全局默认值。  换乘时间按站点单独配置，不要使用全局默认值。
  10-zh-bold-fullwidth:
    b6b2330: |-
      借阅到期日算错了一天 晚上借出的书，到期日比预期早一天。
      服务器按 UTC 取当天日期。 1. 先换算到图书馆所在时区，再取日期。
      2. 测试里加入 23:30 借书的用例。
    fed99d4: 匯出的名單出現亂碼 試算表打開後中文全部變成問號。 匯出 CSV 時一律加上 BOM。
  11-h2-bold-bullets:
    f262e76: Testing seat booking suite Two workers shared one database file; give each worker its own.
    b88cb29: Testing ticket printing suite Compare extracted text, because the PDF bytes include a timestamp.
    922c24b: |-
      Check the seat map on a narrow screen Rows past M were cut off on phones and
      nobody noticed on a laptop. Open the seat map at 360 px wide before
      calling a layout change finished.
  12-h2-plain-bullets:
    1dd0a35: 温度曲线出现断点 传感器离线时写入了 0，曲线被拉到底。 缺失的读数写成空值，绘图时跳过。
    4ebd9e2: |-
      humidity alerts fired all night  - The reading hovered around the limit and crossed it forty times.
      - Each crossing sent its own message.
      clear an alert only once the reading is 3 points under the limit.
  13-h3-directly-under-h1:
    213e3e2: |-
      [gotcha] The sample database is read-only A migration test failed on a fresh checkout
      The fixture file is checked in without write permission Copy it to a temporary folder before migrating
    1c6d7e4: 课程表导入 表格里有合并单元格，导入后星期一栏为空 读取前先把合并区域的值向下填充
  14-bare-bullets:
    5518c84: Regenerate the plant index after adding a species, or search will not find it.  Regenerate the plant index after adding a species, or search will not find it.
    6d4b1d2: The watering simulator counts days from zero.  The watering simulator counts days from zero.
    982e369: |-
      Frost dates are stored without a year  Frost dates are stored without a year
      and must be attached to the current season before comparing. #calendar
  15-numbered-bold-lead:
    74905c0: 'Scores arrive as text  **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.'
    fad1997: Byes count as wins  **Byes count as wins** — leave them out of the average margin.
    b442998: 'Team names change mid-season  **Team names change mid-season**: join on the club number.'
  16-date-prefixed-lines:
    b124623: |-
      Clear the font cache after swapping the poster typeface.  Clear the font cache after swapping the poster typeface.
      The preview kept drawing the old one for an hour.
    f7a9b06: Export posters with 3 mm bleed on every side.  Export posters with 3 mm bleed on every side.
    2b873ac: Convert photos to CMYK before placing them.  Convert photos to CMYK before placing them.
  17-lrn-drifted-mixed:
    69b7db3: '[LRN-20250602-001] upload.size-limit 超过 8 MB 的扫描件上传后没有任何提示。 选择文件时就检查大小，并显示上限。'
    fc1950f: '[LRN-20250603-002] 缺少字体 容器里生成的 PDF 没有中文 - 把字体文件放进镜像，不依赖宿主机'
    23d7048: '[LRN-20250604-OCR] best_practice  Straighten scans before text recognition; a two-degree tilt merged adjacent lines.'
    183e8f1: 晚间 — 页码顺序  文件名里的页码补零到三位，否则第 10 页会排在第 2 页前面。
  18-h2-prose-only:
    7a0f492: |-
      演示环境不要连真实的短信通道  上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

      ```bash
      SMS_BACKEND=console make demo
      ```
    16a96dd: 改了取件码长度要同步改柜机固件  柜机键盘只接受六位，多出来的一位会被直接丢掉。
  19-session-h2-lesson-h3:
    566c313: |-
      Episode length must be whole seconds  Two players rejected the feed when the duration had a decimal part.
      round down before writing the tag.
    9413e14: Keep an episode's GUID when re-uploading  A new GUID makes subscribers download the episode again.
    cbdf97c: Cover images must be square  crop to 1400 by 1400 on upload.
  20-h3-id-score-confidence:
    b61a6c9: |-
      L-001: [gotcha] Chord names are case-sensitive #12 — transposing songs
      chord, minor, lower-case Never lower-case a chord symbol; `AM7` and `Am7` differ.
    0f04590: |-
      L-002: [pattern] Page breaks split verses #19 — songbook export Wrap each verse in a keep-together block:
      ```css
      .verse { break-inside: avoid; }
      ```
  21-auto-memory-topic-note:
    4583ed0: |-
      preview-before-mailing Send each newsletter to the preview list and wait for a reply before the full mailing.
      One issue went out with a broken header image. - Run the send command with `--list preview` first.

      See [[mailing-lists]] and [[image_hosting]](同一次排查).
  22-confidence-in-section-heading:
    cdf06d3: Never route bicycles over ways tagged as steps.  Never route bicycles over ways tagged as steps.
    21fa45e: Show climb in metres beside the distance.  Show climb in metres beside the distance.
    c00d3c0: Ferry links may need a waiting penalty.  Ferry links may need a waiting penalty.
  23-front-matter-numeric-confidence:
    372b1d5: 库存扣减放在同一个事务里 分开提交时，两个人同时买走了最后一把雨伞。 下单和扣库存必须在同一个事务里提交。
  24-own-shape:
    c28d16f: Close the kiln log before copying it The nightly copy was missing the last firing. Flush and close the log, then copy it.
    f82d149: 釉料配方按干重计算 同一配方两次烧出的颜色不同。 称量前先扣除原料的含水率。
  two-sections:
    acd63c9: Image tags  A floating tag pulled a new major version overnight, so name the exact version.
    b7ce937: Drain the queue first  Drain the queue first
    798b7b4: Empty the jobs table  Empty the jobs table
  three-sections:
    acd63c9: Image tags  A floating tag pulled a new major version overnight, so name the exact version.
    133c822: |-
      Restores  - Drain the queue first
      - Empty the jobs table
    ce5449a: Time zones  The report ran an hour late in summer, so schedule it in UTC.
  mistakes:
    9911e08: Warming the cache before the first request  Warming the cache before the first request
    aac31de: Tagging each image with its commit  Tagging each image with its commit
    8acc1b2: Running migrations during deploy  Running migrations during deploy
    66356aa: Sharing one database between test workers  Sharing one database between test workers
  quick-reference:
    03f24c1: Clear the font cache after changing the theme.  Clear the font cache after changing the theme.
    d9b9395: Sign each installer twice.  Sign each installer twice.
  callouts:
    03f24c1: Clear the font cache after changing the theme.  Clear the font cache after changing the theme.
    d9b9395: Sign each installer twice.  Sign each installer twice.
  unknown-labels:
    2cc9817: 'Symptom seen  **Symptom seen**: The nightly export hung at 99 percent.'
    9aa0ca3: 'Why it happened  **Why it happened**: The cursor held a lock on the orders table.'
    b962bd2: 'Way out  **Way out**: Close the cursor before the upload starts.'
  chinese-crlf:
    def62ec: 先备份数据库  先备份数据库
    741b86b: 再清空队列  再清空队列
    7268abe: 不要这样做  周五轮换签名密钥
confirmed:
  01-lrn-id-subheadings:
  - 78561b2
  - 7c1f04d
  03-h3-under-topic-groups:
  - 669cb5c
  - 0918b32
  - 1e2e1b2
  05-h2-bold-run-in-labels:
  - dbc77b2
  - 57a6051
  06-h2-with-h3-fields:
  - 312f884
  - 4b467da
  07-mindstudio-bold-lines:
  - '7061004'
  - c051f2e
  - 5f26774
  09-date-heading-then-bullets:
  - 24b74ff
  - ac339c5
  - 81e8861
  - f794cb9
  10-zh-bold-fullwidth:
  - b6b2330
  - fed99d4
  11-h2-bold-bullets:
  - f262e76
  - b88cb29
  - 922c24b
  12-h2-plain-bullets:
  - 1dd0a35
  - 4ebd9e2
  13-h3-directly-under-h1:
  - 213e3e2
  - 1c6d7e4
  14-bare-bullets:
  - 5518c84
  - 6d4b1d2
  - 982e369
  15-numbered-bold-lead:
  - 74905c0
  - fad1997
  - b442998
  16-date-prefixed-lines:
  - b124623
  - f7a9b06
  - 2b873ac
  17-lrn-drifted-mixed:
  - 69b7db3
  - fc1950f
  - 23d7048
  - 183e8f1
  18-h2-prose-only:
  - 7a0f492
  - 16a96dd
  19-session-h2-lesson-h3:
  - 566c313
  - 9413e14
  - cbdf97c
  20-h3-id-score-confidence:
  - b61a6c9
  - 0f04590
  21-auto-memory-topic-note:
  - 4583ed0
  22-confidence-in-section-heading:
  - cdf06d3
  - 21fa45e
  - c00d3c0
  23-front-matter-numeric-confidence:
  - 372b1d5
  24-own-shape:
  - c28d16f
  - f82d149
  two-sections:
  - acd63c9
  - b7ce937
  - 798b7b4
  three-sections:
  - acd63c9
  - 133c822
  - ce5449a
  mistakes:
  - 9911e08
  - aac31de
  - 8acc1b2
  - 66356aa
  quick-reference:
  - 03f24c1
  - d9b9395
  callouts:
  - 03f24c1
  - d9b9395
  unknown-labels:
  - 2cc9817
  - 9aa0ca3
  - b962bd2
  chinese-crlf:
  - def62ec
  - 741b86b
  - 7268abe
retired:
  01-lrn-id-subheadings:
  - 7c1f04d
  03-h3-under-topic-groups:
  - 1e2e1b2
  05-h2-bold-run-in-labels:
  - 57a6051
  06-h2-with-h3-fields:
  - 4b467da
  07-mindstudio-bold-lines:
  - 5f26774
  08-table-rows:
  - 3ca15f6
  09-date-heading-then-bullets:
  - f794cb9
  10-zh-bold-fullwidth:
  - fed99d4
  11-h2-bold-bullets:
  - 922c24b
  12-h2-plain-bullets:
  - 4ebd9e2
  13-h3-directly-under-h1:
  - 1c6d7e4
  14-bare-bullets:
  - 982e369
  15-numbered-bold-lead:
  - b442998
  16-date-prefixed-lines:
  - 2b873ac
  17-lrn-drifted-mixed:
  - 183e8f1
  18-h2-prose-only:
  - 16a96dd
  19-session-h2-lesson-h3:
  - cbdf97c
  20-h3-id-score-confidence:
  - 0f04590
  21-auto-memory-topic-note:
  - 4583ed0
  22-confidence-in-section-heading:
  - c00d3c0
  23-front-matter-numeric-confidence:
  - 372b1d5
  24-own-shape:
  - f82d149
  two-sections:
  - 798b7b4
  three-sections:
  - ce5449a
  mistakes:
  - 66356aa
  quick-reference:
  - d9b9395
  callouts:
  - d9b9395
  unknown-labels:
  - b962bd2
  chinese-crlf:
  - 7268abe
archived:
  01-lrn-id-subheadings:
  - 7c1f04d
  03-h3-under-topic-groups:
  - 1e2e1b2
  05-h2-bold-run-in-labels:
  - 57a6051
  06-h2-with-h3-fields:
  - 4b467da
  07-mindstudio-bold-lines:
  - 5f26774
  08-table-rows:
  - 3ca15f6
  09-date-heading-then-bullets:
  - f794cb9
  10-zh-bold-fullwidth:
  - fed99d4
  11-h2-bold-bullets:
  - 922c24b
  12-h2-plain-bullets:
  - 4ebd9e2
  13-h3-directly-under-h1:
  - 1c6d7e4
  14-bare-bullets:
  - 982e369
  15-numbered-bold-lead:
  - b442998
  16-date-prefixed-lines:
  - 2b873ac
  17-lrn-drifted-mixed:
  - 183e8f1
  18-h2-prose-only:
  - 16a96dd
  19-session-h2-lesson-h3:
  - cbdf97c
  20-h3-id-score-confidence:
  - 0f04590
  21-auto-memory-topic-note:
  - 4583ed0
  22-confidence-in-section-heading:
  - c00d3c0
  23-front-matter-numeric-confidence:
  - 372b1d5
  24-own-shape:
  - f82d149
  two-sections:
  - 798b7b4
  mistakes:
  - 66356aa
  quick-reference:
  - d9b9395
  callouts:
  - d9b9395
  unknown-labels:
  - b962bd2
  chinese-crlf:
  - 7268abe
pinned:
  01-lrn-id-subheadings:
  - 7c1f04d
  03-h3-under-topic-groups:
  - 1e2e1b2
  05-h2-bold-run-in-labels:
  - 57a6051
  06-h2-with-h3-fields:
  - 4b467da
  07-mindstudio-bold-lines:
  - 5f26774
  08-table-rows:
  - 3ca15f6
  09-date-heading-then-bullets:
  - f794cb9
  10-zh-bold-fullwidth:
  - fed99d4
  11-h2-bold-bullets:
  - 922c24b
  12-h2-plain-bullets:
  - 4ebd9e2
  13-h3-directly-under-h1:
  - 1c6d7e4
  14-bare-bullets:
  - 982e369
  15-numbered-bold-lead:
  - b442998
  16-date-prefixed-lines:
  - 2b873ac
  17-lrn-drifted-mixed:
  - 183e8f1
  18-h2-prose-only:
  - 16a96dd
  19-session-h2-lesson-h3:
  - cbdf97c
  20-h3-id-score-confidence:
  - 0f04590
  21-auto-memory-topic-note:
  - 4583ed0
  22-confidence-in-section-heading:
  - c00d3c0
  23-front-matter-numeric-confidence:
  - 372b1d5
  24-own-shape:
  - f82d149
  two-sections:
  - 798b7b4
  three-sections:
  - ce5449a
  mistakes:
  - 66356aa
  quick-reference:
  - d9b9395
  callouts:
  - d9b9395
  unknown-labels:
  - b962bd2
  chinese-crlf:
  - 7268abe
files:
  archived/01-lrn-id-subheadings/LEARNED.md: |
    # Learnings

    Things the assistant got wrong or found out while working on the seed catalogue.

    **Categories**: correction | best_practice

    ## Status Definitions

    | Status | Meaning |
    |--------|---------|
    | `pending` | Nobody has acted yet |
    | `resolved` | Dealt with |

    ```markdown
    ## [LRN-20240101-001] correction

    **Logged**: 2024-01-01T09:00:00Z
    ```

    ---

    ## [LRN-20250312-001] correction

    **Logged**: 2025-03-12T00:20:00+08:00
    **Priority**: high
    **Status**: pending
    **Area**: backend

    ### Summary
    Packet weights are stored in milligrams, not grams.

    ### Details
    The order page showed a 2,500 g packet of basil because the value was printed unconverted.

    ### Suggested Action
    Pass every weight through `to_grams()` before display.

    ### Metadata
    - Source: user_feedback
    - Related Files: shop/units.py, shop/views/order.py
    - Tags: units

    ---
  archived/01-lrn-id-subheadings/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## [LRN-20250314-CSV] best_practice

    - Date: 2025-03-14
    - Context: With the default comma every row landed in one column.
    - Conclusion: Read supplier sheets with the semicolon delimiter.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## [LRN-20250314-CSV] best_practice

      **Logged**: 2025-03-14
      **Priority**: low
      **Status**: resolved

      ### Summary
      Read supplier sheets with the semicolon delimiter.

      ### Details
      With the default comma every row landed in one column.

      ### Resolution
      - **Resolved**: 2025-03-20
      ```
    <!-- lesson-id: 7c1f04d -->
  archived/03-h3-under-topic-groups/LEARNED.md: |
    # Lessons Learned

    ## Printing

    ### 2025-04-02: Labels came out shifted
    **Problem:** Every shelf label sat 3 mm too far left.
    **Root cause:** The print dialog scaled the page to fit.
    **Fix:** Send label jobs with scaling switched off.

    ### 2. Barcodes would not scan
    **Problem:** The handheld reader ignored codes on yellow stock.
    **Fix:** Leave a white box with a 5 mm margin behind each barcode.

    ## Search

    ## Billing

    (nothing here so far)
  archived/03-h3-under-topic-groups/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Accented author names were missed

    - Date: 2025-04-09
    - Conclusion: Normalise both the query and the index to NFC.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ### 2025-04-09 — Accented author names were missed
      **Lesson:** Normalise both the query and the index to NFC.
      ```
    <!-- lesson-id: 1e2e1b2 -->
  archived/05-h2-bold-run-in-labels/LEARNED.md: "\uFEFF# Engineering lessons\n\nEntries use these parts:\n\n- **Context** — the situation.\n- **Takeaway** — what carries over.\n\n---\n\n## 2025-05-06 —\
    \ Round once, at the end\n\n**Context.** Invoice totals were a cent away from the sum\nof their lines.\n\n**Result.** All 240 stored invoices matched after the change.\n\n**Takeaway.**\n\n- Keep line\
    \ amounts unrounded and round only the total.\n\n---\n"
  archived/05-h2-bold-run-in-labels/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 7 — The reminder job ran twice

    - Date: 2025-05-19
    - Context: Members got two identical emails on the night of 2025-03-30.
    - Conclusion: Schedule the job in UTC.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 7 — The reminder job ran twice (2025-05-19)

      **Problem.** Members got two identical emails on the night of 2025-03-30.

      **Prevention.** Schedule the job in UTC.
      ```
    <!-- lesson-id: 57a6051 -->
  archived/06-h2-with-h3-fields/LEARNED.md: |
    # Lessons Learned

    ## 1. Thumbnails lost their rotation

    ### What happened
    Portrait photos of the allotments appeared sideways in the gallery.

    ### Fix
    Apply the orientation tag before resizing.

    ```sh
    ## rebuild the small copies
    make thumbs
    ```

    ### Key takeaway
    > Resizing drops metadata, so act on it first.

    ---
  archived/06-h2-with-h3-fields/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Map tiles stayed stale

    - Date: 2025-06-11
    - Context: Visitors saw last season's plot borders.
    - Conclusion: Put the data revision in the tile URL.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 2025-06-11: Map tiles stayed stale

      ### Problem
      Visitors saw last season's plot borders.

      ### Solution
      Put the data revision in the tile URL.
      ```
    <!-- lesson-id: 4b467da -->
  archived/07-mindstudio-bold-lines/LEARNED.md: |
    # Learnings

    ## What Has Worked

    **2025-07-01 — Recipe import**
    - Observation: Fractions such as ½ broke the quantity parser.
    - Action: Expand Unicode fractions before parsing quantities.
    - Confidence: high

    **2025-07-03 - Shopping list merge**
    - Observation: "Tomato" and "tomatoes" ended up as two rows.
    - Action: Merge on the ingredient ID, never on the display name.
    - Confidence: medium

    ## What Has Failed

    ## Open Questions
    - (Nothing recorded yet)
  archived/07-mindstudio-bold-lines/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Oven timer tests

    - Date: 2025-07-08
    - Context: Real sleeps made the suite fail once on a slow runner.
    - Conclusion: Inject the fake clock from `tests/clock.py`.
    - Confidence: low
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      **[2025-07-08] - Oven timer tests**
      - Observation: Real sleeps made the suite fail once on a slow runner.
      - Action: Inject the fake clock from `tests/clock.py`.
      - Confidence: low
      ```
    <!-- lesson-id: 5f26774 -->
  archived/08-table-rows/LEARNED.md: |
    # Lessons

    <!-- one row per mistake -->

    | Date | What went wrong | Rule |
    |------|-----------------|------|
    | YYYY-MM-DD | [the slip] | [the rule] |
    | 2025-02-10 | The export stopped at 1,000 loans | Follow the next-page cursor until it is empty |
    | 2025-02-17 | `backup \| gzip` hid a failed dump | Turn on pipefail in backup scripts |
  archived/08-table-rows/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Reprint signs after any rename

    - Context: A renamed shelf kept its old sign
    - Conclusion: Reprint signs after any rename
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      | 03/04 | A renamed shelf kept its old sign | Reprint signs after any rename |
      ```
    <!-- lesson-id: 3ca15f6 -->
  archived/09-date-heading-then-bullets/LEARNED.md: |
    # Learnings

    ## 2025-08-04

    ### Patterns
    - Load the stop list once per request and pass it down.

    ### Gotchas
    - Trips after midnight use hours above 24, so parse them as durations.
    - Platform numbers can contain letters.

    ## 2025-08-05

    ### Gotchas
    - None.

    ## 2025-08-06
  archived/09-date-heading-then-bullets/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 换乘时间按站点单独配置，不要使用全局默认值。

    - Date: 2025-08-06
    - Conclusion: 换乘时间按站点单独配置，不要使用全局默认值。
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - 换乘时间按站点单独配置，不要使用全局默认值。
      ```
    <!-- lesson-id: f794cb9 -->
  archived/10-zh-bold-fullwidth/LEARNED.md: |
    # 教训记录

    ## 模板

    ```md
    ## YYYY-MM-DD - <标题>

    **触发**：……

    **规则**：……
    ```

    ---

    ## 2025-09-02 - 借阅到期日算错了一天

    **触发**：晚上借出的书，到期日比预期早一天。

    **根因**：服务器按 UTC 取当天日期。

    **规则**：
    1. 先换算到图书馆所在时区，再取日期。
    2. 测试里加入 23:30 借书的用例。

    **关联文件**：`loans/due.py`
    ---
  archived/10-zh-bold-fullwidth/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 匯出的名單出現亂碼

    - Date: 2025-09-05
    - Context: 試算表打開後中文全部變成問號。
    - Conclusion: 匯出 CSV 時一律加上 BOM。
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 2025-09-05: 匯出的名單出現亂碼

      **症狀**：試算表打開後中文全部變成問號。

      **規則**（已確認）：匯出 CSV 時一律加上 BOM。
      ```
    <!-- lesson-id: fed99d4 -->
  archived/11-h2-bold-bullets/LEARNED.md: |
    # Learnings

    ## 2025-10-01 | Testing
    - **Context:** seat booking suite
    - **Insight:** Two workers shared one database file; give each worker its own.

    ## 2025-10-01 | Testing
    - **Context:** ticket printing suite
    - **Insight:** Compare extracted text, because the PDF bytes include a timestamp.
  archived/11-h2-bold-bullets/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Check the seat map on a narrow screen

    - Context: Rows past M were cut off on phones and
      nobody noticed on a laptop.
    - Conclusion: Open the seat map at 360 px wide before
      calling a layout change finished.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## Check the seat map on a narrow screen
      - **Context**: Rows past M were cut off on phones and
        nobody noticed on a laptop.
      - **Rule**: Open the seat map at 360 px wide before
        calling a layout change finished.
      ```
    <!-- lesson-id: 922c24b -->
  archived/12-h2-plain-bullets/LEARNED.md: |
    # Lessons

    ## 2025-10-14 温度曲线出现断点

    - 类别：数据处理
    - 失败模式：传感器离线时写入了 0，曲线被拉到底。
    - 预防规则：缺失的读数写成空值，绘图时跳过。
  archived/12-h2-plain-bullets/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## humidity alerts fired all night

    - Date: 2025-10-16
    - Conclusion:
      - The reading hovered around the limit and crossed it forty times.
      - Each crossing sent its own message.
      clear an alert only once the reading is 3 points under the limit.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 2025-10-16: humidity alerts fired all night
      - The reading hovered around the limit and crossed it forty times.
      - Each crossing sent its own message.
      - Rule: clear an alert only once the reading is 3 points under the limit.
      ```
    <!-- lesson-id: 4ebd9e2 -->
  archived/13-h3-directly-under-h1/LEARNED.md: |
    # Lessons Learned

    ### [gotcha] The sample database is read-only

    - **Context**: A migration test failed on a fresh checkout
    - **Discovery**: The fixture file is checked in without write permission
    - **Fix**: Copy it to a temporary folder before migrating
  archived/13-h3-directly-under-h1/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 课程表导入

    - Date: 2025-11-03
    - Context: 表格里有合并单元格，导入后星期一栏为空
    - Conclusion: 读取前先把合并区域的值向下填充
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ### [2025-11-03] 课程表导入
      - **场景**: 表格里有合并单元格，导入后星期一栏为空
      - **做法**: 读取前先把合并区域的值向下填充
      ```
    <!-- lesson-id: 1c6d7e4 -->
  archived/14-bare-bullets/LEARNED.md: |
    # Lessons

    - Regenerate the plant index after adding a species, or search will not find it.
    - The watering simulator counts days from zero.
  archived/14-bare-bullets/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Frost dates are stored without a year

    - Conclusion: Frost dates are stored without a year
      and must be attached to the current season before comparing. #calendar
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - Frost dates are stored without a year
        and must be attached to the current season before comparing. #calendar
      ```
    <!-- lesson-id: 982e369 -->
  archived/15-numbered-bold-lead/LEARNED.md: |
    # Lessons Learned

    ## Project-Specific

    _(none yet)_

    ## Known Gotchas

    1. **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.
    2. **Byes count as wins** — leave them out of the average margin.
  archived/15-numbered-bold-lead/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Team names change mid-season

    - Conclusion: **Team names change mid-season**: join on the club number.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      3. **Team names change mid-season**: join on the club number.
      ```
    <!-- lesson-id: b442998 -->
  archived/16-date-prefixed-lines/LEARNED.md: |
    # LEARNED.md

    Format: YYYY-MM-DD: the slip and what to do instead.

    ---

    2025-12-09: Clear the font cache after swapping the poster typeface.
    The preview kept drawing the old one for an hour.

    2025-12-08: No new learnings this session.

    - 2025-12-02: Export posters with 3 mm bleed on every side.
  archived/16-date-prefixed-lines/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Convert photos to CMYK before placing them.

    - Date: 2025-12-01
    - Conclusion: Convert photos to CMYK before placing them.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - 2025-12-01: Convert photos to CMYK before placing them.
      ```
    <!-- lesson-id: 2b873ac -->
  archived/17-lrn-drifted-mixed/LEARNED.md: |
    # 学习记录

    ## [LRN-20250602-001] upload.size-limit

    **严重程度**: 中
    **First-Seen**: 2025-06-02
    **Last-Seen**: 2025-06-20

    ### 问题

    超过 8 MB 的扫描件上传后没有任何提示。

    ### 证据

    - 网关日志里有 413，见 `deploy/gateway.conf:14`

    ### 处置

    选择文件时就检查大小，并显示上限。

    ## [LRN-20250603-002] 缺少字体

    **Date**: 2025-06-03

    **Issue**: 容器里生成的 PDF 没有中文

    **Lesson**:
    - 把字体文件放进镜像，不依赖宿主机

    ## [LRN-20250604-OCR] best_practice

    **Logged**: 2025-06-04
    **Priority**: high

    Straighten scans before text recognition; a two-degree tilt merged adjacent lines.
  archived/17-lrn-drifted-mixed/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 晚间 — 页码顺序

    - Date: 2025-06-05
    - Conclusion: 文件名里的页码补零到三位，否则第 10 页会排在第 2 页前面。
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 2025-06-05 晚间 — 页码顺序

      - 文件名里的页码补零到三位，否则第 10 页会排在第 2 页前面。
      ```
    <!-- lesson-id: 183e8f1 -->
  archived/18-h2-prose-only/LEARNED.md: |
    # 教训

    被纠正过的地方记在这里。

    ## 演示环境不要连真实的短信通道

    上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

    ```bash
    SMS_BACKEND=console make demo
    ```
  archived/18-h2-prose-only/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 改了取件码长度要同步改柜机固件

    - Conclusion: 柜机键盘只接受六位，多出来的一位会被直接丢掉。
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 改了取件码长度要同步改柜机固件

      柜机键盘只接受六位，多出来的一位会被直接丢掉。
      ```
    <!-- lesson-id: 16a96dd -->
  archived/19-session-h2-lesson-h3/LEARNED.md: |
    # Learnings

    ## 2025-03-21 — Podcast feed session

    ### Episode length must be whole seconds
    Two players rejected the feed when the duration had a decimal part.
    Fix: round down before writing the tag.

    ### Keep an episode's GUID when re-uploading
    A new GUID makes subscribers download the episode again.
  archived/19-session-h2-lesson-h3/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Cover images must be square

    - Date: 2025-03-28
    - Conclusion: crop to 1400 by 1400 on upload.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ### Cover images must be square
      **Fix:** crop to 1400 by 1400 on upload.
      ```
    <!-- lesson-id: cbdf97c -->
  archived/20-h3-id-score-confidence/LEARNED.md: |
    # Project Learnings

    > New entries go at the bottom.

    ---

    ### L-001: [gotcha] Chord names are case-sensitive (2025-01-13)
    - **Issue**: #12 — transposing songs
    - **Trigger**: chord, minor, lower-case
    - **Evidence**: `music/chords.py:88`
    - **Confidence**: 9/10
    - **Action**: Never lower-case a chord symbol; `AM7` and `Am7` differ.
  archived/20-h3-id-score-confidence/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## L-002: [pattern] Page breaks split verses

    - Date: 2025-01-27
    - Context: #19 — songbook export
    - Conclusion: Wrap each verse in a keep-together block:
      ```css
      .verse { break-inside: avoid; }
      ```
    - Evidence: pages 4 and 11 of the trial print
    - Confidence: medium
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ````markdown
      ### L-002: [pattern] Page breaks split verses (2025-01-27)
      - **Issue**: #19 — songbook export
      - **Evidence**: pages 4 and 11 of the trial print
      - **Confidence**: 6/10
      - **Action**: Wrap each verse in a keep-together block:
        ```css
        .verse { break-inside: avoid; }
        ```
      ````
    <!-- lesson-id: 0f04590 -->
  archived/21-auto-memory-topic-note/LEARNED.md: ''
  archived/21-auto-memory-topic-note/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## preview-before-mailing

    - Context: Send each newsletter to the preview list and wait for a reply before the full mailing.
      One issue went out with a broken header image.
    - Conclusion:
      - Run the send command with `--list preview` first.

      See [[mailing-lists]] and [[image_hosting]](同一次排查).
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ---
      name: preview-before-mailing
      description: "Send the newsletter to the preview list first"
      metadata:
        type: feedback
      ---

      Send each newsletter to the preview list and wait for a reply before the full mailing.

      **Why:** One issue went out with a broken header image.

      **How to apply:**
      - Run the send command with `--list preview` first.

      See [[mailing-lists]] and [[image_hosting]](同一次排查).
      ```
    <!-- lesson-id: 4583ed0 -->
  archived/22-confidence-in-section-heading/LEARNED.md: |
    # Route planner observations

    **Last Updated**: 2025-05-30

    ## Constraints (HIGH confidence)

    - Never route bicycles over ways tagged as steps. (Session 2, 2025-05-12)
      - Evidence: Three test routes crossed the station staircase.

    ## Preferences (MED confidence)

    - Show climb in metres beside the distance. (Session 3, 2025-05-20)

    ## Notes for Review (LOW confidence)
  archived/22-confidence-in-section-heading/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Ferry links may need a waiting penalty.

    - Date: 2025-05-30
    - Conclusion: Ferry links may need a waiting penalty.
    - Evidence: One suggested trip used two ferries to save a minute.
    - Confidence: low
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - Ferry links may need a waiting penalty. (Session 4, 2025-05-30)
        - Evidence: One suggested trip used two ferries to save a minute.
      ```
    <!-- lesson-id: c00d3c0 -->
  archived/23-front-matter-numeric-confidence/LEARNED.md: ''
  archived/23-front-matter-numeric-confidence/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 库存扣减放在同一个事务里

    - Date: 2025-02-18
    - Context: 分开提交时，两个人同时买走了最后一把雨伞。
    - Conclusion: 下单和扣库存必须在同一个事务里提交。
    - Confidence: high
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ---
      id: k-014
      title: 库存扣减放在同一个事务里
      tags: [inventory, database]
      created: 2025-02-18
      confidence: 0.85
      ---

      ## Summary
      下单和扣库存必须在同一个事务里提交。

      ## Details
      分开提交时，两个人同时买走了最后一把雨伞。
      ```
    <!-- lesson-id: 372b1d5 -->
  archived/24-own-shape/LEARNED.md: |
    # Learned

    ## Lesson title

    - Date:
    - Context:
    - Conclusion:
    - Evidence:

    ## Close the kiln log before copying it

    - Date: 2025-04-22
    - Context: The nightly copy was missing the last firing.
    - Conclusion: Flush and close the log, then copy it.
    - Evidence: `tests/test_copy.py::test_last_row` fails without the close.
    - Confidence: High (reproduced twice)
  archived/24-own-shape/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 釉料配方按干重计算

    - Date: 2025-05-07
    - Context: 同一配方两次烧出的颜色不同。
    - Conclusion: 称量前先扣除原料的含水率。
    - Confidence: medium
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 釉料配方按干重计算

      - 日期：2025年5月7日
      - 背景：同一配方两次烧出的颜色不同。
      - 结论：称量前先扣除原料的含水率。
      - 证据：
      - 置信度：中高
      ```
    <!-- lesson-id: f82d149 -->
  archived/callouts/LEARNED.md: |
    # Learnings

    - Clear the font cache after changing the theme.

    > [!tip] Warm the tiles
    > Run `tiles warm` after each map import.
  archived/callouts/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Sign each installer twice.

    - Conclusion: Sign each installer twice.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - Sign each installer twice.
      ```
    <!-- lesson-id: d9b9395 -->
  archived/chinese-crlf/LEARNED.md: "\uFEFF# 经验\r\n\r\n## 发布\r\n\r\n- 先备份数据库\r\n- 再清空队列\r\n"
  archived/chinese-crlf/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## 不要这样做

    - Conclusion: 周五轮换签名密钥
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      ## 不要这样做

      - 周五轮换签名密钥
      ```
    <!-- lesson-id: 7268abe -->
  archived/mistakes/LEARNED.md: |
    # Learnings

    ## What works

    - Warming the cache before the first request
    - Tagging each image with its commit

    ## Mistakes to avoid

    - Running migrations during deploy
  archived/mistakes/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Sharing one database between test workers

    - Conclusion: Sharing one database between test workers
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - Sharing one database between test workers
      ```
    <!-- lesson-id: 66356aa -->
  archived/quick-reference/LEARNED.md: |
    # Learnings

    ## Quick Reference

    - Never run `seed` against the live database.

    ## Builds

    - Clear the font cache after changing the theme.
  archived/quick-reference/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Sign each installer twice.

    - Conclusion: Sign each installer twice.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - Sign each installer twice.
      ```
    <!-- lesson-id: d9b9395 -->
  archived/three-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Empty the jobs table

    ## Time zones

    The report ran an hour late in summer, so schedule it in UTC.
  archived/two-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
  archived/two-sections/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Empty the jobs table

    - Conclusion: Empty the jobs table
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - Empty the jobs table
      ```
    <!-- lesson-id: 798b7b4 -->
  archived/unknown-labels/LEARNED.md: |
    # Learnings

    ## The export hangs on an open cursor

    - **Symptom seen**: The nightly export hung at 99 percent.
    - **Why it happened**: The cursor held a lock on the orders table.
  archived/unknown-labels/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Way out

    - Conclusion: **Way out**: Close the cursor before the upload starts.
    - Status: retired on 2026-12-31: No longer true.
    - Original:
      ```markdown
      - **Way out**: Close the cursor before the upload starts.
      ```
    <!-- lesson-id: b962bd2 -->
  confirmed/01-lrn-id-subheadings/.skillmem.yml: |
    team: true
  confirmed/01-lrn-id-subheadings/LEARNED.d/78561b2-confirm-487eb46.change.md: |
    # Confirm lesson 78561b2: [LRN-20250312-001] correction

    - Conclusion: Packet weights are stored in milligrams, not grams.
      Pass every weight through `to_grams()` before display.
    - Evidence: Confirmed 2026-12-31: It held in run 78561b2.

    <!-- skillmem change, format 1: confirm 78561b2 on 2026-12-31, place 2fa6291, was 975ac9a -->
  confirmed/01-lrn-id-subheadings/LEARNED.d/7c1f04d-confirm-0cb2205.change.md: |
    # Confirm lesson 7c1f04d: [LRN-20250314-CSV] best_practice

    - Conclusion: Read supplier sheets with the semicolon delimiter.
    - Evidence: Confirmed 2026-12-31: It held in run 7c1f04d.

    <!-- skillmem change, format 1: confirm 7c1f04d on 2026-12-31, place d16d5a8, was e8c6149 -->
  confirmed/01-lrn-id-subheadings/LEARNED.md: |
    # Learnings

    Things the assistant got wrong or found out while working on the seed catalogue.

    **Categories**: correction | best_practice

    ## Status Definitions

    | Status | Meaning |
    |--------|---------|
    | `pending` | Nobody has acted yet |
    | `resolved` | Dealt with |

    ```markdown
    ## [LRN-20240101-001] correction

    **Logged**: 2024-01-01T09:00:00Z
    ```

    ---

    ## [LRN-20250312-001] correction

    **Logged**: 2025-03-12T00:20:00+08:00
    **Priority**: high
    **Status**: pending
    **Area**: backend

    ### Summary
    Packet weights are stored in milligrams, not grams.

    ### Details
    The order page showed a 2,500 g packet of basil because the value was printed unconverted.

    ### Suggested Action
    Pass every weight through `to_grams()` before display.

    ### Metadata
    - Source: user_feedback
    - Related Files: shop/units.py, shop/views/order.py
    - Tags: units

    ---

    ## [LRN-20250314-CSV] best_practice

    **Logged**: 2025-03-14
    **Priority**: low
    **Status**: resolved

    ### Summary
    Read supplier sheets with the semicolon delimiter.

    ### Details
    With the default comma every row landed in one column.

    ### Resolution
    - **Resolved**: 2025-03-20
  confirmed/02-empty-with-templates/.skillmem.yml: |
    team: true
  confirmed/02-empty-with-templates/LEARNED.md: |
    # Lessons

    Read this before changing the timetable code. Short form: `YYYY-MM-DD | topic | lesson`

    ## Format

    ```md
    ## YYYY-MM-DD - <title>
    - Context: <what you were doing>
    - Rule: <what to do next time>
    - Confidence: high | medium | low
    ```

    <!-- For instance:
    ## 2025-01-01 - Sample
    - Context: sample text
    - Rule: see [the guide](missing-guide.md)
    -->

    ## Entries

    _(none yet)_
  confirmed/03-h3-under-topic-groups/.skillmem.yml: |
    team: true
  confirmed/03-h3-under-topic-groups/LEARNED.d/0918b32-confirm-d5531b9.change.md: |
    # Confirm lesson 0918b32: 2. Barcodes would not scan

    - Conclusion: Leave a white box with a 5 mm margin behind each barcode.
    - Evidence: Confirmed 2026-12-31: It held in run 0918b32.

    <!-- skillmem change, format 1: confirm 0918b32 on 2026-12-31, place f32b649, was cc555de -->
  confirmed/03-h3-under-topic-groups/LEARNED.d/1e2e1b2-confirm-30eec23.change.md: |
    # Confirm lesson 1e2e1b2: Accented author names were missed

    - Conclusion: Normalise both the query and the index to NFC.
    - Evidence: Confirmed 2026-12-31: It held in run 1e2e1b2.

    <!-- skillmem change, format 1: confirm 1e2e1b2 on 2026-12-31, place 195a7d9, was 0d55da7 -->
  confirmed/03-h3-under-topic-groups/LEARNED.d/669cb5c-confirm-f103c80.change.md: |
    # Confirm lesson 669cb5c: Labels came out shifted

    - Conclusion: Send label jobs with scaling switched off.
    - Evidence: Confirmed 2026-12-31: It held in run 669cb5c.

    <!-- skillmem change, format 1: confirm 669cb5c on 2026-12-31, place 4c09fe7, was 448e333 -->
  confirmed/03-h3-under-topic-groups/LEARNED.md: |
    # Lessons Learned

    ## Printing

    ### 2025-04-02: Labels came out shifted
    **Problem:** Every shelf label sat 3 mm too far left.
    **Root cause:** The print dialog scaled the page to fit.
    **Fix:** Send label jobs with scaling switched off.

    ### 2. Barcodes would not scan
    **Problem:** The handheld reader ignored codes on yellow stock.
    **Fix:** Leave a white box with a 5 mm margin behind each barcode.

    ## Search

    ### 2025-04-09 — Accented author names were missed
    **Lesson:** Normalise both the query and the index to NFC.

    ## Billing

    (nothing here so far)
  confirmed/04-free-form-document/.skillmem.yml: |
    team: true
  confirmed/04-free-form-document/LEARNED.md: |
    # What we picked up from other tide-table tools

    These are reading notes from comparing three programs before starting our own.

    ## Overview

    All three keep station data apart from the prediction code. Two of them ship the data inside the installer.

    ## Comparison

    | Tool | Stations | Works offline |
    |------|----------|---------------|
    | North | 410 | yes |
    | Harbour | 95 | no |

    ## Layout they share

    ```
    stations/
    predict/
    render/
    ```
  confirmed/05-h2-bold-run-in-labels/.skillmem.yml: |
    team: true
  confirmed/05-h2-bold-run-in-labels/LEARNED.d/57a6051-confirm-31f467f.change.md: |
    # Confirm lesson 57a6051: 7 — The reminder job ran twice

    - Conclusion: Schedule the job in UTC.
    - Evidence: Confirmed 2026-12-31: It held in run 57a6051.

    <!-- skillmem change, format 1: confirm 57a6051 on 2026-12-31, place 93ec2d5, was b406d80 -->
  confirmed/05-h2-bold-run-in-labels/LEARNED.d/dbc77b2-confirm-f84d45a.change.md: |
    # Confirm lesson dbc77b2: Round once, at the end

    - Conclusion: - Keep line amounts unrounded and round only the total.
    - Evidence: Confirmed 2026-12-31: It held in run dbc77b2.

    <!-- skillmem change, format 1: confirm dbc77b2 on 2026-12-31, place 598d182, was 44e737b -->
  confirmed/05-h2-bold-run-in-labels/LEARNED.md: "\uFEFF# Engineering lessons\n\nEntries use these parts:\n\n- **Context** — the situation.\n- **Takeaway** — what carries over.\n\n---\n\n## 2025-05-06 —\
    \ Round once, at the end\n\n**Context.** Invoice totals were a cent away from the sum\nof their lines.\n\n**Result.** All 240 stored invoices matched after the change.\n\n**Takeaway.**\n\n- Keep line\
    \ amounts unrounded and round only the total.\n\n---\n\n## 7 — The reminder job ran twice (2025-05-19)\n\n**Problem.** Members got two identical emails on the night of 2025-03-30.\n\n**Prevention.**\
    \ Schedule the job in UTC.\n"
  confirmed/06-h2-with-h3-fields/.skillmem.yml: |
    team: true
  confirmed/06-h2-with-h3-fields/LEARNED.d/312f884-confirm-ccd5944.change.md: |
    # Confirm lesson 312f884: 1. Thumbnails lost their rotation

    - Conclusion: Apply the orientation tag before resizing.

      ```sh
      ## rebuild the small copies
      make thumbs
      ```
      > Resizing drops metadata, so act on it first.
    - Evidence: Confirmed 2026-12-31: It held in run 312f884.

    <!-- skillmem change, format 1: confirm 312f884 on 2026-12-31, place 3bc168f, was 77a53ea -->
  confirmed/06-h2-with-h3-fields/LEARNED.d/4b467da-confirm-405aa21.change.md: |
    # Confirm lesson 4b467da: Map tiles stayed stale

    - Conclusion: Put the data revision in the tile URL.
    - Evidence: Confirmed 2026-12-31: It held in run 4b467da.

    <!-- skillmem change, format 1: confirm 4b467da on 2026-12-31, place 895b1e9, was e565c92 -->
  confirmed/06-h2-with-h3-fields/LEARNED.md: |
    # Lessons Learned

    ## 1. Thumbnails lost their rotation

    ### What happened
    Portrait photos of the allotments appeared sideways in the gallery.

    ### Fix
    Apply the orientation tag before resizing.

    ```sh
    ## rebuild the small copies
    make thumbs
    ```

    ### Key takeaway
    > Resizing drops metadata, so act on it first.

    ---

    ## 2025-06-11: Map tiles stayed stale

    ### Problem
    Visitors saw last season's plot borders.

    ### Solution
    Put the data revision in the tile URL.
  confirmed/07-mindstudio-bold-lines/.skillmem.yml: |
    team: true
  confirmed/07-mindstudio-bold-lines/LEARNED.d/5f26774-confirm-844b934.change.md: |
    # Confirm lesson 5f26774: Oven timer tests

    - Conclusion: Inject the fake clock from `tests/clock.py`.
    - Evidence: Confirmed 2026-12-31: It held in run 5f26774.

    <!-- skillmem change, format 1: confirm 5f26774 on 2026-12-31, place 193c9f3, was ec4d6d0 -->
  confirmed/07-mindstudio-bold-lines/LEARNED.d/7061004-confirm-c61184a.change.md: |
    # Confirm lesson 7061004: Recipe import

    - Conclusion: Expand Unicode fractions before parsing quantities.
    - Evidence: Confirmed 2026-12-31: It held in run 7061004.

    <!-- skillmem change, format 1: confirm 7061004 on 2026-12-31, place 75a2faa, was de1b55d -->
  confirmed/07-mindstudio-bold-lines/LEARNED.d/c051f2e-confirm-f6fdae4.change.md: |
    # Confirm lesson c051f2e: Shopping list merge

    - Conclusion: Merge on the ingredient ID, never on the display name.
    - Evidence: Confirmed 2026-12-31: It held in run c051f2e.

    <!-- skillmem change, format 1: confirm c051f2e on 2026-12-31, place 332db30, was 60f198d -->
  confirmed/07-mindstudio-bold-lines/LEARNED.md: |
    # Learnings

    ## What Has Worked

    **2025-07-01 — Recipe import**
    - Observation: Fractions such as ½ broke the quantity parser.
    - Action: Expand Unicode fractions before parsing quantities.
    - Confidence: high

    **2025-07-03 - Shopping list merge**
    - Observation: "Tomato" and "tomatoes" ended up as two rows.
    - Action: Merge on the ingredient ID, never on the display name.
    - Confidence: medium

    ## What Has Failed

    **[2025-07-08] - Oven timer tests**
    - Observation: Real sleeps made the suite fail once on a slow runner.
    - Action: Inject the fake clock from `tests/clock.py`.
    - Confidence: low

    ## Open Questions
    - (Nothing recorded yet)
  confirmed/08-table-rows/.skillmem.yml: |
    team: true
  confirmed/08-table-rows/LEARNED.md: |
    # Lessons

    <!-- one row per mistake -->

    | Date | What went wrong | Rule |
    |------|-----------------|------|
    | YYYY-MM-DD | [the slip] | [the rule] |
    | 2025-02-10 | The export stopped at 1,000 loans | Follow the next-page cursor until it is empty |
    | 2025-02-17 | `backup \| gzip` hid a failed dump | Turn on pipefail in backup scripts |
    | 03/04 | A renamed shelf kept its old sign | Reprint signs after any rename |
  confirmed/09-date-heading-then-bullets/.skillmem.yml: |
    team: true
  confirmed/09-date-heading-then-bullets/LEARNED.d/24b74ff-confirm-ed0abbc.change.md: |
    # Confirm lesson 24b74ff: Load the stop list once per request and pass it down.

    - Conclusion: Load the stop list once per request and pass it down.
    - Evidence: Confirmed 2026-12-31: It held in run 24b74ff.

    <!-- skillmem change, format 1: confirm 24b74ff on 2026-12-31, place 54d25f3, was 1750ddd -->
  confirmed/09-date-heading-then-bullets/LEARNED.d/81e8861-confirm-e2b9ec3.change.md: |
    # Confirm lesson 81e8861: Platform numbers can contain letters.

    - Conclusion: Platform numbers can contain letters.
    - Evidence: Confirmed 2026-12-31: It held in run 81e8861.

    <!-- skillmem change, format 1: confirm 81e8861 on 2026-12-31, place 4b73eb6, was 569cb7d -->
  confirmed/09-date-heading-then-bullets/LEARNED.d/ac339c5-confirm-5db955e.change.md: |
    # Confirm lesson ac339c5: Trips after midnight use hours above 24, so parse them as durations.

    - Conclusion: Trips after midnight use hours above 24, so parse them as durations.
    - Evidence: Confirmed 2026-12-31: It held in run ac339c5.

    <!-- skillmem change, format 1: confirm ac339c5 on 2026-12-31, place 103f1c5, was 1e40a91 -->
  confirmed/09-date-heading-then-bullets/LEARNED.d/f794cb9-confirm-1eee9fe.change.md: |
    # Confirm lesson f794cb9: 换乘时间按站点单独配置，不要使用全局默认值。

    - Conclusion: 换乘时间按站点单独配置，不要使用全局默认值。
    - Evidence: Confirmed 2026-12-31: It held in run f794cb9.

    <!-- skillmem change, format 1: confirm f794cb9 on 2026-12-31, place eff67c0, was 61adbce -->
  confirmed/09-date-heading-then-bullets/LEARNED.md: |
    # Learnings

    ## 2025-08-04

    ### Patterns
    - Load the stop list once per request and pass it down.

    ### Gotchas
    - Trips after midnight use hours above 24, so parse them as durations.
    - Platform numbers can contain letters.

    ## 2025-08-05

    ### Gotchas
    - None.

    ## 2025-08-06

    - 换乘时间按站点单独配置，不要使用全局默认值。
  confirmed/10-zh-bold-fullwidth/.skillmem.yml: |
    team: true
  confirmed/10-zh-bold-fullwidth/LEARNED.d/b6b2330-confirm-d3c2c5e.change.md: |
    # Confirm lesson b6b2330: 借阅到期日算错了一天

    - Conclusion: 1. 先换算到图书馆所在时区，再取日期。
      2. 测试里加入 23:30 借书的用例。
    - Evidence: Confirmed 2026-12-31: It held in run b6b2330.

    <!-- skillmem change, format 1: confirm b6b2330 on 2026-12-31, place e1a6cb4, was 4f49a1a -->
  confirmed/10-zh-bold-fullwidth/LEARNED.d/fed99d4-confirm-5e083e2.change.md: |
    # Confirm lesson fed99d4: 匯出的名單出現亂碼

    - Conclusion: 匯出 CSV 時一律加上 BOM。
    - Evidence: Confirmed 2026-12-31: It held in run fed99d4.

    <!-- skillmem change, format 1: confirm fed99d4 on 2026-12-31, place 9051a7a, was cf1c2fb -->
  confirmed/10-zh-bold-fullwidth/LEARNED.md: |
    # 教训记录

    ## 模板

    ```md
    ## YYYY-MM-DD - <标题>

    **触发**：……

    **规则**：……
    ```

    ---

    ## 2025-09-02 - 借阅到期日算错了一天

    **触发**：晚上借出的书，到期日比预期早一天。

    **根因**：服务器按 UTC 取当天日期。

    **规则**：
    1. 先换算到图书馆所在时区，再取日期。
    2. 测试里加入 23:30 借书的用例。

    **关联文件**：`loans/due.py`
    ---

    ## 2025-09-05: 匯出的名單出現亂碼

    **症狀**：試算表打開後中文全部變成問號。

    **規則**（已確認）：匯出 CSV 時一律加上 BOM。
  confirmed/11-h2-bold-bullets/.skillmem.yml: |
    team: true
  confirmed/11-h2-bold-bullets/LEARNED.d/922c24b-confirm-9b3339a.change.md: |
    # Confirm lesson 922c24b: Check the seat map on a narrow screen

    - Conclusion: Open the seat map at 360 px wide before
      calling a layout change finished.
    - Evidence: Confirmed 2026-12-31: It held in run 922c24b.

    <!-- skillmem change, format 1: confirm 922c24b on 2026-12-31, place 2167d4e, was 8ce3a6c -->
  confirmed/11-h2-bold-bullets/LEARNED.d/b88cb29-confirm-fcd8f71.change.md: |
    # Confirm lesson b88cb29: Testing

    - Conclusion: Compare extracted text, because the PDF bytes include a timestamp.
    - Evidence: Confirmed 2026-12-31: It held in run b88cb29.

    <!-- skillmem change, format 1: confirm b88cb29 on 2026-12-31, place 2ed0d56, was b6c2487 -->
  confirmed/11-h2-bold-bullets/LEARNED.d/f262e76-confirm-6c5fee4.change.md: |
    # Confirm lesson f262e76: Testing

    - Conclusion: Two workers shared one database file; give each worker its own.
    - Evidence: Confirmed 2026-12-31: It held in run f262e76.

    <!-- skillmem change, format 1: confirm f262e76 on 2026-12-31, place 2ed0d56, was 5628c9e -->
  confirmed/11-h2-bold-bullets/LEARNED.md: |
    # Learnings

    ## 2025-10-01 | Testing
    - **Context:** seat booking suite
    - **Insight:** Two workers shared one database file; give each worker its own.

    ## 2025-10-01 | Testing
    - **Context:** ticket printing suite
    - **Insight:** Compare extracted text, because the PDF bytes include a timestamp.

    ## Check the seat map on a narrow screen
    - **Context**: Rows past M were cut off on phones and
      nobody noticed on a laptop.
    - **Rule**: Open the seat map at 360 px wide before
      calling a layout change finished.
  confirmed/12-h2-plain-bullets/.skillmem.yml: |
    team: true
  confirmed/12-h2-plain-bullets/LEARNED.d/1dd0a35-confirm-54f79a0.change.md: |
    # Confirm lesson 1dd0a35: 温度曲线出现断点

    - Conclusion: 缺失的读数写成空值，绘图时跳过。
    - Evidence: Confirmed 2026-12-31: It held in run 1dd0a35.

    <!-- skillmem change, format 1: confirm 1dd0a35 on 2026-12-31, place d3b6c83, was c6ae3b1 -->
  confirmed/12-h2-plain-bullets/LEARNED.d/4ebd9e2-confirm-26981dc.change.md: |
    # Confirm lesson 4ebd9e2: humidity alerts fired all night

    - Conclusion: - The reading hovered around the limit and crossed it forty times.
      - Each crossing sent its own message.
      clear an alert only once the reading is 3 points under the limit.
    - Evidence: Confirmed 2026-12-31: It held in run 4ebd9e2.

    <!-- skillmem change, format 1: confirm 4ebd9e2 on 2026-12-31, place e03826c, was a0695fd -->
  confirmed/12-h2-plain-bullets/LEARNED.md: |
    # Lessons

    ## 2025-10-14 温度曲线出现断点

    - 类别：数据处理
    - 失败模式：传感器离线时写入了 0，曲线被拉到底。
    - 预防规则：缺失的读数写成空值，绘图时跳过。

    ## 2025-10-16: humidity alerts fired all night
    - The reading hovered around the limit and crossed it forty times.
    - Each crossing sent its own message.
    - Rule: clear an alert only once the reading is 3 points under the limit.
  confirmed/13-h3-directly-under-h1/.skillmem.yml: |
    team: true
  confirmed/13-h3-directly-under-h1/LEARNED.d/1c6d7e4-confirm-b0778c5.change.md: |
    # Confirm lesson 1c6d7e4: 课程表导入

    - Conclusion: 读取前先把合并区域的值向下填充
    - Evidence: Confirmed 2026-12-31: It held in run 1c6d7e4.

    <!-- skillmem change, format 1: confirm 1c6d7e4 on 2026-12-31, place d8d8a73, was 7de91b9 -->
  confirmed/13-h3-directly-under-h1/LEARNED.d/213e3e2-confirm-7228985.change.md: |
    # Confirm lesson 213e3e2: [gotcha] The sample database is read-only

    - Conclusion: Copy it to a temporary folder before migrating
    - Evidence: Confirmed 2026-12-31: It held in run 213e3e2.

    <!-- skillmem change, format 1: confirm 213e3e2 on 2026-12-31, place 2e07185, was 374e2ce -->
  confirmed/13-h3-directly-under-h1/LEARNED.md: |
    # Lessons Learned

    ### [gotcha] The sample database is read-only

    - **Context**: A migration test failed on a fresh checkout
    - **Discovery**: The fixture file is checked in without write permission
    - **Fix**: Copy it to a temporary folder before migrating

    ### [2025-11-03] 课程表导入
    - **场景**: 表格里有合并单元格，导入后星期一栏为空
    - **做法**: 读取前先把合并区域的值向下填充
  confirmed/14-bare-bullets/.skillmem.yml: |
    team: true
  confirmed/14-bare-bullets/LEARNED.d/5518c84-confirm-f224f9e.change.md: |
    # Confirm lesson 5518c84: Regenerate the plant index after adding a species, or search will not find it.

    - Conclusion: Regenerate the plant index after adding a species, or search will not find it.
    - Evidence: Confirmed 2026-12-31: It held in run 5518c84.

    <!-- skillmem change, format 1: confirm 5518c84 on 2026-12-31, place a7df3dd, was 8758880 -->
  confirmed/14-bare-bullets/LEARNED.d/6d4b1d2-confirm-10fe70f.change.md: |
    # Confirm lesson 6d4b1d2: The watering simulator counts days from zero.

    - Conclusion: The watering simulator counts days from zero.
    - Evidence: Confirmed 2026-12-31: It held in run 6d4b1d2.

    <!-- skillmem change, format 1: confirm 6d4b1d2 on 2026-12-31, place 575c901, was 7c34efa -->
  confirmed/14-bare-bullets/LEARNED.d/982e369-confirm-a7d2c0e.change.md: |
    # Confirm lesson 982e369: Frost dates are stored without a year

    - Conclusion: Frost dates are stored without a year
      and must be attached to the current season before comparing. #calendar
    - Evidence: Confirmed 2026-12-31: It held in run 982e369.

    <!-- skillmem change, format 1: confirm 982e369 on 2026-12-31, place 26a00e4, was ec1ecfc -->
  confirmed/14-bare-bullets/LEARNED.md: |
    # Lessons

    - Regenerate the plant index after adding a species, or search will not find it.
    - The watering simulator counts days from zero.

    - Frost dates are stored without a year
      and must be attached to the current season before comparing. #calendar
  confirmed/15-numbered-bold-lead/.skillmem.yml: |
    team: true
  confirmed/15-numbered-bold-lead/LEARNED.d/74905c0-confirm-ffec38f.change.md: |
    # Confirm lesson 74905c0: Scores arrive as text

    - Conclusion: **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.
    - Evidence: Confirmed 2026-12-31: It held in run 74905c0.

    <!-- skillmem change, format 1: confirm 74905c0 on 2026-12-31, place 447c973, was 8310a29 -->
  confirmed/15-numbered-bold-lead/LEARNED.d/b442998-confirm-ba6496c.change.md: |
    # Confirm lesson b442998: Team names change mid-season

    - Conclusion: **Team names change mid-season**: join on the club number.
    - Evidence: Confirmed 2026-12-31: It held in run b442998.

    <!-- skillmem change, format 1: confirm b442998 on 2026-12-31, place 62a037c, was 2d35f7d -->
  confirmed/15-numbered-bold-lead/LEARNED.d/fad1997-confirm-e725ce8.change.md: |
    # Confirm lesson fad1997: Byes count as wins

    - Conclusion: **Byes count as wins** — leave them out of the average margin.
    - Evidence: Confirmed 2026-12-31: It held in run fad1997.

    <!-- skillmem change, format 1: confirm fad1997 on 2026-12-31, place 0efe00f, was b9ec14f -->
  confirmed/15-numbered-bold-lead/LEARNED.md: |
    # Lessons Learned

    ## Project-Specific

    _(none yet)_

    ## Known Gotchas

    1. **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.
    2. **Byes count as wins** — leave them out of the average margin.
    3. **Team names change mid-season**: join on the club number.
  confirmed/16-date-prefixed-lines/.skillmem.yml: |
    team: true
  confirmed/16-date-prefixed-lines/LEARNED.d/2b873ac-confirm-f9a2532.change.md: |
    # Confirm lesson 2b873ac: Convert photos to CMYK before placing them.

    - Conclusion: Convert photos to CMYK before placing them.
    - Evidence: Confirmed 2026-12-31: It held in run 2b873ac.

    <!-- skillmem change, format 1: confirm 2b873ac on 2026-12-31, place 019ef1b, was dd2663b -->
  confirmed/16-date-prefixed-lines/LEARNED.d/b124623-confirm-80585fb.change.md: |
    # Confirm lesson b124623: Clear the font cache after swapping the poster typeface.

    - Conclusion: Clear the font cache after swapping the poster typeface.
      The preview kept drawing the old one for an hour.
    - Evidence: Confirmed 2026-12-31: It held in run b124623.

    <!-- skillmem change, format 1: confirm b124623 on 2026-12-31, place 9dfbc56, was 9688ee2 -->
  confirmed/16-date-prefixed-lines/LEARNED.d/f7a9b06-confirm-264e6b4.change.md: |
    # Confirm lesson f7a9b06: Export posters with 3 mm bleed on every side.

    - Conclusion: Export posters with 3 mm bleed on every side.
    - Evidence: Confirmed 2026-12-31: It held in run f7a9b06.

    <!-- skillmem change, format 1: confirm f7a9b06 on 2026-12-31, place 5a10277, was 21e2702 -->
  confirmed/16-date-prefixed-lines/LEARNED.md: |
    # LEARNED.md

    Format: YYYY-MM-DD: the slip and what to do instead.

    ---

    2025-12-09: Clear the font cache after swapping the poster typeface.
    The preview kept drawing the old one for an hour.

    2025-12-08: No new learnings this session.

    - 2025-12-02: Export posters with 3 mm bleed on every side.
    - 2025-12-01: Convert photos to CMYK before placing them.
  confirmed/17-lrn-drifted-mixed/.skillmem.yml: |
    team: true
  confirmed/17-lrn-drifted-mixed/LEARNED.d/183e8f1-confirm-344fab1.change.md: |
    # Confirm lesson 183e8f1: 晚间 — 页码顺序

    - Conclusion: 文件名里的页码补零到三位，否则第 10 页会排在第 2 页前面。
    - Evidence: Confirmed 2026-12-31: It held in run 183e8f1.

    <!-- skillmem change, format 1: confirm 183e8f1 on 2026-12-31, place 245cf9e, was 0b38524 -->
  confirmed/17-lrn-drifted-mixed/LEARNED.d/23d7048-confirm-68ed32b.change.md: |
    # Confirm lesson 23d7048: [LRN-20250604-OCR] best_practice

    - Conclusion: Straighten scans before text recognition; a two-degree tilt merged adjacent lines.
    - Evidence: Confirmed 2026-12-31: It held in run 23d7048.

    <!-- skillmem change, format 1: confirm 23d7048 on 2026-12-31, place 3a2ab4c, was 57f4485 -->
  confirmed/17-lrn-drifted-mixed/LEARNED.d/69b7db3-confirm-5d331ac.change.md: |
    # Confirm lesson 69b7db3: [LRN-20250602-001] upload.size-limit

    - Conclusion: 选择文件时就检查大小，并显示上限。
    - Evidence: Confirmed 2026-12-31: It held in run 69b7db3.

    <!-- skillmem change, format 1: confirm 69b7db3 on 2026-12-31, place 8cb9499, was aa2e2f8 -->
  confirmed/17-lrn-drifted-mixed/LEARNED.d/fc1950f-confirm-02efcb2.change.md: |
    # Confirm lesson fc1950f: [LRN-20250603-002] 缺少字体

    - Conclusion: - 把字体文件放进镜像，不依赖宿主机
    - Evidence: Confirmed 2026-12-31: It held in run fc1950f.

    <!-- skillmem change, format 1: confirm fc1950f on 2026-12-31, place 697b133, was 6eb8fda -->
  confirmed/17-lrn-drifted-mixed/LEARNED.md: |
    # 学习记录

    ## [LRN-20250602-001] upload.size-limit

    **严重程度**: 中
    **First-Seen**: 2025-06-02
    **Last-Seen**: 2025-06-20

    ### 问题

    超过 8 MB 的扫描件上传后没有任何提示。

    ### 证据

    - 网关日志里有 413，见 `deploy/gateway.conf:14`

    ### 处置

    选择文件时就检查大小，并显示上限。

    ## [LRN-20250603-002] 缺少字体

    **Date**: 2025-06-03

    **Issue**: 容器里生成的 PDF 没有中文

    **Lesson**:
    - 把字体文件放进镜像，不依赖宿主机

    ## [LRN-20250604-OCR] best_practice

    **Logged**: 2025-06-04
    **Priority**: high

    Straighten scans before text recognition; a two-degree tilt merged adjacent lines.

    ## 2025-06-05 晚间 — 页码顺序

    - 文件名里的页码补零到三位，否则第 10 页会排在第 2 页前面。
  confirmed/18-h2-prose-only/.skillmem.yml: |
    team: true
  confirmed/18-h2-prose-only/LEARNED.d/16a96dd-confirm-15e6066.change.md: |
    # Confirm lesson 16a96dd: 改了取件码长度要同步改柜机固件

    - Conclusion: 柜机键盘只接受六位，多出来的一位会被直接丢掉。
    - Evidence: Confirmed 2026-12-31: It held in run 16a96dd.

    <!-- skillmem change, format 1: confirm 16a96dd on 2026-12-31, place e377eed, was 91b6656 -->
  confirmed/18-h2-prose-only/LEARNED.d/7a0f492-confirm-a1893c6.change.md: |
    # Confirm lesson 7a0f492: 演示环境不要连真实的短信通道

    - Conclusion: 上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

      ```bash
      SMS_BACKEND=console make demo
      ```
    - Evidence: Confirmed 2026-12-31: It held in run 7a0f492.

    <!-- skillmem change, format 1: confirm 7a0f492 on 2026-12-31, place 09364c4, was 2f815df -->
  confirmed/18-h2-prose-only/LEARNED.md: |
    # 教训

    被纠正过的地方记在这里。

    ## 演示环境不要连真实的短信通道

    上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

    ```bash
    SMS_BACKEND=console make demo
    ```

    ## 改了取件码长度要同步改柜机固件

    柜机键盘只接受六位，多出来的一位会被直接丢掉。
  confirmed/19-session-h2-lesson-h3/.skillmem.yml: |
    team: true
  confirmed/19-session-h2-lesson-h3/LEARNED.d/566c313-confirm-c59d1f2.change.md: |
    # Confirm lesson 566c313: Episode length must be whole seconds

    - Conclusion: Two players rejected the feed when the duration had a decimal part.
      round down before writing the tag.
    - Evidence: Confirmed 2026-12-31: It held in run 566c313.

    <!-- skillmem change, format 1: confirm 566c313 on 2026-12-31, place 107e20a, was cf8c0b9 -->
  confirmed/19-session-h2-lesson-h3/LEARNED.d/9413e14-confirm-8c222f0.change.md: |
    # Confirm lesson 9413e14: Keep an episode's GUID when re-uploading

    - Conclusion: A new GUID makes subscribers download the episode again.
    - Evidence: Confirmed 2026-12-31: It held in run 9413e14.

    <!-- skillmem change, format 1: confirm 9413e14 on 2026-12-31, place dae2637, was b52379e -->
  confirmed/19-session-h2-lesson-h3/LEARNED.d/cbdf97c-confirm-cfe7f8f.change.md: |
    # Confirm lesson cbdf97c: Cover images must be square

    - Conclusion: crop to 1400 by 1400 on upload.
    - Evidence: Confirmed 2026-12-31: It held in run cbdf97c.

    <!-- skillmem change, format 1: confirm cbdf97c on 2026-12-31, place 2c6c143, was 8265077 -->
  confirmed/19-session-h2-lesson-h3/LEARNED.md: |
    # Learnings

    ## 2025-03-21 — Podcast feed session

    ### Episode length must be whole seconds
    Two players rejected the feed when the duration had a decimal part.
    Fix: round down before writing the tag.

    ### Keep an episode's GUID when re-uploading
    A new GUID makes subscribers download the episode again.

    ## 2025-03-28 — Artwork session

    ### Cover images must be square
    **Fix:** crop to 1400 by 1400 on upload.
  confirmed/20-h3-id-score-confidence/.skillmem.yml: |
    team: true
  confirmed/20-h3-id-score-confidence/LEARNED.d/0f04590-confirm-308dfc2.change.md: |
    # Confirm lesson 0f04590: L-002: [pattern] Page breaks split verses

    - Conclusion: Wrap each verse in a keep-together block:
      ```css
      .verse { break-inside: avoid; }
      ```
    - Evidence: Confirmed 2026-12-31: It held in run 0f04590.

    <!-- skillmem change, format 1: confirm 0f04590 on 2026-12-31, place 4e1722d, was e72a1db -->
  confirmed/20-h3-id-score-confidence/LEARNED.d/b61a6c9-confirm-6ecea1a.change.md: |
    # Confirm lesson b61a6c9: L-001: [gotcha] Chord names are case-sensitive

    - Conclusion: Never lower-case a chord symbol; `AM7` and `Am7` differ.
    - Evidence: Confirmed 2026-12-31: It held in run b61a6c9.

    <!-- skillmem change, format 1: confirm b61a6c9 on 2026-12-31, place c9da8e3, was fdf97d7 -->
  confirmed/20-h3-id-score-confidence/LEARNED.md: |
    # Project Learnings

    > New entries go at the bottom.

    ---

    ### L-001: [gotcha] Chord names are case-sensitive (2025-01-13)
    - **Issue**: #12 — transposing songs
    - **Trigger**: chord, minor, lower-case
    - **Evidence**: `music/chords.py:88`
    - **Confidence**: 9/10
    - **Action**: Never lower-case a chord symbol; `AM7` and `Am7` differ.

    ### L-002: [pattern] Page breaks split verses (2025-01-27)
    - **Issue**: #19 — songbook export
    - **Evidence**: pages 4 and 11 of the trial print
    - **Confidence**: 6/10
    - **Action**: Wrap each verse in a keep-together block:
      ```css
      .verse { break-inside: avoid; }
      ```
  confirmed/21-auto-memory-topic-note/.skillmem.yml: |
    team: true
  confirmed/21-auto-memory-topic-note/LEARNED.d/4583ed0-confirm-75f7444.change.md: |
    # Confirm lesson 4583ed0: preview-before-mailing

    - Conclusion: - Run the send command with `--list preview` first.

      See [[mailing-lists]] and [[image_hosting]](同一次排查).
    - Evidence: Confirmed 2026-12-31: It held in run 4583ed0.

    <!-- skillmem change, format 1: confirm 4583ed0 on 2026-12-31, place f428e4e, was 3759ce8 -->
  confirmed/21-auto-memory-topic-note/LEARNED.md: |
    ---
    name: preview-before-mailing
    description: "Send the newsletter to the preview list first"
    metadata:
      type: feedback
    ---

    Send each newsletter to the preview list and wait for a reply before the full mailing.

    **Why:** One issue went out with a broken header image.

    **How to apply:**
    - Run the send command with `--list preview` first.

    See [[mailing-lists]] and [[image_hosting]](同一次排查).
  confirmed/22-confidence-in-section-heading/.skillmem.yml: |
    team: true
  confirmed/22-confidence-in-section-heading/LEARNED.d/21fa45e-confirm-62dad1f.change.md: |
    # Confirm lesson 21fa45e: Show climb in metres beside the distance.

    - Conclusion: Show climb in metres beside the distance.
    - Evidence: Confirmed 2026-12-31: It held in run 21fa45e.

    <!-- skillmem change, format 1: confirm 21fa45e on 2026-12-31, place 77016e3, was caa9b10 -->
  confirmed/22-confidence-in-section-heading/LEARNED.d/c00d3c0-confirm-983856a.change.md: |
    # Confirm lesson c00d3c0: Ferry links may need a waiting penalty.

    - Conclusion: Ferry links may need a waiting penalty.
    - Evidence: Confirmed 2026-12-31: It held in run c00d3c0.

    <!-- skillmem change, format 1: confirm c00d3c0 on 2026-12-31, place f8ed0af, was 30cc694 -->
  confirmed/22-confidence-in-section-heading/LEARNED.d/cdf06d3-confirm-a77989c.change.md: |
    # Confirm lesson cdf06d3: Never route bicycles over ways tagged as steps.

    - Conclusion: Never route bicycles over ways tagged as steps.
    - Evidence: Confirmed 2026-12-31: It held in run cdf06d3.

    <!-- skillmem change, format 1: confirm cdf06d3 on 2026-12-31, place b5c227e, was 04e0143 -->
  confirmed/22-confidence-in-section-heading/LEARNED.md: |
    # Route planner observations

    **Last Updated**: 2025-05-30

    ## Constraints (HIGH confidence)

    - Never route bicycles over ways tagged as steps. (Session 2, 2025-05-12)
      - Evidence: Three test routes crossed the station staircase.

    ## Preferences (MED confidence)

    - Show climb in metres beside the distance. (Session 3, 2025-05-20)

    ## Notes for Review (LOW confidence)

    - Ferry links may need a waiting penalty. (Session 4, 2025-05-30)
      - Evidence: One suggested trip used two ferries to save a minute.
  confirmed/23-front-matter-numeric-confidence/.skillmem.yml: |
    team: true
  confirmed/23-front-matter-numeric-confidence/LEARNED.d/372b1d5-confirm-12618e9.change.md: |
    # Confirm lesson 372b1d5: 库存扣减放在同一个事务里

    - Conclusion: 下单和扣库存必须在同一个事务里提交。
    - Evidence: Confirmed 2026-12-31: It held in run 372b1d5.

    <!-- skillmem change, format 1: confirm 372b1d5 on 2026-12-31, place 0c93143, was cbd1048 -->
  confirmed/23-front-matter-numeric-confidence/LEARNED.md: |
    ---
    id: k-014
    title: 库存扣减放在同一个事务里
    tags: [inventory, database]
    created: 2025-02-18
    confidence: 0.85
    ---

    ## Summary
    下单和扣库存必须在同一个事务里提交。

    ## Details
    分开提交时，两个人同时买走了最后一把雨伞。
  confirmed/24-own-shape/.skillmem.yml: |
    team: true
  confirmed/24-own-shape/LEARNED.d/c28d16f-confirm-19e70b1.change.md: |
    # Confirm lesson c28d16f: Close the kiln log before copying it

    - Conclusion: Flush and close the log, then copy it.
    - Evidence: Confirmed 2026-12-31: It held in run c28d16f.

    <!-- skillmem change, format 1: confirm c28d16f on 2026-12-31, place 6ae51b5, was f4725c1 -->
  confirmed/24-own-shape/LEARNED.d/f82d149-confirm-7be019e.change.md: |
    # Confirm lesson f82d149: 釉料配方按干重计算

    - Conclusion: 称量前先扣除原料的含水率。
    - Evidence: Confirmed 2026-12-31: It held in run f82d149.

    <!-- skillmem change, format 1: confirm f82d149 on 2026-12-31, place b1a0f73, was 900d250 -->
  confirmed/24-own-shape/LEARNED.md: |
    # Learned

    ## Lesson title

    - Date:
    - Context:
    - Conclusion:
    - Evidence:

    ## Close the kiln log before copying it

    - Date: 2025-04-22
    - Context: The nightly copy was missing the last firing.
    - Conclusion: Flush and close the log, then copy it.
    - Evidence: `tests/test_copy.py::test_last_row` fails without the close.
    - Confidence: High (reproduced twice)

    ## 釉料配方按干重计算

    - 日期：2025年5月7日
    - 背景：同一配方两次烧出的颜色不同。
    - 结论：称量前先扣除原料的含水率。
    - 证据：
    - 置信度：中高
  confirmed/callouts/.skillmem.yml: |
    team: true
  confirmed/callouts/LEARNED.d/03f24c1-confirm-4536630.change.md: |
    # Confirm lesson 03f24c1: Clear the font cache after changing the theme.

    - Conclusion: Clear the font cache after changing the theme.
    - Evidence: Confirmed 2026-12-31: It held in run 03f24c1.

    <!-- skillmem change, format 1: confirm 03f24c1 on 2026-12-31, place f4efabe, was 1f5bd8f -->
  confirmed/callouts/LEARNED.d/d9b9395-confirm-c2aab68.change.md: |
    # Confirm lesson d9b9395: Sign each installer twice.

    - Conclusion: Sign each installer twice.
    - Evidence: Confirmed 2026-12-31: It held in run d9b9395.

    <!-- skillmem change, format 1: confirm d9b9395 on 2026-12-31, place d449c9d, was e80af42 -->
  confirmed/callouts/LEARNED.md: |
    # Learnings

    - Clear the font cache after changing the theme.

    > [!tip] Warm the tiles
    > Run `tiles warm` after each map import.

    - Sign each installer twice.
  confirmed/chinese-crlf/.skillmem.yml: |
    team: true
  confirmed/chinese-crlf/LEARNED.d/7268abe-confirm-1e38a21.change.md: |
    # Confirm lesson 7268abe: 不要这样做

    - Conclusion: 周五轮换签名密钥
    - Evidence: Confirmed 2026-12-31: It held in run 7268abe.

    <!-- skillmem change, format 1: confirm 7268abe on 2026-12-31, place 2d5dddc, was b1f49fc -->
  confirmed/chinese-crlf/LEARNED.d/741b86b-confirm-76041cd.change.md: |
    # Confirm lesson 741b86b: 再清空队列

    - Conclusion: 再清空队列
    - Evidence: Confirmed 2026-12-31: It held in run 741b86b.

    <!-- skillmem change, format 1: confirm 741b86b on 2026-12-31, place 8a3c14d, was 995003c -->
  confirmed/chinese-crlf/LEARNED.d/def62ec-confirm-ce7d2ae.change.md: |
    # Confirm lesson def62ec: 先备份数据库

    - Conclusion: 先备份数据库
    - Evidence: Confirmed 2026-12-31: It held in run def62ec.

    <!-- skillmem change, format 1: confirm def62ec on 2026-12-31, place f998a6d, was 885594d -->
  confirmed/chinese-crlf/LEARNED.md: "\uFEFF# 经验\r\n\r\n## 发布\r\n\r\n- 先备份数据库\r\n- 再清空队列\r\n\r\n## 不要这样做\r\n\r\n- 周五轮换签名密钥\r\n"
  confirmed/mistakes/.skillmem.yml: |
    team: true
  confirmed/mistakes/LEARNED.d/66356aa-confirm-7a0f3f4.change.md: |
    # Confirm lesson 66356aa: Sharing one database between test workers

    - Conclusion: Sharing one database between test workers
    - Evidence: Confirmed 2026-12-31: It held in run 66356aa.

    <!-- skillmem change, format 1: confirm 66356aa on 2026-12-31, place 40b6fed, was 23595c0 -->
  confirmed/mistakes/LEARNED.d/8acc1b2-confirm-285e0b7.change.md: |
    # Confirm lesson 8acc1b2: Running migrations during deploy

    - Conclusion: Running migrations during deploy
    - Evidence: Confirmed 2026-12-31: It held in run 8acc1b2.

    <!-- skillmem change, format 1: confirm 8acc1b2 on 2026-12-31, place 24f05ff, was f5446fe -->
  confirmed/mistakes/LEARNED.d/9911e08-confirm-f105921.change.md: |
    # Confirm lesson 9911e08: Warming the cache before the first request

    - Conclusion: Warming the cache before the first request
    - Evidence: Confirmed 2026-12-31: It held in run 9911e08.

    <!-- skillmem change, format 1: confirm 9911e08 on 2026-12-31, place 3a1787d, was 84bdb93 -->
  confirmed/mistakes/LEARNED.d/aac31de-confirm-afcb2bf.change.md: |
    # Confirm lesson aac31de: Tagging each image with its commit

    - Conclusion: Tagging each image with its commit
    - Evidence: Confirmed 2026-12-31: It held in run aac31de.

    <!-- skillmem change, format 1: confirm aac31de on 2026-12-31, place 9b4b821, was fc03c66 -->
  confirmed/mistakes/LEARNED.md: |
    # Learnings

    ## What works

    - Warming the cache before the first request
    - Tagging each image with its commit

    ## Mistakes to avoid

    - Running migrations during deploy
    - Sharing one database between test workers
  confirmed/quick-reference/.skillmem.yml: |
    team: true
  confirmed/quick-reference/LEARNED.d/03f24c1-confirm-4536630.change.md: |
    # Confirm lesson 03f24c1: Clear the font cache after changing the theme.

    - Conclusion: Clear the font cache after changing the theme.
    - Evidence: Confirmed 2026-12-31: It held in run 03f24c1.

    <!-- skillmem change, format 1: confirm 03f24c1 on 2026-12-31, place f4efabe, was 1f5bd8f -->
  confirmed/quick-reference/LEARNED.d/d9b9395-confirm-c2aab68.change.md: |
    # Confirm lesson d9b9395: Sign each installer twice.

    - Conclusion: Sign each installer twice.
    - Evidence: Confirmed 2026-12-31: It held in run d9b9395.

    <!-- skillmem change, format 1: confirm d9b9395 on 2026-12-31, place d449c9d, was e80af42 -->
  confirmed/quick-reference/LEARNED.md: |
    # Learnings

    ## Quick Reference

    - Never run `seed` against the live database.

    ## Builds

    - Clear the font cache after changing the theme.
    - Sign each installer twice.
  confirmed/three-sections/.skillmem.yml: |
    team: true
  confirmed/three-sections/LEARNED.d/133c822-confirm-ff03eb1.change.md: |
    # Confirm lesson 133c822: Restores

    - Conclusion: - Drain the queue first
      - Empty the jobs table
    - Evidence: Confirmed 2026-12-31: It held in run 133c822.

    <!-- skillmem change, format 1: confirm 133c822 on 2026-12-31, place ff1ccc8, was f1bd26d -->
  confirmed/three-sections/LEARNED.d/acd63c9-confirm-b0e17d8.change.md: |
    # Confirm lesson acd63c9: Image tags

    - Conclusion: A floating tag pulled a new major version overnight, so name the exact version.
    - Evidence: Confirmed 2026-12-31: It held in run acd63c9.

    <!-- skillmem change, format 1: confirm acd63c9 on 2026-12-31, place 47e6aca, was 08f7a00 -->
  confirmed/three-sections/LEARNED.d/ce5449a-confirm-d7aec2a.change.md: |
    # Confirm lesson ce5449a: Time zones

    - Conclusion: The report ran an hour late in summer, so schedule it in UTC.
    - Evidence: Confirmed 2026-12-31: It held in run ce5449a.

    <!-- skillmem change, format 1: confirm ce5449a on 2026-12-31, place 4144dde, was 8453a96 -->
  confirmed/three-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Empty the jobs table

    ## Time zones

    The report ran an hour late in summer, so schedule it in UTC.
  confirmed/two-sections/.skillmem.yml: |
    team: true
  confirmed/two-sections/LEARNED.d/798b7b4-confirm-0162bc7.change.md: |
    # Confirm lesson 798b7b4: Empty the jobs table

    - Conclusion: Empty the jobs table
    - Evidence: Confirmed 2026-12-31: It held in run 798b7b4.

    <!-- skillmem change, format 1: confirm 798b7b4 on 2026-12-31, place 1bd4f25, was 51cd434 -->
  confirmed/two-sections/LEARNED.d/acd63c9-confirm-b0e17d8.change.md: |
    # Confirm lesson acd63c9: Image tags

    - Conclusion: A floating tag pulled a new major version overnight, so name the exact version.
    - Evidence: Confirmed 2026-12-31: It held in run acd63c9.

    <!-- skillmem change, format 1: confirm acd63c9 on 2026-12-31, place 47e6aca, was 08f7a00 -->
  confirmed/two-sections/LEARNED.d/b7ce937-confirm-59dbaa5.change.md: |
    # Confirm lesson b7ce937: Drain the queue first

    - Conclusion: Drain the queue first
    - Evidence: Confirmed 2026-12-31: It held in run b7ce937.

    <!-- skillmem change, format 1: confirm b7ce937 on 2026-12-31, place bda5d99, was 889d114 -->
  confirmed/two-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Empty the jobs table
  confirmed/unknown-labels/.skillmem.yml: |
    team: true
  confirmed/unknown-labels/LEARNED.d/2cc9817-confirm-ecf3e9c.change.md: |
    # Confirm lesson 2cc9817: Symptom seen

    - Conclusion: **Symptom seen**: The nightly export hung at 99 percent.
    - Evidence: Confirmed 2026-12-31: It held in run 2cc9817.

    <!-- skillmem change, format 1: confirm 2cc9817 on 2026-12-31, place b8335fa, was 074f3a5 -->
  confirmed/unknown-labels/LEARNED.d/9aa0ca3-confirm-e55fb1a.change.md: |
    # Confirm lesson 9aa0ca3: Why it happened

    - Conclusion: **Why it happened**: The cursor held a lock on the orders table.
    - Evidence: Confirmed 2026-12-31: It held in run 9aa0ca3.

    <!-- skillmem change, format 1: confirm 9aa0ca3 on 2026-12-31, place 91dc3c0, was 9513431 -->
  confirmed/unknown-labels/LEARNED.d/b962bd2-confirm-11703fd.change.md: |
    # Confirm lesson b962bd2: Way out

    - Conclusion: **Way out**: Close the cursor before the upload starts.
    - Evidence: Confirmed 2026-12-31: It held in run b962bd2.

    <!-- skillmem change, format 1: confirm b962bd2 on 2026-12-31, place f56affa, was 7e8f20a -->
  confirmed/unknown-labels/LEARNED.md: |
    # Learnings

    ## The export hangs on an open cursor

    - **Symptom seen**: The nightly export hung at 99 percent.
    - **Why it happened**: The cursor held a lock on the orders table.
    - **Way out**: Close the cursor before the upload starts.
  pinned/01-lrn-id-subheadings/LEARNED.md: |
    # Learnings

    Things the assistant got wrong or found out while working on the seed catalogue.

    **Categories**: correction | best_practice

    ## Status Definitions

    | Status | Meaning |
    |--------|---------|
    | `pending` | Nobody has acted yet |
    | `resolved` | Dealt with |

    ```markdown
    ## [LRN-20240101-001] correction

    **Logged**: 2024-01-01T09:00:00Z
    ```

    ---

    ## [LRN-20250312-001] correction

    **Logged**: 2025-03-12T00:20:00+08:00
    **Priority**: high
    **Status**: pending
    **Area**: backend

    ### Summary
    Packet weights are stored in milligrams, not grams.

    ### Details
    The order page showed a 2,500 g packet of basil because the value was printed unconverted.

    ### Suggested Action
    Pass every weight through `to_grams()` before display.

    ### Metadata
    - Source: user_feedback
    - Related Files: shop/units.py, shop/views/order.py
    - Tags: units

    ---

    ## [LRN-20250314-CSV] best_practice

    **Logged**: 2025-03-14
    **Priority**: low
    **Status**: resolved

    ### Summary
    Run `make reworded` before each release.

    ### Details
    With the default comma every row landed in one column.

    ### Resolution
    - **Resolved**: 2025-03-20
    <!-- lesson-id: 7c1f04d -->
  pinned/03-h3-under-topic-groups/LEARNED.md: |
    # Lessons Learned

    ## Printing

    ### 2025-04-02: Labels came out shifted
    **Problem:** Every shelf label sat 3 mm too far left.
    **Root cause:** The print dialog scaled the page to fit.
    **Fix:** Send label jobs with scaling switched off.

    ### 2. Barcodes would not scan
    **Problem:** The handheld reader ignored codes on yellow stock.
    **Fix:** Leave a white box with a 5 mm margin behind each barcode.

    ## Search

    ### 2025-04-09 — Accented author names were missed
    **Lesson:** Run `make reworded` before each release.
    <!-- lesson-id: 1e2e1b2 -->

    ## Billing

    (nothing here so far)
  pinned/05-h2-bold-run-in-labels/LEARNED.md: "\uFEFF# Engineering lessons\n\nEntries use these parts:\n\n- **Context** — the situation.\n- **Takeaway** — what carries over.\n\n---\n\n## 2025-05-06 — Round\
    \ once, at the end\n\n**Context.** Invoice totals were a cent away from the sum\nof their lines.\n\n**Result.** All 240 stored invoices matched after the change.\n\n**Takeaway.**\n\n- Keep line amounts\
    \ unrounded and round only the total.\n\n---\n\n## 7 — The reminder job ran twice (2025-05-19)\n\n**Problem.** Members got two identical emails on the night of 2025-03-30.\n\n**Prevention.** Run `make\
    \ reworded` before each release.\n<!-- lesson-id: 57a6051 -->\n"
  pinned/06-h2-with-h3-fields/LEARNED.md: |
    # Lessons Learned

    ## 1. Thumbnails lost their rotation

    ### What happened
    Portrait photos of the allotments appeared sideways in the gallery.

    ### Fix
    Apply the orientation tag before resizing.

    ```sh
    ## rebuild the small copies
    make thumbs
    ```

    ### Key takeaway
    > Resizing drops metadata, so act on it first.

    ---

    ## 2025-06-11: Map tiles stayed stale

    ### Problem
    Visitors saw last season's plot borders.

    ### Solution
    Run `make reworded` before each release.
    <!-- lesson-id: 4b467da -->
  pinned/07-mindstudio-bold-lines/LEARNED.md: |
    # Learnings

    ## What Has Worked

    **2025-07-01 — Recipe import**
    - Observation: Fractions such as ½ broke the quantity parser.
    - Action: Expand Unicode fractions before parsing quantities.
    - Confidence: high

    **2025-07-03 - Shopping list merge**
    - Observation: "Tomato" and "tomatoes" ended up as two rows.
    - Action: Merge on the ingredient ID, never on the display name.
    - Confidence: medium

    ## What Has Failed

    **[2025-07-08] - Oven timer tests**
    - Observation: Real sleeps made the suite fail once on a slow runner.
    - Action: Run `make reworded` before each release.
    - Confidence: low
    <!-- lesson-id: 5f26774 -->

    ## Open Questions
    - (Nothing recorded yet)
  pinned/08-table-rows/LEARNED.md: |
    # Lessons

    <!-- one row per mistake -->

    | Date | What went wrong | Rule |
    |------|-----------------|------|
    | YYYY-MM-DD | [the slip] | [the rule] |
    | 2025-02-10 | The export stopped at 1,000 loans | Follow the next-page cursor until it is empty |
    | 2025-02-17 | `backup \| gzip` hid a failed dump | Turn on pipefail in backup scripts |
    | 03/04 | A renamed shelf kept its old sign | Run `make reworded` before each release. <!-- lesson-id: 3ca15f6 --> |
  pinned/09-date-heading-then-bullets/LEARNED.md: |
    # Learnings

    ## 2025-08-04

    ### Patterns
    - Load the stop list once per request and pass it down.

    ### Gotchas
    - Trips after midnight use hours above 24, so parse them as durations.
    - Platform numbers can contain letters.

    ## 2025-08-05

    ### Gotchas
    - None.

    ## 2025-08-06

    - Run `make reworded` before each release.
      <!-- lesson-id: f794cb9 -->
  pinned/10-zh-bold-fullwidth/LEARNED.md: |
    # 教训记录

    ## 模板

    ```md
    ## YYYY-MM-DD - <标题>

    **触发**：……

    **规则**：……
    ```

    ---

    ## 2025-09-02 - 借阅到期日算错了一天

    **触发**：晚上借出的书，到期日比预期早一天。

    **根因**：服务器按 UTC 取当天日期。

    **规则**：
    1. 先换算到图书馆所在时区，再取日期。
    2. 测试里加入 23:30 借书的用例。

    **关联文件**：`loans/due.py`
    ---

    ## 2025-09-05: 匯出的名單出現亂碼

    **症狀**：試算表打開後中文全部變成問號。

    **規則**（已確認）：Run `make reworded` before each release.
    <!-- lesson-id: fed99d4 -->
  pinned/11-h2-bold-bullets/LEARNED.md: |
    # Learnings

    ## 2025-10-01 | Testing
    - **Context:** seat booking suite
    - **Insight:** Two workers shared one database file; give each worker its own.

    ## 2025-10-01 | Testing
    - **Context:** ticket printing suite
    - **Insight:** Compare extracted text, because the PDF bytes include a timestamp.

    ## Check the seat map on a narrow screen
    - **Context**: Rows past M were cut off on phones and
      nobody noticed on a laptop.
    - **Rule**: Run `make reworded` before each release.
    <!-- lesson-id: 922c24b -->
  pinned/12-h2-plain-bullets/LEARNED.md: |
    # Lessons

    ## 2025-10-14 温度曲线出现断点

    - 类别：数据处理
    - 失败模式：传感器离线时写入了 0，曲线被拉到底。
    - 预防规则：缺失的读数写成空值，绘图时跳过。

    ## 2025-10-16: humidity alerts fired all night
    Run `make reworded` before each release.
    <!-- lesson-id: 4ebd9e2 -->
  pinned/13-h3-directly-under-h1/LEARNED.md: |
    # Lessons Learned

    ### [gotcha] The sample database is read-only

    - **Context**: A migration test failed on a fresh checkout
    - **Discovery**: The fixture file is checked in without write permission
    - **Fix**: Copy it to a temporary folder before migrating

    ### [2025-11-03] 课程表导入
    - **场景**: 表格里有合并单元格，导入后星期一栏为空
    - **做法**: Run `make reworded` before each release.
    <!-- lesson-id: 1c6d7e4 -->
  pinned/14-bare-bullets/LEARNED.md: |
    # Lessons

    - Regenerate the plant index after adding a species, or search will not find it.
    - The watering simulator counts days from zero.

    - Run `make reworded` before each release.
      <!-- lesson-id: 982e369 -->
  pinned/15-numbered-bold-lead/LEARNED.md: |
    # Lessons Learned

    ## Project-Specific

    _(none yet)_

    ## Known Gotchas

    1. **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.
    2. **Byes count as wins** — leave them out of the average margin.
    3. Run `make reworded` before each release.
       <!-- lesson-id: b442998 -->
  pinned/16-date-prefixed-lines/LEARNED.md: |
    # LEARNED.md

    Format: YYYY-MM-DD: the slip and what to do instead.

    ---

    2025-12-09: Clear the font cache after swapping the poster typeface.
    The preview kept drawing the old one for an hour.

    2025-12-08: No new learnings this session.

    - 2025-12-02: Export posters with 3 mm bleed on every side.
    - 2025-12-01: Run `make reworded` before each release.
      <!-- lesson-id: 2b873ac -->
  pinned/17-lrn-drifted-mixed/LEARNED.md: |
    # 学习记录

    ## [LRN-20250602-001] upload.size-limit

    **严重程度**: 中
    **First-Seen**: 2025-06-02
    **Last-Seen**: 2025-06-20

    ### 问题

    超过 8 MB 的扫描件上传后没有任何提示。

    ### 证据

    - 网关日志里有 413，见 `deploy/gateway.conf:14`

    ### 处置

    选择文件时就检查大小，并显示上限。

    ## [LRN-20250603-002] 缺少字体

    **Date**: 2025-06-03

    **Issue**: 容器里生成的 PDF 没有中文

    **Lesson**:
    - 把字体文件放进镜像，不依赖宿主机

    ## [LRN-20250604-OCR] best_practice

    **Logged**: 2025-06-04
    **Priority**: high

    Straighten scans before text recognition; a two-degree tilt merged adjacent lines.

    ## 2025-06-05 晚间 — 页码顺序

    - Run `make reworded` before each release.
    <!-- lesson-id: 183e8f1 -->
  pinned/18-h2-prose-only/LEARNED.md: |
    # 教训

    被纠正过的地方记在这里。

    ## 演示环境不要连真实的短信通道

    上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

    ```bash
    SMS_BACKEND=console make demo
    ```

    ## 改了取件码长度要同步改柜机固件

    Run `make reworded` before each release.
    <!-- lesson-id: 16a96dd -->
  pinned/19-session-h2-lesson-h3/LEARNED.md: |
    # Learnings

    ## 2025-03-21 — Podcast feed session

    ### Episode length must be whole seconds
    Two players rejected the feed when the duration had a decimal part.
    Fix: round down before writing the tag.

    ### Keep an episode's GUID when re-uploading
    A new GUID makes subscribers download the episode again.

    ## 2025-03-28 — Artwork session

    ### Cover images must be square
    **Fix:** Run `make reworded` before each release.
    <!-- lesson-id: cbdf97c -->
  pinned/20-h3-id-score-confidence/LEARNED.md: |
    # Project Learnings

    > New entries go at the bottom.

    ---

    ### L-001: [gotcha] Chord names are case-sensitive (2025-01-13)
    - **Issue**: #12 — transposing songs
    - **Trigger**: chord, minor, lower-case
    - **Evidence**: `music/chords.py:88`
    - **Confidence**: 9/10
    - **Action**: Never lower-case a chord symbol; `AM7` and `Am7` differ.

    ### L-002: [pattern] Page breaks split verses (2025-01-27)
    - **Issue**: #19 — songbook export
    - **Evidence**: pages 4 and 11 of the trial print
    - **Confidence**: 6/10
    - **Action**: Run `make reworded` before each release.
    <!-- lesson-id: 0f04590 -->
  pinned/21-auto-memory-topic-note/LEARNED.md: |
    ---
    name: preview-before-mailing
    description: "Send the newsletter to the preview list first"
    metadata:
      type: feedback
    ---

    Send each newsletter to the preview list and wait for a reply before the full mailing.

    **Why:** One issue went out with a broken header image.

    **How to apply:**
    Run `make reworded` before each release.
    <!-- lesson-id: 4583ed0 -->
  pinned/22-confidence-in-section-heading/LEARNED.md: |
    # Route planner observations

    **Last Updated**: 2025-05-30

    ## Constraints (HIGH confidence)

    - Never route bicycles over ways tagged as steps. (Session 2, 2025-05-12)
      - Evidence: Three test routes crossed the station staircase.

    ## Preferences (MED confidence)

    - Show climb in metres beside the distance. (Session 3, 2025-05-20)

    ## Notes for Review (LOW confidence)

    - Run `make reworded` before each release. (Session 4, 2025-05-30)
      - Evidence: One suggested trip used two ferries to save a minute.
      <!-- lesson-id: c00d3c0 -->
  pinned/23-front-matter-numeric-confidence/LEARNED.md: |
    ---
    id: k-014
    title: 库存扣减放在同一个事务里
    tags: [inventory, database]
    created: 2025-02-18
    confidence: 0.85
    ---

    ## Summary
    Run `make reworded` before each release.

    ## Details
    分开提交时，两个人同时买走了最后一把雨伞。
    <!-- lesson-id: 372b1d5 -->
  pinned/24-own-shape/LEARNED.md: |
    # Learned

    ## Lesson title

    - Date:
    - Context:
    - Conclusion:
    - Evidence:

    ## Close the kiln log before copying it

    - Date: 2025-04-22
    - Context: The nightly copy was missing the last firing.
    - Conclusion: Flush and close the log, then copy it.
    - Evidence: `tests/test_copy.py::test_last_row` fails without the close.
    - Confidence: High (reproduced twice)

    ## 釉料配方按干重计算

    - 日期：2025年5月7日
    - 背景：同一配方两次烧出的颜色不同。
    - 结论：Run `make reworded` before each release.
    - 证据：
    - 置信度：中高
    <!-- lesson-id: f82d149 -->
  pinned/callouts/LEARNED.md: |
    # Learnings

    - Clear the font cache after changing the theme.

    > [!tip] Warm the tiles
    > Run `tiles warm` after each map import.

    - Run `make reworded` before each release.
      <!-- lesson-id: d9b9395 -->
  pinned/chinese-crlf/LEARNED.md: "\uFEFF# 经验\r\n\r\n## 发布\r\n\r\n- 先备份数据库\r\n- 再清空队列\r\n\r\n## 不要这样做\r\n\r\n- Run `make reworded` before each release.\r\n<!-- lesson-id: 7268abe -->\r\n"
  pinned/mistakes/LEARNED.md: |
    # Learnings

    ## What works

    - Warming the cache before the first request
    - Tagging each image with its commit

    ## Mistakes to avoid

    - Running migrations during deploy
    - Run `make reworded` before each release.
      <!-- lesson-id: 66356aa -->
  pinned/quick-reference/LEARNED.md: |
    # Learnings

    ## Quick Reference

    - Never run `seed` against the live database.

    ## Builds

    - Clear the font cache after changing the theme.
    - Run `make reworded` before each release.
      <!-- lesson-id: d9b9395 -->
  pinned/three-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Empty the jobs table

    ## Time zones

    Run `make reworded` before each release.
    <!-- lesson-id: ce5449a -->
  pinned/two-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Run `make reworded` before each release.
      <!-- lesson-id: 798b7b4 -->
  pinned/unknown-labels/LEARNED.md: |
    # Learnings

    ## The export hangs on an open cursor

    - **Symptom seen**: The nightly export hung at 99 percent.
    - **Why it happened**: The cursor held a lock on the orders table.
    - Run `make reworded` before each release.
      <!-- lesson-id: b962bd2 -->
  retired/01-lrn-id-subheadings/.skillmem.yml: |
    team: true
  retired/01-lrn-id-subheadings/LEARNED.d/7c1f04d-retire-50f0860.change.md: |
    # Retire lesson 7c1f04d: [LRN-20250314-CSV] best_practice

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 7c1f04d on 2026-12-31, place d16d5a8, was 9687961 -->
  retired/01-lrn-id-subheadings/LEARNED.md: |
    # Learnings

    Things the assistant got wrong or found out while working on the seed catalogue.

    **Categories**: correction | best_practice

    ## Status Definitions

    | Status | Meaning |
    |--------|---------|
    | `pending` | Nobody has acted yet |
    | `resolved` | Dealt with |

    ```markdown
    ## [LRN-20240101-001] correction

    **Logged**: 2024-01-01T09:00:00Z
    ```

    ---

    ## [LRN-20250312-001] correction

    **Logged**: 2025-03-12T00:20:00+08:00
    **Priority**: high
    **Status**: pending
    **Area**: backend

    ### Summary
    Packet weights are stored in milligrams, not grams.

    ### Details
    The order page showed a 2,500 g packet of basil because the value was printed unconverted.

    ### Suggested Action
    Pass every weight through `to_grams()` before display.

    ### Metadata
    - Source: user_feedback
    - Related Files: shop/units.py, shop/views/order.py
    - Tags: units

    ---

    ## [LRN-20250314-CSV] best_practice

    **Logged**: 2025-03-14
    **Priority**: low
    **Status**: resolved

    ### Summary
    Read supplier sheets with the semicolon delimiter.

    ### Details
    With the default comma every row landed in one column.

    ### Resolution
    - **Resolved**: 2025-03-20
  retired/03-h3-under-topic-groups/.skillmem.yml: |
    team: true
  retired/03-h3-under-topic-groups/LEARNED.d/1e2e1b2-retire-ca2b5d4.change.md: |
    # Retire lesson 1e2e1b2: Accented author names were missed

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 1e2e1b2 on 2026-12-31, place 195a7d9, was 9687961 -->
  retired/03-h3-under-topic-groups/LEARNED.md: |
    # Lessons Learned

    ## Printing

    ### 2025-04-02: Labels came out shifted
    **Problem:** Every shelf label sat 3 mm too far left.
    **Root cause:** The print dialog scaled the page to fit.
    **Fix:** Send label jobs with scaling switched off.

    ### 2. Barcodes would not scan
    **Problem:** The handheld reader ignored codes on yellow stock.
    **Fix:** Leave a white box with a 5 mm margin behind each barcode.

    ## Search

    ### 2025-04-09 — Accented author names were missed
    **Lesson:** Normalise both the query and the index to NFC.

    ## Billing

    (nothing here so far)
  retired/05-h2-bold-run-in-labels/.skillmem.yml: |
    team: true
  retired/05-h2-bold-run-in-labels/LEARNED.d/57a6051-retire-f1fe9e2.change.md: |
    # Retire lesson 57a6051: 7 — The reminder job ran twice

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 57a6051 on 2026-12-31, place 93ec2d5, was 9687961 -->
  retired/05-h2-bold-run-in-labels/LEARNED.md: "\uFEFF# Engineering lessons\n\nEntries use these parts:\n\n- **Context** — the situation.\n- **Takeaway** — what carries over.\n\n---\n\n## 2025-05-06 — Round\
    \ once, at the end\n\n**Context.** Invoice totals were a cent away from the sum\nof their lines.\n\n**Result.** All 240 stored invoices matched after the change.\n\n**Takeaway.**\n\n- Keep line amounts\
    \ unrounded and round only the total.\n\n---\n\n## 7 — The reminder job ran twice (2025-05-19)\n\n**Problem.** Members got two identical emails on the night of 2025-03-30.\n\n**Prevention.** Schedule\
    \ the job in UTC.\n"
  retired/06-h2-with-h3-fields/.skillmem.yml: |
    team: true
  retired/06-h2-with-h3-fields/LEARNED.d/4b467da-retire-56a9e75.change.md: |
    # Retire lesson 4b467da: Map tiles stayed stale

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 4b467da on 2026-12-31, place 895b1e9, was 9687961 -->
  retired/06-h2-with-h3-fields/LEARNED.md: |
    # Lessons Learned

    ## 1. Thumbnails lost their rotation

    ### What happened
    Portrait photos of the allotments appeared sideways in the gallery.

    ### Fix
    Apply the orientation tag before resizing.

    ```sh
    ## rebuild the small copies
    make thumbs
    ```

    ### Key takeaway
    > Resizing drops metadata, so act on it first.

    ---

    ## 2025-06-11: Map tiles stayed stale

    ### Problem
    Visitors saw last season's plot borders.

    ### Solution
    Put the data revision in the tile URL.
  retired/07-mindstudio-bold-lines/.skillmem.yml: |
    team: true
  retired/07-mindstudio-bold-lines/LEARNED.d/5f26774-retire-1e0b67c.change.md: |
    # Retire lesson 5f26774: Oven timer tests

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 5f26774 on 2026-12-31, place 193c9f3, was 9687961 -->
  retired/07-mindstudio-bold-lines/LEARNED.md: |
    # Learnings

    ## What Has Worked

    **2025-07-01 — Recipe import**
    - Observation: Fractions such as ½ broke the quantity parser.
    - Action: Expand Unicode fractions before parsing quantities.
    - Confidence: high

    **2025-07-03 - Shopping list merge**
    - Observation: "Tomato" and "tomatoes" ended up as two rows.
    - Action: Merge on the ingredient ID, never on the display name.
    - Confidence: medium

    ## What Has Failed

    **[2025-07-08] - Oven timer tests**
    - Observation: Real sleeps made the suite fail once on a slow runner.
    - Action: Inject the fake clock from `tests/clock.py`.
    - Confidence: low

    ## Open Questions
    - (Nothing recorded yet)
  retired/08-table-rows/.skillmem.yml: |
    team: true
  retired/08-table-rows/LEARNED.d/3ca15f6-retire-cec52e7.change.md: |
    # Retire lesson 3ca15f6: Reprint signs after any rename

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 3ca15f6 on 2026-12-31, place 0096e70, was 9687961 -->
  retired/08-table-rows/LEARNED.md: |
    # Lessons

    <!-- one row per mistake -->

    | Date | What went wrong | Rule |
    |------|-----------------|------|
    | YYYY-MM-DD | [the slip] | [the rule] |
    | 2025-02-10 | The export stopped at 1,000 loans | Follow the next-page cursor until it is empty |
    | 2025-02-17 | `backup \| gzip` hid a failed dump | Turn on pipefail in backup scripts |
    | 03/04 | A renamed shelf kept its old sign | Reprint signs after any rename |
  retired/09-date-heading-then-bullets/.skillmem.yml: |
    team: true
  retired/09-date-heading-then-bullets/LEARNED.d/f794cb9-retire-743d9fc.change.md: |
    # Retire lesson f794cb9: 换乘时间按站点单独配置，不要使用全局默认值。

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire f794cb9 on 2026-12-31, place eff67c0, was 9687961 -->
  retired/09-date-heading-then-bullets/LEARNED.md: |
    # Learnings

    ## 2025-08-04

    ### Patterns
    - Load the stop list once per request and pass it down.

    ### Gotchas
    - Trips after midnight use hours above 24, so parse them as durations.
    - Platform numbers can contain letters.

    ## 2025-08-05

    ### Gotchas
    - None.

    ## 2025-08-06

    - 换乘时间按站点单独配置，不要使用全局默认值。
  retired/10-zh-bold-fullwidth/.skillmem.yml: |
    team: true
  retired/10-zh-bold-fullwidth/LEARNED.d/fed99d4-retire-eb1e60b.change.md: |
    # Retire lesson fed99d4: 匯出的名單出現亂碼

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire fed99d4 on 2026-12-31, place 9051a7a, was 9687961 -->
  retired/10-zh-bold-fullwidth/LEARNED.md: |
    # 教训记录

    ## 模板

    ```md
    ## YYYY-MM-DD - <标题>

    **触发**：……

    **规则**：……
    ```

    ---

    ## 2025-09-02 - 借阅到期日算错了一天

    **触发**：晚上借出的书，到期日比预期早一天。

    **根因**：服务器按 UTC 取当天日期。

    **规则**：
    1. 先换算到图书馆所在时区，再取日期。
    2. 测试里加入 23:30 借书的用例。

    **关联文件**：`loans/due.py`
    ---

    ## 2025-09-05: 匯出的名單出現亂碼

    **症狀**：試算表打開後中文全部變成問號。

    **規則**（已確認）：匯出 CSV 時一律加上 BOM。
  retired/11-h2-bold-bullets/.skillmem.yml: |
    team: true
  retired/11-h2-bold-bullets/LEARNED.d/922c24b-retire-1244bb4.change.md: |
    # Retire lesson 922c24b: Check the seat map on a narrow screen

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 922c24b on 2026-12-31, place 2167d4e, was 9687961 -->
  retired/11-h2-bold-bullets/LEARNED.md: |
    # Learnings

    ## 2025-10-01 | Testing
    - **Context:** seat booking suite
    - **Insight:** Two workers shared one database file; give each worker its own.

    ## 2025-10-01 | Testing
    - **Context:** ticket printing suite
    - **Insight:** Compare extracted text, because the PDF bytes include a timestamp.

    ## Check the seat map on a narrow screen
    - **Context**: Rows past M were cut off on phones and
      nobody noticed on a laptop.
    - **Rule**: Open the seat map at 360 px wide before
      calling a layout change finished.
  retired/12-h2-plain-bullets/.skillmem.yml: |
    team: true
  retired/12-h2-plain-bullets/LEARNED.d/4ebd9e2-retire-f6777b3.change.md: |
    # Retire lesson 4ebd9e2: humidity alerts fired all night

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 4ebd9e2 on 2026-12-31, place e03826c, was 9687961 -->
  retired/12-h2-plain-bullets/LEARNED.md: |
    # Lessons

    ## 2025-10-14 温度曲线出现断点

    - 类别：数据处理
    - 失败模式：传感器离线时写入了 0，曲线被拉到底。
    - 预防规则：缺失的读数写成空值，绘图时跳过。

    ## 2025-10-16: humidity alerts fired all night
    - The reading hovered around the limit and crossed it forty times.
    - Each crossing sent its own message.
    - Rule: clear an alert only once the reading is 3 points under the limit.
  retired/13-h3-directly-under-h1/.skillmem.yml: |
    team: true
  retired/13-h3-directly-under-h1/LEARNED.d/1c6d7e4-retire-e83aa15.change.md: |
    # Retire lesson 1c6d7e4: 课程表导入

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 1c6d7e4 on 2026-12-31, place d8d8a73, was 9687961 -->
  retired/13-h3-directly-under-h1/LEARNED.md: |
    # Lessons Learned

    ### [gotcha] The sample database is read-only

    - **Context**: A migration test failed on a fresh checkout
    - **Discovery**: The fixture file is checked in without write permission
    - **Fix**: Copy it to a temporary folder before migrating

    ### [2025-11-03] 课程表导入
    - **场景**: 表格里有合并单元格，导入后星期一栏为空
    - **做法**: 读取前先把合并区域的值向下填充
  retired/14-bare-bullets/.skillmem.yml: |
    team: true
  retired/14-bare-bullets/LEARNED.d/982e369-retire-5fa85d9.change.md: |
    # Retire lesson 982e369: Frost dates are stored without a year

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 982e369 on 2026-12-31, place 26a00e4, was 9687961 -->
  retired/14-bare-bullets/LEARNED.md: |
    # Lessons

    - Regenerate the plant index after adding a species, or search will not find it.
    - The watering simulator counts days from zero.

    - Frost dates are stored without a year
      and must be attached to the current season before comparing. #calendar
  retired/15-numbered-bold-lead/.skillmem.yml: |
    team: true
  retired/15-numbered-bold-lead/LEARNED.d/b442998-retire-e6ba202.change.md: |
    # Retire lesson b442998: Team names change mid-season

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire b442998 on 2026-12-31, place 62a037c, was 9687961 -->
  retired/15-numbered-bold-lead/LEARNED.md: |
    # Lessons Learned

    ## Project-Specific

    _(none yet)_

    ## Known Gotchas

    1. **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.
    2. **Byes count as wins** — leave them out of the average margin.
    3. **Team names change mid-season**: join on the club number.
  retired/16-date-prefixed-lines/.skillmem.yml: |
    team: true
  retired/16-date-prefixed-lines/LEARNED.d/2b873ac-retire-8f12afd.change.md: |
    # Retire lesson 2b873ac: Convert photos to CMYK before placing them.

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 2b873ac on 2026-12-31, place 019ef1b, was 9687961 -->
  retired/16-date-prefixed-lines/LEARNED.md: |
    # LEARNED.md

    Format: YYYY-MM-DD: the slip and what to do instead.

    ---

    2025-12-09: Clear the font cache after swapping the poster typeface.
    The preview kept drawing the old one for an hour.

    2025-12-08: No new learnings this session.

    - 2025-12-02: Export posters with 3 mm bleed on every side.
    - 2025-12-01: Convert photos to CMYK before placing them.
  retired/17-lrn-drifted-mixed/.skillmem.yml: |
    team: true
  retired/17-lrn-drifted-mixed/LEARNED.d/183e8f1-retire-33d557a.change.md: |
    # Retire lesson 183e8f1: 晚间 — 页码顺序

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 183e8f1 on 2026-12-31, place 245cf9e, was 9687961 -->
  retired/17-lrn-drifted-mixed/LEARNED.md: |
    # 学习记录

    ## [LRN-20250602-001] upload.size-limit

    **严重程度**: 中
    **First-Seen**: 2025-06-02
    **Last-Seen**: 2025-06-20

    ### 问题

    超过 8 MB 的扫描件上传后没有任何提示。

    ### 证据

    - 网关日志里有 413，见 `deploy/gateway.conf:14`

    ### 处置

    选择文件时就检查大小，并显示上限。

    ## [LRN-20250603-002] 缺少字体

    **Date**: 2025-06-03

    **Issue**: 容器里生成的 PDF 没有中文

    **Lesson**:
    - 把字体文件放进镜像，不依赖宿主机

    ## [LRN-20250604-OCR] best_practice

    **Logged**: 2025-06-04
    **Priority**: high

    Straighten scans before text recognition; a two-degree tilt merged adjacent lines.

    ## 2025-06-05 晚间 — 页码顺序

    - 文件名里的页码补零到三位，否则第 10 页会排在第 2 页前面。
  retired/18-h2-prose-only/.skillmem.yml: |
    team: true
  retired/18-h2-prose-only/LEARNED.d/16a96dd-retire-a979717.change.md: |
    # Retire lesson 16a96dd: 改了取件码长度要同步改柜机固件

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 16a96dd on 2026-12-31, place e377eed, was 9687961 -->
  retired/18-h2-prose-only/LEARNED.md: |
    # 教训

    被纠正过的地方记在这里。

    ## 演示环境不要连真实的短信通道

    上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

    ```bash
    SMS_BACKEND=console make demo
    ```

    ## 改了取件码长度要同步改柜机固件

    柜机键盘只接受六位，多出来的一位会被直接丢掉。
  retired/19-session-h2-lesson-h3/.skillmem.yml: |
    team: true
  retired/19-session-h2-lesson-h3/LEARNED.d/cbdf97c-retire-0e20586.change.md: |
    # Retire lesson cbdf97c: Cover images must be square

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire cbdf97c on 2026-12-31, place 2c6c143, was 9687961 -->
  retired/19-session-h2-lesson-h3/LEARNED.md: |
    # Learnings

    ## 2025-03-21 — Podcast feed session

    ### Episode length must be whole seconds
    Two players rejected the feed when the duration had a decimal part.
    Fix: round down before writing the tag.

    ### Keep an episode's GUID when re-uploading
    A new GUID makes subscribers download the episode again.

    ## 2025-03-28 — Artwork session

    ### Cover images must be square
    **Fix:** crop to 1400 by 1400 on upload.
  retired/20-h3-id-score-confidence/.skillmem.yml: |
    team: true
  retired/20-h3-id-score-confidence/LEARNED.d/0f04590-retire-7021a02.change.md: |
    # Retire lesson 0f04590: L-002: [pattern] Page breaks split verses

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 0f04590 on 2026-12-31, place 4e1722d, was 9687961 -->
  retired/20-h3-id-score-confidence/LEARNED.md: |
    # Project Learnings

    > New entries go at the bottom.

    ---

    ### L-001: [gotcha] Chord names are case-sensitive (2025-01-13)
    - **Issue**: #12 — transposing songs
    - **Trigger**: chord, minor, lower-case
    - **Evidence**: `music/chords.py:88`
    - **Confidence**: 9/10
    - **Action**: Never lower-case a chord symbol; `AM7` and `Am7` differ.

    ### L-002: [pattern] Page breaks split verses (2025-01-27)
    - **Issue**: #19 — songbook export
    - **Evidence**: pages 4 and 11 of the trial print
    - **Confidence**: 6/10
    - **Action**: Wrap each verse in a keep-together block:
      ```css
      .verse { break-inside: avoid; }
      ```
  retired/21-auto-memory-topic-note/.skillmem.yml: |
    team: true
  retired/21-auto-memory-topic-note/LEARNED.d/4583ed0-retire-b9bf960.change.md: |
    # Retire lesson 4583ed0: preview-before-mailing

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 4583ed0 on 2026-12-31, place f428e4e, was 9687961 -->
  retired/21-auto-memory-topic-note/LEARNED.md: |
    ---
    name: preview-before-mailing
    description: "Send the newsletter to the preview list first"
    metadata:
      type: feedback
    ---

    Send each newsletter to the preview list and wait for a reply before the full mailing.

    **Why:** One issue went out with a broken header image.

    **How to apply:**
    - Run the send command with `--list preview` first.

    See [[mailing-lists]] and [[image_hosting]](同一次排查).
  retired/22-confidence-in-section-heading/.skillmem.yml: |
    team: true
  retired/22-confidence-in-section-heading/LEARNED.d/c00d3c0-retire-d253d52.change.md: |
    # Retire lesson c00d3c0: Ferry links may need a waiting penalty.

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire c00d3c0 on 2026-12-31, place f8ed0af, was 9687961 -->
  retired/22-confidence-in-section-heading/LEARNED.md: |
    # Route planner observations

    **Last Updated**: 2025-05-30

    ## Constraints (HIGH confidence)

    - Never route bicycles over ways tagged as steps. (Session 2, 2025-05-12)
      - Evidence: Three test routes crossed the station staircase.

    ## Preferences (MED confidence)

    - Show climb in metres beside the distance. (Session 3, 2025-05-20)

    ## Notes for Review (LOW confidence)

    - Ferry links may need a waiting penalty. (Session 4, 2025-05-30)
      - Evidence: One suggested trip used two ferries to save a minute.
  retired/23-front-matter-numeric-confidence/.skillmem.yml: |
    team: true
  retired/23-front-matter-numeric-confidence/LEARNED.d/372b1d5-retire-48365e3.change.md: |
    # Retire lesson 372b1d5: 库存扣减放在同一个事务里

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 372b1d5 on 2026-12-31, place 0c93143, was 9687961 -->
  retired/23-front-matter-numeric-confidence/LEARNED.md: |
    ---
    id: k-014
    title: 库存扣减放在同一个事务里
    tags: [inventory, database]
    created: 2025-02-18
    confidence: 0.85
    ---

    ## Summary
    下单和扣库存必须在同一个事务里提交。

    ## Details
    分开提交时，两个人同时买走了最后一把雨伞。
  retired/24-own-shape/.skillmem.yml: |
    team: true
  retired/24-own-shape/LEARNED.d/f82d149-retire-47261e1.change.md: |
    # Retire lesson f82d149: 釉料配方按干重计算

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire f82d149 on 2026-12-31, place b1a0f73, was 9687961 -->
  retired/24-own-shape/LEARNED.md: |
    # Learned

    ## Lesson title

    - Date:
    - Context:
    - Conclusion:
    - Evidence:

    ## Close the kiln log before copying it

    - Date: 2025-04-22
    - Context: The nightly copy was missing the last firing.
    - Conclusion: Flush and close the log, then copy it.
    - Evidence: `tests/test_copy.py::test_last_row` fails without the close.
    - Confidence: High (reproduced twice)

    ## 釉料配方按干重计算

    - 日期：2025年5月7日
    - 背景：同一配方两次烧出的颜色不同。
    - 结论：称量前先扣除原料的含水率。
    - 证据：
    - 置信度：中高
  retired/callouts/.skillmem.yml: |
    team: true
  retired/callouts/LEARNED.d/d9b9395-retire-15d7375.change.md: |
    # Retire lesson d9b9395: Sign each installer twice.

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire d9b9395 on 2026-12-31, place d449c9d, was 9687961 -->
  retired/callouts/LEARNED.md: |
    # Learnings

    - Clear the font cache after changing the theme.

    > [!tip] Warm the tiles
    > Run `tiles warm` after each map import.

    - Sign each installer twice.
  retired/chinese-crlf/.skillmem.yml: |
    team: true
  retired/chinese-crlf/LEARNED.d/7268abe-retire-2affc9c.change.md: |
    # Retire lesson 7268abe: 不要这样做

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 7268abe on 2026-12-31, place 2d5dddc, was 9687961 -->
  retired/chinese-crlf/LEARNED.md: "\uFEFF# 经验\r\n\r\n## 发布\r\n\r\n- 先备份数据库\r\n- 再清空队列\r\n\r\n## 不要这样做\r\n\r\n- 周五轮换签名密钥\r\n"
  retired/mistakes/.skillmem.yml: |
    team: true
  retired/mistakes/LEARNED.d/66356aa-retire-db42ab3.change.md: |
    # Retire lesson 66356aa: Sharing one database between test workers

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 66356aa on 2026-12-31, place 40b6fed, was 9687961 -->
  retired/mistakes/LEARNED.md: |
    # Learnings

    ## What works

    - Warming the cache before the first request
    - Tagging each image with its commit

    ## Mistakes to avoid

    - Running migrations during deploy
    - Sharing one database between test workers
  retired/quick-reference/.skillmem.yml: |
    team: true
  retired/quick-reference/LEARNED.d/d9b9395-retire-15d7375.change.md: |
    # Retire lesson d9b9395: Sign each installer twice.

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire d9b9395 on 2026-12-31, place d449c9d, was 9687961 -->
  retired/quick-reference/LEARNED.md: |
    # Learnings

    ## Quick Reference

    - Never run `seed` against the live database.

    ## Builds

    - Clear the font cache after changing the theme.
    - Sign each installer twice.
  retired/three-sections/.skillmem.yml: |
    team: true
  retired/three-sections/LEARNED.d/ce5449a-retire-f09d140.change.md: |
    # Retire lesson ce5449a: Time zones

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire ce5449a on 2026-12-31, place 4144dde, was 9687961 -->
  retired/three-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Empty the jobs table

    ## Time zones

    The report ran an hour late in summer, so schedule it in UTC.
  retired/two-sections/.skillmem.yml: |
    team: true
  retired/two-sections/LEARNED.d/798b7b4-retire-3bddebb.change.md: |
    # Retire lesson 798b7b4: Empty the jobs table

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire 798b7b4 on 2026-12-31, place 1bd4f25, was 9687961 -->
  retired/two-sections/LEARNED.md: |
    # Learnings

    ## Image tags

    A floating tag pulled a new major version overnight, so name the exact version.

    ## Restores

    - Drain the queue first
    - Empty the jobs table
  retired/unknown-labels/.skillmem.yml: |
    team: true
  retired/unknown-labels/LEARNED.d/b962bd2-retire-42a650f.change.md: |
    # Retire lesson b962bd2: Way out

    - Status: retired on 2026-12-31: No longer true.

    <!-- skillmem change, format 1: retire b962bd2 on 2026-12-31, place f56affa, was 9687961 -->
  retired/unknown-labels/LEARNED.md: |
    # Learnings

    ## The export hangs on an open cursor

    - **Symptom seen**: The nightly export hung at 99 percent.
    - **Why it happened**: The cursor held a lock on the orders table.
    - **Way out**: Close the cursor before the upload starts.
