"""The public archive as a CLDF dataset."""
