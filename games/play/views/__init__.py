"""The play page and the demonstrations."""
