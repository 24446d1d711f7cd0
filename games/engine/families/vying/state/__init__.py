"""What changes in a vying game: where the cards lie, what has been said, and what is staked."""
