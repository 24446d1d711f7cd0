"""The parts of a deal of a banking game, each in a module of its own."""
