"""What changed in a notebook, read from history, git and the disk, for the Changes page."""
