"""Measurements that are run from a checkout. They are not shipped, and need no database."""
