"""The parts of a deal that come before and after the play, for any family to use."""
