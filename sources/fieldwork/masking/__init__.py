"""Keeping hidden names out of public text."""
