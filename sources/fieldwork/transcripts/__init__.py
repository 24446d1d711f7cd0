"""A transcript beside its translation."""
