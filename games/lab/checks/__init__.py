"""Checks on the sources: questions about a text, answered by running the claims made from it."""
