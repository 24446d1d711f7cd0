"""The site over HTTP: a large archive against a tenth of it, and against Datasette."""
