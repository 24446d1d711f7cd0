"""The API as a whole: its URLs, authentication and OpenAPI schema."""
