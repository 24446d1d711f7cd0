"""Main trup: two pairs play for seven tricks, and may then play on for all of them.

The parameters are the questions raised by Winstedt's list of terms and Skeat's two sentences.
"""
