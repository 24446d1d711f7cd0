"""The public pages of sources and files, and what every record's page shares."""
