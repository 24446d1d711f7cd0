"""Main sakopong: five tricks for a stake, in which a card that does not follow suit lies face down.

The parameters are the questions raised by Skeat's one paragraph from Selangor.
"""
