"""What a change needs to know of hidden names. `settings.RECORD_MASKING` names the backend."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from sources.records.documents import Document
from sources.records.record import Record


class Masking(Protocol):
    def written_document(self, record: Record) -> Document:
        """Its document with every name in its place."""

    def masked(self, record: Record, written: Document) -> Document:
        """One of its versions, as the public reads it."""

    def unmasked(self, record: Record, values: Document) -> Document:
        """Values that were typed over its public text, with the names put back."""

    def fields_with_names(self, record: Record, written: Document, values: Document) -> list[str]:
        """Those of the values, typed over version `written`, that have a hidden name."""

    def slug_cleaner(self, record: Record, values: Document) -> Callable[[str], str]:
        """A function that takes hidden names out of a slug for the record with these values."""


@cache
def masking() -> Masking:
    backend: Masking = import_string(settings.RECORD_MASKING)()
    return backend
