"""Who has won a deal, and who scores or pays."""
