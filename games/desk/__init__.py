"""The desk's pages for variants and their claims."""
