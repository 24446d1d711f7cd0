from archive.models.installation import Installation
from archive.models.search import SearchEntry
from archive.releases.models import Holding, Release
from sources.records.tokens import Token

__all__ = ["Holding", "Installation", "Release", "SearchEntry", "Token"]
