"""Entering interviews, and recording, withdrawing and erasing consent."""
