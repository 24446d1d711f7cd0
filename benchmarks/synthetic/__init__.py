"""A large archive of invented records, for measuring. Nothing in it is evidence of anything."""
