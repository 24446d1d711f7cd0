"""Keeping hidden names out of slugs."""

import re

from sources.fieldwork.masking.masks import Mask
from sources.models import Informant
from sources.records.record import Record


def reveals_name(record: Record, slug: str, mask: Mask) -> bool:
    return without_names(record, slug, mask) != slug


def without_names(record: Record, text: str, mask: Mask) -> str:
    """Remove hidden names from a slug. One from the shipped corpus loses only a whole name."""
    if isinstance(record, Informant):
        return text
    words = re.sub(r"[ -](?=[a-f]*[0-9])[0-9a-f]{8}\Z", "", text)  # Not its random ending.
    for each in reversed(mask.occurrences(words)):
        is_word = record.corpus_hash and not re.search("[ -]", each.name)
        if not (is_word or mask.is_ordinary_word(each)):
            text = f"{text[: each.start]} {text[each.end :]}"
    for name in reversed(mask.romanised_in(text)):
        text = f"{text[: name.start]} {text[name.end :]}"
    return text
