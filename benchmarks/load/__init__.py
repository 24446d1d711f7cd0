"""A load test with readers, players and curators on real servers: see docs/speed.md."""
