"""Making trumps, and the order of the cards that follows."""
