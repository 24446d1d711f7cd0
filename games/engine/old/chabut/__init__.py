"""Main chabut: cards drawn from the bottom of the pack, towards twenty-one or thirty-one pips.

The parameters are the questions raised by Skeat's account and by Winstedt's notes on it.
"""
