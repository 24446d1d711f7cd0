"""Search over every public record."""
