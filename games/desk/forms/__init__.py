"""Forms for variants and claims."""
