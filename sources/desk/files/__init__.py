"""Uploading files, and adding transcripts."""
