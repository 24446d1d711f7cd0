"""Caching and compressing the responses that visitors get."""
