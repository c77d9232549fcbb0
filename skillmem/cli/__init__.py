"""The command line: parse arguments, call `skillmem.api`, print. Private."""
