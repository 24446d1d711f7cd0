"""Arrangements of cards and seats that several tables share."""
