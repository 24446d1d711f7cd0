"""The opening of a deal, the four ways to play it, and its settlement."""
