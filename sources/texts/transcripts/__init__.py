"""Converting other programs’ transcripts to the text that is stored. No model is imported."""
