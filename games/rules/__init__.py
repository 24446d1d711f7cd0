"""From a variant's claims to its engine's rules."""
