"""The passages that a word list cites."""

import re

from games.desk.imports.planned_records import PlannedRecord
from games.desk.imports.resolving import ResolvedWord
from sources.desk.imports.plans import Plan
from sources.desk.imports.slugs import SlugAllocator
from sources.models import Passage
from sources.records.documents import Document
from sources.records.record import Status, new_key
from sources.texts.folding import folded

NO_LOCATOR = "place not given"
_MAX_NAMED = 12

#: A source's key, and a normalized locator in it.
Place = tuple[str, str]


def _place(source: str, locator: str) -> Place:
    """Normalize a locator, so that “p. 487” is “487”, but “§3” is not “3”."""
    return source, re.sub(r"\A(pp?|pages?) ?(?=\d)", "", folded(locator.replace("§", "section ")))


class PlannedPassages:
    """The new passages. An existing one on the same page is about other words, so is not reused."""

    def __init__(self) -> None:
        rows = Passage.objects.values_list("key", "source__key", "locator", "quotation")
        self._places = {key: _place(source, locator) for key, source, locator, _ in rows}
        self._quotations = {key: quotation for key, _, _, quotation in rows}
        #: By place and quotation: the key, the first row, and the words of each new passage.
        self._new: dict[tuple[Place, str], tuple[str, ResolvedWord, dict[str, None]]] = {}
        self._places_cited: dict[PlannedRecord, set[Place | None]] = {}

    def cite(self, planned: PlannedRecord, resolved: ResolvedWord) -> bool:
        """Add the row's citation unless the record has it, and return whether it was added."""
        if not resolved.source:
            return False
        word = resolved.word
        place = _place(resolved.source.key, word["locator"] or NO_LOCATOR)
        cited = planned.identities("citations", self._cited)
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

    def _cited(self, citation: Document) -> tuple[Place | None, str]:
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
