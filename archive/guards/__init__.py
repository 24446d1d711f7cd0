"""What stands between the public web and the archive: see docs/operations.md."""
