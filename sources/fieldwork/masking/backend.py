"""The backend of `sources.records.masking`."""

from collections.abc import Callable
from functools import partial

from sources.fieldwork.masking import originals
from sources.fieldwork.masking.fields import masked_document
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.slugs import without_names
from sources.records.documents import Document, strings_in
from sources.records.record import Record


class NameMasking:
    def written_document(self, record: Record) -> Document:
        return originals.written_document(record)

    def masked(self, record: Record, written: Document) -> Document:
        return masked_document(type(record), written, Mask(type(record), record.key, written))

    def unmasked(self, record: Record, values: Document) -> Document:
        return originals.unmasked(record, values)

    def fields_with_names(self, record: Record, written: Document, values: Document) -> list[str]:
        mask = Mask(type(record), record.key, written)
        return [name for name in values if any(map(mask.hidden_in, strings_in(values[name])))]

    def slug_cleaner(self, record: Record, values: Document) -> Callable[[str], str]:
        return partial(without_names, record, mask=Mask(type(record), record.key, values))
