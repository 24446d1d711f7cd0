"""The base classes of the API's viewsets and serializers."""
