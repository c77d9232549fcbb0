"""Find the notebook and its settings. Private."""
