"""What the sources say: games, variants, claims and words, and the engines they drive."""
