"""Values as people type them, read into the form in which they are stored."""
