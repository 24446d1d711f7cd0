"""Writing an import in one transaction, without shutting others out."""
