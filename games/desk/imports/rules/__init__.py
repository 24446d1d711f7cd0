"""Importing a variant's claims from a spreadsheet."""
