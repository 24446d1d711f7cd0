from archive.models.installation import Installation
from archive.models.releases import Holding, Release
from archive.models.search import SearchEntry, TextSegment
from archive.models.tokens import Token

__all__ = ["Holding", "Installation", "Release", "SearchEntry", "TextSegment", "Token"]
