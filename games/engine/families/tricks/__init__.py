"""Trick-taking games: each plays a card in turn, and the best card takes them all."""
