"""Database backends and locks, and what to do when a database is hung or full."""
