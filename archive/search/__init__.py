"""Search over every public record, and over books and transcripts."""
