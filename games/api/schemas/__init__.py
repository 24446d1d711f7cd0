"""JSON Schemas for requests and responses that no serializer describes."""
