"""Games that someone saw played: entering them, and replaying them against the claims."""
