"""Importing references, and what all imports share: the plan, the views and the transaction."""
