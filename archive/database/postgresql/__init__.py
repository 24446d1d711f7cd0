"""A database backend: Django's own for PostgreSQL, which also notices a server that hangs."""
