"""The HTTP server that `serve` runs: granian, with Django's WSGI application in threads."""
