"""What a hand is worth in each kind of contest."""
