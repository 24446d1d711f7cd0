"""What informants have given, and what they allow."""
