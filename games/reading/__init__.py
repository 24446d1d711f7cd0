"""The public pages of games, variants, claims, terms, names and packs."""
