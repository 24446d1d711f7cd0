"""Running an installation: set-up, the corpus, dumps, the audit, limits and the server."""
