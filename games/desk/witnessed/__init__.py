"""Entering a witnessed game, and starting a rival claim from it."""
