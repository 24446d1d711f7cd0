"""schema.org descriptions of records and datasets."""
