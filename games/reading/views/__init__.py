"""Views for reading, by subject."""
