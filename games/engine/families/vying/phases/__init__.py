"""The parts of which a deal of a vying game is made."""
