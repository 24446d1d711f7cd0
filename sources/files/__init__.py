"""Uploaded files and transcripts."""
