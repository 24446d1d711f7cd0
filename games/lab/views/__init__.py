"""The lab's views for experiments."""
