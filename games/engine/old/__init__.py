"""The engines that each play one game."""
