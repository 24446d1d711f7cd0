"""Importing references, and what every import shares: the plan, its pages and its writing."""
