"""Exact odds as the pages, the API and the command line show them."""
