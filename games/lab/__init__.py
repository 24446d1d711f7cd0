"""The rule lab: what the rules, and the disagreements about them, do to a game."""
