"""The five kinds of play. No module here knows the name of a game."""
