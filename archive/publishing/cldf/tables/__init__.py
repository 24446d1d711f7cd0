"""The dataset's tables, by subject."""
