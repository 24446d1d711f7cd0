"""Playing and measuring, with no database. A result depends on its plan and on nothing else."""
