"""The passages that a word list cites."""

import re
from typing import Any

from games.desk.imports.holdings import Holding
from games.desk.imports.readings import Reading
from sources.desk.imports.plans import Plan
from sources.desk.imports.slugs import Slugs
from sources.models import Passage
from sources.records.record import Status, new_key
from sources.texts.folding import folded

NO_LOCATOR = "place not given"
_MOST_NAMED = 12


def _place(source: str, locator: str) -> tuple[str, str]:
    """“p. 487” is “487”, but “§3” is not “3”."""
    return source, re.sub(r"\A(pp?|pages?) ?(?=\d)", "", folded(locator.replace("§", "section ")))


class Passages:
    """A passage that the archive has on the same page is about other words, and is not reused."""

    def __init__(self) -> None:
        rows = Passage.objects.values_list("key", "source__key", "locator", "quotation")
        self._places = {key: _place(source, locator) for key, source, locator, _ in rows}
        self._quotations = {key: quotation for key, _, _, quotation in rows}
        #: By place and quotation: the key, the first row, and the words of each new passage.
        self._new: dict[tuple[Any, str], tuple[str, Reading, dict[str, None]]] = {}
        self._places_cited: dict[Holding, set[tuple[str, str]]] = {}

    def cite(self, holding: Holding, reading: Reading) -> bool:
        """Whether it lacked a citation of this place, or of this quotation from it."""
        if not reading.source:
            return False
        word = reading.word
        place = _place(reading.source.key, word["locator"] or NO_LOCATOR)
        cited = holding.has("citations", self._cited)
        if holding not in self._places_cited:
            self._places_cited[holding] = {each for each, _ in cited}
        places = self._places_cited[holding]
        if (place, word["quotation"]) in cited or (not word["quotation"] and place in places):
            return False
        places.add(place)
        key, _, words = self._new.setdefault((place, word["quotation"]), (new_key(), reading, {}))
        self._places[key], self._quotations[key] = place, word["quotation"]
        words[word["headword"]] = None
        if reading.source.status == Status.DRAFT:
            reading.notice("The source is a draft. Visitors see no citation until it is published.")
        return holding.append("citations", {"passage": key}, self._cited)

    def _cited(self, citation: dict[str, Any]) -> tuple[Any, str]:
        key = citation.get("passage", "")
        return self._places.get(key), " ".join(self._quotations.get(key, "").split())

    def add_to(self, plan: Plan) -> None:
        slugs = Slugs(Passage)
        for key, reading, words in self._new.values():
            assert reading.source
            locator, more = reading.word["locator"] or NO_LOCATOR, len(words) - _MOST_NAMED
            named = ", ".join(list(words)[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
            values = {
                "slug": slugs.make(f"{reading.source.slug} {locator}"),
                "source": reading.source.key,
                "locator": locator,
                "summary": f"An imported word list cites this place for: {named}.",
                "quotation": reading.word["quotation"],
            }
            plan.add(Passage, key, values)
