"""The public scope, and the loading of linked records within it."""
