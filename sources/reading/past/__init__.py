"""Past versions. A record's own view renders one, over rows that are made from revisions."""
