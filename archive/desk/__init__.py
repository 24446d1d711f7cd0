"""The curator's desk: its first page and its worklist."""
