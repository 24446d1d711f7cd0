"""The API's viewsets and serializers for games."""
