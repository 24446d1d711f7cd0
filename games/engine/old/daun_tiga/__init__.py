"""Daun tiga 'lei: stakes on three cards, valued by the last digit of their pips.

The parameters are the questions raised by Maxwell's, Skeat's and Winstedt's accounts.
"""
