"""Views that build a variant from its claims."""
