"""Manilha and Bisca: four players in two pairs take tricks for the points in them.

The parameters are the questions raised by Amaro's accounts from Macao and Malacca. She describes
Bisca only by how it differs from Manilha, so it is played here with small hands and a stock.
"""
