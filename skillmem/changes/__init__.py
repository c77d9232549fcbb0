"""What changed in a notebook, read from git, history and the disk, and how to take one change back."""
