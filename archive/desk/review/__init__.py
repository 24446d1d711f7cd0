"""Reviewing records one after another, each beside the words of its passages."""
