"""The API as a whole: its addresses, its policy and its description."""
