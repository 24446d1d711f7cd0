"""Frozen copies of the CLDF dataset, which can be cited, and which follow consent."""
