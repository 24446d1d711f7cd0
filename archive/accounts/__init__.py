"""Users, their roles and passwords, lock-out and API tokens."""
