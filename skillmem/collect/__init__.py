"""Copying what agent tools remember by themselves into a notebook."""
