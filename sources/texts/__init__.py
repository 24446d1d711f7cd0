"""Copies of works, and the anchors by which passages are found in them."""
