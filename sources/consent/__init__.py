"""What informants allow, and all that follows from it."""
