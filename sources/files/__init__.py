"""Uploaded files and transcripts: how they are checked, kept, served and shown."""
