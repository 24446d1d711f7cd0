"""Fishing: a card is played to take others from the table, and what is taken is counted."""
