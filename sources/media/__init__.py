"""File formats: sound, video, pictures, PDF and captions. No model is imported here."""
