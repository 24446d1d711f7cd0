"""Keeping a database that is hung or locked from holding all of a web process's threads."""
