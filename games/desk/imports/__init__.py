"""Importing word lists."""
