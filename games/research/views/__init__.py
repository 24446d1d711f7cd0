"""The comparison, the map and the open questions."""
