"""The site as a whole: settings, addresses, the API root, the corpus and the commands."""
