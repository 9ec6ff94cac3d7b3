"""The subcommands of `holecard`."""
