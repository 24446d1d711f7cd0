"""Forms for variants, claims and questions."""
