"""Importing references."""
