"""The viewsets that the router registers, in order."""

from sources.api.files import Files, Transcripts
from sources.api.people import Informants, People
from sources.api.places import Languages, Regions
from sources.api.works import Passages, Sources

COLLECTIONS = (Sources, Passages, People, Informants, Regions, Languages, Files, Transcripts)
