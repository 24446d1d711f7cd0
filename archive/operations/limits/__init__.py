"""Limits on requests, described in docs/operations.md."""
