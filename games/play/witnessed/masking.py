"""Masking hidden names in a witnessed game's moves, which must still be read as moves."""

from dataclasses import replace

from games.engine.core.notation import CARDS_BY_CODE
from sources.fieldwork.masking.masks import Mask
from sources.records.documents import Document

_ROUND = str.maketrans("[],;", "()  ")


def masked_moves(moves: str, game: Document, mask: Mask) -> str:
    """Mask names but not cards, such as “AH”. Labels lose the marks that separate moves."""
    found = [each for each in mask.occurrences(moves) if each.name not in CARDS_BY_CODE]
    return mask.applied(
        moves, [replace(each, label=each.label.translate(_ROUND)) for each in found]
    )
