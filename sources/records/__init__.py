"""What every record shares. It imports nothing else of the project."""
