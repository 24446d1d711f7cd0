"""The queue, history, merging, and a record's own page at the desk."""
