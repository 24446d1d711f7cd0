"""What an experiment found, as plain data for the pages, the API and the commands alike."""
