"""Views for interviews and informants."""
