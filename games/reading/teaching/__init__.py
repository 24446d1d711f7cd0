"""Pictures that teach a variant, all worked out from its rules."""
