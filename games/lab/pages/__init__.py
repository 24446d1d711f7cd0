"""The lab's pages for experiments."""
