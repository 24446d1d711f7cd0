"""Signing in, lock-out and API tokens."""
