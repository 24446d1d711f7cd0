"""The desk's pages for variants, claims, word lists and witnessed games."""
