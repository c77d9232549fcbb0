# Written by the release 2d8b668, through `settings` in ../record.py. Do not edit.
diagnostics:
- rule: dead-link
  severity: warning
  path: links.md
  line: 3
  column: 5
  message: Link to `gone.md`, which does not exist
  help: Create the file, or remove the link.
  fixable: false
- rule: dead-anchor
  severity: error
  path: links.md
  line: 3
  column: 18
  message: No heading or anchor `#nowhere` in this note
  help: Add the heading, or drop the fragment.
  fixable: false
- rule: dead-wikilink
  severity: hint
  path: links.md
  line: 3
  column: 30
  message: No note is named `nothing`
  help: Write the note, or remove the brackets.
  fixable: false
files:
  .config/skillmem/config.yml: |
    version: 1
    projects: {~/blog: ~/notes/blog}
    rules: {dead-link: hint, dead-anchor: hint, dead-wikilink: hint}
    site: {remote_images: true}
    recall: {top: 1, threshold: 0.1, budget: 2000, model: ~/model}
    history: {keep_days: 0, keep_versions: 1}
    sync: {retries: 1, timeout: 30}
    cnb: {recall: false, repo: group/memory, timeout: 1}
  notes/blog/INDEX.md: |
    # Blog
  shop/.skillmem.yml: |
    # Marks this folder as a skillmem project, and holds its settings.
    version: 1
    dir: memory
    rules: {dead-link: off, dead-anchor: error}
  shop/memory/.skillmem.yml: |
    version: 1
    ignore: [drafts/]
    rules: {dead-link: warning, orphan-note: off}
    site: {title: 商店笔记}
    lessons: {files: [tips.md], required: [date, conclusion], brief_budget: 900, stale_days: 36500, max_lessons: 9}
  shop/memory/INDEX.md: |
    # Memory

    One line for each note: a link, and when to read it.

    - [Lessons](LEARNED.md): what earlier work taught. Read before starting a task.
  shop/memory/LEARNED.md: |
    # Lessons

    ## Pin ruff

    - Date: 2020-01-02
    - Conclusion: Pin ruff in `tox.ini`.
  shop/memory/drafts/ignored.md: |
    [a](gone.md)
  shop/memory/links.md: |
    # Links

    [a](gone.md) [b](#nowhere) [[nothing]]
  shop/memory/tips.md: |
    # Tips

    ## Own database

    - Date: 2020-03-14
    - Context: The booking suite failed about one run in ten under xdist.
    - Conclusion: Use `worker_id` in the path.
    - Evidence: `tests/conftest.py`; 200 clean runs afterwards.
    - Confidence: low
  blog: null
