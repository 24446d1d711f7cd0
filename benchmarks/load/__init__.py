"""A bounded load of readers, players and curators on real servers: see docs/operations.md."""
