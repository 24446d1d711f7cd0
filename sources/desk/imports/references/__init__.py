"""Importing a file of references as sources."""
