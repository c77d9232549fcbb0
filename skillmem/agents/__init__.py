"""The table of agent tools, and receipts of what each was given."""
