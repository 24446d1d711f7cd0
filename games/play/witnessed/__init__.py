"""Replaying a witnessed game against a variant's claims."""
