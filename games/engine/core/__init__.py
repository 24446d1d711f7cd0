"""What every game has: cards, chance, questions, zones, events and the match."""
