# Marks this folder as a skillmem project, and holds its settings.
version: 1
dir: memory
agent_files: true
rules:
  stale-reference: warning
