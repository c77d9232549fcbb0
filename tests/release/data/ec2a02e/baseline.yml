# Written by the release ec2a02e, through the scenario `baseline`. Do not edit.
held:
- rule: dead-link
  severity: error
  path: INDEX.md
  line: 3
  column: 10
  message: Link to `gone.md`, which does not exist
  help: Create the file, or remove the link.
  fixable: false
- rule: dead-link
  severity: error
  path: INDEX.md
  line: 4
  column: 10
  message: Link to `gone.md`, which does not exist
  help: Create the file, or remove the link.
  fixable: false
- rule: orphan-note
  severity: hint
  path: LEARNED.md
  line: 1
  column: 1
  message: No chain of links leads here from `INDEX.md`
  help: Link it from another note, or run `skillmem index add LEARNED.md`.
  fixable: false
- rule: lesson-missing-confidence
  severity: warning
  path: LEARNED.md
  line: 3
  column: 1
  message: The lesson has no confidence
  help: 'Add `- Confidence: low`, `medium` or `high`. `lessons.required` in .skillmem.yml sets which fields are required.'
  fixable: false
- rule: lesson-missing-field
  severity: error
  path: LEARNED.md
  line: 3
  column: 1
  message: The lesson has no date and no context and no evidence
  help: 'Add `- Date: ...`, `- Context: ...`, `- Evidence: ...`. `lessons.required` in .skillmem.yml sets which fields are required.'
  fixable: false
- rule: lesson-vague
  severity: warning
  path: LEARNED.md
  line: 5
  column: 15
  message: 'The conclusion is vague: it urges care, but does not say what to do or what goes wrong'
  help: 'Say what to do, and when: `skillmem lesson set 0d4a688 --conclusion "..."`.'
  fixable: false
- rule: orphan-note
  severity: hint
  path: orphan.md
  line: 1
  column: 1
  message: No chain of links leads here from `INDEX.md`
  help: Link it from another note, or run `skillmem index add orphan.md`.
  fixable: false
- rule: unclosed-fence
  severity: warning
  path: orphan.md
  line: 3
  column: 1
  message: This code fence is never closed
  help: Close it with a line of ```. If it was meant to close a block, look above for a fence that is not closed, or that holds another and needs to be longer.
  fixable: false
- rule: dead-link
  severity: error
  path: 运维/发布 笔记.md
  line: 3
  column: 6
  message: Link to `旧的.md`, which does not exist
  help: Create the file, or remove the link.
  fixable: false
- rule: dead-wikilink
  severity: warning
  path: 运维/发布 笔记.md
  line: 3
  column: 15
  message: No note is named `nothing`
  help: Write the note, or remove the brackets.
  fixable: false
- rule: dead-anchor
  severity: warning
  path: 运维/发布 笔记.md
  line: 3
  column: 32
  message: No heading or anchor `#nowhere` in this note
  help: Add the heading, or drop the fragment.
  fixable: false
reported: []
files:
  .config/skillmem/memory/.skillmem-baseline: |
    # skillmem baseline, version 1. `skillmem lint --write-baseline` writes it.
    INDEX.md dead-link 6d3cfd6c
    INDEX.md dead-link 6d3cfd6c
    LEARNED.md lesson-missing-confidence 7df60b64
    LEARNED.md lesson-missing-field 7df60b64
    LEARNED.md lesson-vague 7df60b64
    LEARNED.md orphan-note e3b0c442
    orphan.md orphan-note e3b0c442
    orphan.md unclosed-fence e3b0c442
    运维/发布%20笔记.md dead-anchor 20aeff04
    运维/发布%20笔记.md dead-link 38f001d5
    运维/发布%20笔记.md dead-wikilink 1785cfc3
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"b2dca30204","time":"2026-12-31T03:13:26.219367+00:00","reason":"baseline","summary":"write a baseline of 11 findings","steps":[[".skillmem-baseline",null,"646d9d18b1aa1c27417f27905faeb1989d84e3ce2c39575e34e8431faaaa1132",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/646d9d18b1aa1c27417f27905faeb1989d84e3ce2c39575e34e8431faaaa1132: |
    # skillmem baseline, version 1. `skillmem lint --write-baseline` writes it.
    INDEX.md dead-link 6d3cfd6c
    INDEX.md dead-link 6d3cfd6c
    LEARNED.md lesson-missing-confidence 7df60b64
    LEARNED.md lesson-missing-field 7df60b64
    LEARNED.md lesson-vague 7df60b64
    LEARNED.md orphan-note e3b0c442
    orphan.md orphan-note e3b0c442
    orphan.md unclosed-fence e3b0c442
    运维/发布%20笔记.md dead-anchor 20aeff04
    运维/发布%20笔记.md dead-link 38f001d5
    运维/发布%20笔记.md dead-wikilink 1785cfc3
  .config/skillmem/memory/INDEX.md: |
    # Memory

    - [Gone](gone.md)
    - [Gone](gone.md)
    - [发布](运维/发布%20笔记.md)
  .config/skillmem/memory/LEARNED.md: |
    # Lessons

    ## Imports

    - Conclusion: Be careful.
  .config/skillmem/memory/orphan.md: |
    # Orphan

    ```sh
    make
  .config/skillmem/memory/运维/发布 笔记.md: "# 发布\r\n\r\n[旧的](旧的.md) [[nothing]] [here](#nowhere)\r\n"
  .config/skillmem/memory/.skillmem/work: null
