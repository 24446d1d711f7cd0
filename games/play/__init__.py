"""Playing in the browser: the table, what-if, demonstrations and witnessed games."""
