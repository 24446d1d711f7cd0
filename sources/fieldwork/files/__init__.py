"""Storing uploaded files, and deciding who gets which bytes."""
