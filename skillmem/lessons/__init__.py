"""Read, write, compare and merge lessons. Private."""
