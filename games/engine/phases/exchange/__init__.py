"""Changing cards before the play."""
