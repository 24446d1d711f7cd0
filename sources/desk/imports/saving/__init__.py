"""Writing an import in one transaction, without blocking other users."""
