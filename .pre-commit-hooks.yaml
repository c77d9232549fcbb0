- id: skillmem-lint
  name: skillmem lint
  description: Check the project's notebook for dead links, secrets and incomplete lessons.
  # --project keeps it off the global notebook. `args` can name a folder instead.
  entry: skillmem lint --project
  language: python
  # Deleting a note breaks links in files that the commit does not touch.
  always_run: true
  pass_filenames: false
  # pre-commit shows nothing of a hook that passes, and warnings do not fail it.
  verbose: true
  # Without this it would also run at commit-msg, post-checkout and every other installed stage.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
