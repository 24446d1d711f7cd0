"""Base classes for the API's viewsets, serializers and filter sets."""
