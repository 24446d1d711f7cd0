"""The API for the rule lab."""
