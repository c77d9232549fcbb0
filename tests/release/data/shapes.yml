# Written by the release 2d8b668, through `shapes` in ../record.py. Do not edit.
ids:
  01-lrn-id-subheadings:
    78561b2: '[LRN-20250312-001] correction'
    7c1f04d: '[LRN-20250314-CSV] best_practice'
  02-empty-with-templates: {}
  03-h3-under-topic-groups:
    669cb5c: Labels came out shifted
    0918b32: 2. Barcodes would not scan
    1e2e1b2: Accented author names were missed
  04-free-form-document: {}
  05-h2-bold-run-in-labels:
    dbc77b2: Round once, at the end
    57a6051: 7 — The reminder job ran twice
  06-h2-with-h3-fields:
    312f884: 1. Thumbnails lost their rotation
    4b467da: Map tiles stayed stale
  07-mindstudio-bold-lines:
    '7061004': Recipe import
    c051f2e: Shopping list merge
    5f26774: Oven timer tests
  08-table-rows:
    d89ce76: Follow the next-page cursor until it is empty
    9474b82: Turn on pipefail in backup scripts
    3ca15f6: Reprint signs after any rename
  09-date-heading-then-bullets:
    24b74ff: Load the stop list once per request and pass it down.
    ac339c5: Trips after midnight use hours above 24, so parse them as durations.
    81e8861: Platform numbers can contain letters.
    f794cb9: 换乘时间按站点单独配置，不要使用全局默认值。
  10-zh-bold-fullwidth:
    b6b2330: 借阅到期日算错了一天
    fed99d4: 匯出的名單出現亂碼
  11-h2-bold-bullets:
    f262e76: Testing
    b88cb29: Testing
    922c24b: Check the seat map on a narrow screen
  12-h2-plain-bullets:
    1dd0a35: 温度曲线出现断点
    4ebd9e2: humidity alerts fired all night
  13-h3-directly-under-h1:
    213e3e2: '[gotcha] The sample database is read-only'
    1c6d7e4: 课程表导入
  14-bare-bullets:
    5518c84: Regenerate the plant index after adding a species, or search will not find it.
    6d4b1d2: The watering simulator counts days from zero.
    982e369: Frost dates are stored without a year
  15-numbered-bold-lead:
    74905c0: Scores arrive as text
    fad1997: Byes count as wins
    b442998: Team names change mid-season
  16-date-prefixed-lines:
    b124623: Clear the font cache after swapping the poster typeface.
    f7a9b06: Export posters with 3 mm bleed on every side.
    2b873ac: Convert photos to CMYK before placing them.
  17-lrn-drifted-mixed:
    69b7db3: '[LRN-20250602-001] upload.size-limit'
    fc1950f: '[LRN-20250603-002] 缺少字体'
    23d7048: '[LRN-20250604-OCR] best_practice'
    183e8f1: 晚间 — 页码顺序
  18-h2-prose-only:
    7a0f492: 演示环境不要连真实的短信通道
    16a96dd: 改了取件码长度要同步改柜机固件
  19-session-h2-lesson-h3:
    566c313: Episode length must be whole seconds
    9413e14: Keep an episode's GUID when re-uploading
    cbdf97c: Cover images must be square
  20-h3-id-score-confidence:
    b61a6c9: 'L-001: [gotcha] Chord names are case-sensitive'
    0f04590: 'L-002: [pattern] Page breaks split verses'
  21-auto-memory-topic-note:
    4583ed0: preview-before-mailing
  22-confidence-in-section-heading:
    cdf06d3: Never route bicycles over ways tagged as steps.
    21fa45e: Show climb in metres beside the distance.
    c00d3c0: Ferry links may need a waiting penalty.
  23-front-matter-numeric-confidence:
    372b1d5: 库存扣减放在同一个事务里
  24-own-shape:
    c28d16f: Close the kiln log before copying it
    f82d149: 釉料配方按干重计算
files:
  01-lrn-id-subheadings/LEARNED.md: |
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
  02-empty-with-templates/LEARNED.md: |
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
  03-h3-under-topic-groups/LEARNED.md: |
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
  04-free-form-document/LEARNED.md: |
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
  05-h2-bold-run-in-labels/LEARNED.md: "\uFEFF# Engineering lessons\n\nEntries use these parts:\n\n- **Context** — the situation.\n- **Takeaway** — what carries over.\n\n---\n\n## 2025-05-06 — Round once,\
    \ at the end\n\n**Context.** Invoice totals were a cent away from the sum\nof their lines.\n\n**Result.** All 240 stored invoices matched after the change.\n\n**Takeaway.**\n\n- Keep line amounts unrounded\
    \ and round only the total.\n\n---\n\n## 7 — The reminder job ran twice (2025-05-19)\n\n**Problem.** Members got two identical emails on the night of 2025-03-30.\n\n**Prevention.** Schedule the job\
    \ in UTC.\n"
  06-h2-with-h3-fields/LEARNED.md: |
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
  07-mindstudio-bold-lines/LEARNED.md: |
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
  08-table-rows/LEARNED.md: |
    # Lessons

    <!-- one row per mistake -->

    | Date | What went wrong | Rule |
    |------|-----------------|------|
    | YYYY-MM-DD | [the slip] | [the rule] |
    | 2025-02-10 | The export stopped at 1,000 loans | Follow the next-page cursor until it is empty |
    | 2025-02-17 | `backup \| gzip` hid a failed dump | Turn on pipefail in backup scripts |
    | 03/04 | A renamed shelf kept its old sign | Reprint signs after any rename |
  09-date-heading-then-bullets/LEARNED.md: |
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
  10-zh-bold-fullwidth/LEARNED.md: |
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
  11-h2-bold-bullets/LEARNED.md: |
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
  12-h2-plain-bullets/LEARNED.md: |
    # Lessons

    ## 2025-10-14 温度曲线出现断点

    - 类别：数据处理
    - 失败模式：传感器离线时写入了 0，曲线被拉到底。
    - 预防规则：缺失的读数写成空值，绘图时跳过。

    ## 2025-10-16: humidity alerts fired all night
    - The reading hovered around the limit and crossed it forty times.
    - Each crossing sent its own message.
    - Rule: clear an alert only once the reading is 3 points under the limit.
  13-h3-directly-under-h1/LEARNED.md: |
    # Lessons Learned

    ### [gotcha] The sample database is read-only

    - **Context**: A migration test failed on a fresh checkout
    - **Discovery**: The fixture file is checked in without write permission
    - **Fix**: Copy it to a temporary folder before migrating

    ### [2025-11-03] 课程表导入
    - **场景**: 表格里有合并单元格，导入后星期一栏为空
    - **做法**: 读取前先把合并区域的值向下填充
  14-bare-bullets/LEARNED.md: |
    # Lessons

    - Regenerate the plant index after adding a species, or search will not find it.
    - The watering simulator counts days from zero.

    - Frost dates are stored without a year
      and must be attached to the current season before comparing. #calendar
  15-numbered-bold-lead/LEARNED.md: |
    # Lessons Learned

    ## Project-Specific

    _(none yet)_

    ## Known Gotchas

    1. **Scores arrive as text**: convert them before sorting, or 10 ranks below 9.
    2. **Byes count as wins** — leave them out of the average margin.
    3. **Team names change mid-season**: join on the club number.
  16-date-prefixed-lines/LEARNED.md: |
    # LEARNED.md

    Format: YYYY-MM-DD: the slip and what to do instead.

    ---

    2025-12-09: Clear the font cache after swapping the poster typeface.
    The preview kept drawing the old one for an hour.

    2025-12-08: No new learnings this session.

    - 2025-12-02: Export posters with 3 mm bleed on every side.
    - 2025-12-01: Convert photos to CMYK before placing them.
  17-lrn-drifted-mixed/LEARNED.md: |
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
  18-h2-prose-only/LEARNED.md: |
    # 教训

    被纠正过的地方记在这里。

    ## 演示环境不要连真实的短信通道

    上次演示时，测试订单给三十个号码发了取件通知。演示一律用假通道启动：

    ```bash
    SMS_BACKEND=console make demo
    ```

    ## 改了取件码长度要同步改柜机固件

    柜机键盘只接受六位，多出来的一位会被直接丢掉。
  19-session-h2-lesson-h3/LEARNED.md: |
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
  20-h3-id-score-confidence/LEARNED.md: |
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
  21-auto-memory-topic-note/LEARNED.md: |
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
  22-confidence-in-section-heading/LEARNED.md: |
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
  23-front-matter-numeric-confidence/LEARNED.md: |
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
  24-own-shape/LEARNED.md: |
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
