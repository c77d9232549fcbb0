# Marks this folder as a skillmem project, and holds its settings.
version: 1
dir: memory
rules:
  stale-reference: warning
