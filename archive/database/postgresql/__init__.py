"""Django's PostgreSQL backend, extended to detect a hung server."""
