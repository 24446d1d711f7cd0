"""Who holds the bank, what is in it, and who may play against the whole of it."""
