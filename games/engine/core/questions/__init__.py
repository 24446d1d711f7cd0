"""The questions that rules answer, and which of them apply beside the other answers."""
