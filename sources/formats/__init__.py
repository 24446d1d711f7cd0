"""Formats for other programs. Those for citations work on CSL-JSON items."""
