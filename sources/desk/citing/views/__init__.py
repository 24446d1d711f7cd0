"""Views that add a citation, anchor a passage and attach a text."""
