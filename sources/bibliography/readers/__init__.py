"""Reading what other programs write. No reader touches the database."""
