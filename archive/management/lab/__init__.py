"""The subcommands of `lab`. Each has `HELP`, `add_arguments` and `run`."""
