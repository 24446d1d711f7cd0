"""Erasing a person for good, and applying the ledger again after a restore."""
