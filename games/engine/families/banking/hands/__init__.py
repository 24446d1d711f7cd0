"""What a hand counts, what it is called, and where it ranks."""
