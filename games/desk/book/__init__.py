"""The open book: a source’s text beside the forms for what is taken from it."""
