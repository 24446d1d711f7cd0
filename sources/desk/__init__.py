"""The desk's pages for any kind of record."""
