"""The parts of the `lab` command. Each has `HELP`, `add_arguments` and `run`."""
