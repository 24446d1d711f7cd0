"""Vying games, in which players bet on who holds the best hand, and no card is played."""
