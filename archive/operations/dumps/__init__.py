"""The whole archive in one file, and back. docs/keeping.md defines the format."""
