"""Manilha: four players in two pairs take tricks for the points in them.

The parameters are the questions raised by Amaro's accounts from Macao and Malacca.
"""
