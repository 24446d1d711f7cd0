"""Conquim: four players draw and discard until one holds a winning shape of seven cards.

The parameters are the questions raised by Amaro's account from Macao, and by the disputes among
her informants.
"""
