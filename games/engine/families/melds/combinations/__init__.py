"""Hands, the sets and runs that they hold, and the best way to part them."""
