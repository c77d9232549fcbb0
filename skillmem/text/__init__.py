"""Words and lines. Private."""
