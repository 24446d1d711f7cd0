"""Finding who plays, with whom, and for what."""
