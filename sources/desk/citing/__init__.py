"""Adding citations and attaching texts in the browser."""
