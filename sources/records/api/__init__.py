"""What every collection of the API shares."""

from sources.records.api.collection import Collection
from sources.records.api.serializers import (
    CitationSerializer,
    PartSerializer,
    RecordSerializer,
    SlugLink,
)
from sources.records.api.writing import WritableCollection

__all__ = [
    "CitationSerializer",
    "Collection",
    "PartSerializer",
    "RecordSerializer",
    "SlugLink",
    "WritableCollection",
]
