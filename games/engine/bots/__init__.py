"""Players that are given one seat's view and nothing else."""
