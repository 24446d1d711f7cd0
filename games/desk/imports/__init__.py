"""Importing word lists and rules."""
