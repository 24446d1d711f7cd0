"""Generic views for records, and those of sources, texts and files."""
