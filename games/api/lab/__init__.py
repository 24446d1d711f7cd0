"""The rule lab in the API."""
