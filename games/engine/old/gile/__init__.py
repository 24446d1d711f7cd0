"""Gile alla Greca: wagers on the best pair and the best count in a suit, with hands for barter.

The parameters are the questions raised by the English précis of a Venetian pamphlet.
"""
