"""What a banking game must say of itself."""
