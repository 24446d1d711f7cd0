"""Rami: players draw and discard to put ten cards into groups, and drop out as their points mount.

The parameters are the questions raised by Amaro's few lines from Macao, which define no group.
"""
