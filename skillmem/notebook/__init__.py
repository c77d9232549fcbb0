"""Scan a folder, read its notes and resolve their links. Private."""
