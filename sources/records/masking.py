"""The interface for masking hidden names. `settings.RECORD_MASKING` names the backend."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from django.conf import settings
from django.utils.module_loading import import_string

from sources.records.documents import Document
from sources.records.record import Record


class Masking(Protocol):
    def written_document(self, record: Record) -> Document:
        """The record's document with no name masked."""

    def masked(self, record: Record, written: Document) -> Document:
        """A version of the record's document with hidden names masked."""

    def unmasked(self, record: Record, values: Document) -> Document:
        """Put the hidden names back into values that were edited in their masked form."""

    def fields_with_names(self, record: Record, written: Document, values: Document) -> list[str]:
        """The fields among `values`, edited from version `written`, that hold a hidden name."""

    def slug_cleaner(self, record: Record, values: Document) -> Callable[[str], str]:
        """A function that takes hidden names out of a slug for the record with these values."""


@cache
def masking() -> Masking:
    backend: Masking = import_string(settings.RECORD_MASKING)()
    return backend
