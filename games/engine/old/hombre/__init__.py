"""Hombre, or Ombre: one of three players names trumps, and plays alone for the pot.

The parameters are the questions raised by Amaro's Iberian account and by Cotton's English one.
"""
