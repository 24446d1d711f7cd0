"""Cards and moves as a fieldworker writes them down. No model is imported here."""
