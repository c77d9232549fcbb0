"""One module per rule; `skillmem.lint.rule` says what each holds."""
