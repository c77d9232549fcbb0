"""Merge two versions of a lesson file, an index or a note."""
