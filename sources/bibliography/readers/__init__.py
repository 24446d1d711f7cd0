"""Parsers for the files that other programs write. None touches the database."""
