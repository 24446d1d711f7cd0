"""The passages that a word list cites."""

import re
from typing import Any

from games.desk.imports.planned_records import PlannedRecord
from games.desk.imports.resolving import ResolvedWord
from sources.desk.imports.plans import Plan
from sources.desk.imports.slugs import SlugAllocator
from sources.models import Passage
from sources.records.record import Status, new_key
from sources.texts.folding import folded

NO_LOCATOR = "place not given"
_MAX_NAMED = 12


def _place(source: str, locator: str) -> tuple[str, str]:
    """“p. 487” is “487”, but “§3” is not “3”."""
    return source, re.sub(r"\A(pp?|pages?) ?(?=\d)", "", folded(locator.replace("§", "section ")))


class PlannedPassages:
    """A passage that the archive has on the same page is about other words, and is not reused."""

    def __init__(self) -> None:
        rows = Passage.objects.values_list("key", "source__key", "locator", "quotation")
        self._places = {key: _place(source, locator) for key, source, locator, _ in rows}
        self._quotations = {key: quotation for key, _, _, quotation in rows}
        #: By place and quotation: the key, the first row, and the words of each new passage.
        self._new: dict[tuple[Any, str], tuple[str, ResolvedWord, dict[str, None]]] = {}
        self._places_cited: dict[PlannedRecord, set[tuple[str, str]]] = {}

    def cite(self, planned: PlannedRecord, resolved: ResolvedWord) -> bool:
        """Whether it lacked a citation of this place, or of this quotation from it."""
        if not resolved.source:
            return False
        word = resolved.word
        place = _place(resolved.source.key, word["locator"] or NO_LOCATOR)
        cited = planned.has("citations", self._cited)
        if planned not in self._places_cited:
            self._places_cited[planned] = {each for each, _ in cited}
        places = self._places_cited[planned]
        if (place, word["quotation"]) in cited or (not word["quotation"] and place in places):
            return False
        places.add(place)
        key, _, words = self._new.setdefault((place, word["quotation"]), (new_key(), resolved, {}))
        self._places[key], self._quotations[key] = place, word["quotation"]
        words[word["headword"]] = None
        if resolved.source.status == Status.DRAFT:
            resolved.notice(
                "The source is a draft. Visitors see no citation until it is published."
            )
        return planned.append("citations", {"passage": key}, self._cited)

    def _cited(self, citation: dict[str, Any]) -> tuple[Any, str]:
        key = citation.get("passage", "")
        return self._places.get(key), " ".join(self._quotations.get(key, "").split())

    def add_to(self, plan: Plan) -> None:
        slugs = SlugAllocator(Passage)
        for key, resolved, words in self._new.values():
            assert resolved.source
            locator, more = resolved.word["locator"] or NO_LOCATOR, len(words) - _MAX_NAMED
            named = ", ".join(list(words)[:_MAX_NAMED]) + (f" and {more} more" if more > 0 else "")
            values = {
                "slug": slugs.make(f"{resolved.source.slug} {locator}"),
                "source": resolved.source.key,
                "locator": locator,
                "summary": f"An imported word list cites this place for: {named}.",
                "quotation": resolved.word["quotation"],
            }
            plan.add(Passage, key, values)
