"""Database backends and locks, the data version, and the handling of outages."""
