"""The passages that an imported file cites."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from games.desk.imports.planned_records import PlannedRecord
from sources.desk.imports.plans import Plan
from sources.desk.imports.slugs import SlugAllocator
from sources.models import Passage, Source
from sources.records.documents import Document
from sources.records.record import new_key
from sources.texts.folding import folded
from sources.texts.quotations import Copy, QuotationError, masked_wording

NO_LOCATOR = "place not given"
_MAX_NAMED = 12

#: A source's key, and a normalized locator in it.
Place = tuple[str, str]


def _place(source: str, locator: str) -> Place:
    """Normalize a locator, so that “p. 487” is “487”, but “§3” is not “3”."""
    return source, re.sub(r"\A(pp?|pages?) ?(?=\d)", "", folded(locator.replace("§", "section ")))


@dataclass(frozen=True)
class Reference:
    """A row's citation. `subject` is what it is cited for, as the passage's summary names it."""

    source: Source
    locator: str
    quotation: str
    subject: str

    @cached_property
    def shown_quotation(self) -> str:
        """As it will be stored, with any hidden name masked."""
        passage = Passage(source=self.source, quotation=self.quotation)
        return self.quotation and str(masked_wording(passage)["quotation"])


class PlannedPassages:
    """The new passages. An existing one on the same page is about other words, so is not reused.

    `file` is what their summaries call the file.
    """

    def __init__(self, file: str) -> None:
        self._file, self._copy_of = file, cache(Copy.of)
        rows = Passage.objects.values_list("key", "source__key", "locator", "quotation")
        self._places = {key: _place(source, locator) for key, source, locator, _ in rows}
        self._quotations = {key: quotation for key, _, _, quotation in rows}
        #: By place and quotation: the key, the first reference, and the subjects of each new one.
        self._new: dict[tuple[Place, str], tuple[str, Reference, dict[str, None]]] = {}
        self._places_cited: dict[PlannedRecord, set[Place | None]] = {}

    def quotation_error(self, reference: Reference) -> str:
        """Return why `apply_change` would refuse the quotation, or an empty text."""
        try:
            if reference.quotation and (copy := self._copy_of(reference.source)):
                copy.find(reference.shown_quotation)
        except QuotationError as error:
            return str(error)
        return ""

    def cite(self, planned: PlannedRecord, reference: Reference) -> bool:
        """Add the citation unless the record has it, and return whether it was added."""
        place = _place(reference.source.key, reference.locator or NO_LOCATOR)
        cited, quotation = planned.identities("citations", self._cited), reference.shown_quotation
        if planned not in self._places_cited:
            self._places_cited[planned] = {each for each, _ in cited}
        places = self._places_cited[planned]
        if (place, quotation) in cited or (not quotation and place in places):
            return False
        places.add(place)
        key, _, subjects = self._new.setdefault((place, quotation), (new_key(), reference, {}))
        self._places[key], self._quotations[key] = place, quotation
        subjects[reference.subject] = None
        return planned.append("citations", {"passage": key}, self._cited)

    def _cited(self, citation: Document) -> tuple[Place | None, str]:
        key = citation.get("passage", "")
        return self._places.get(key), " ".join(self._quotations.get(key, "").split())

    def add_to(self, plan: Plan) -> None:
        """Add them source by source, so that each attached copy is divided into words only once."""
        slugs = SlugAllocator(Passage)
        for key, reference, subjects in sorted(self._new.values(), key=lambda n: n[1].source.pk):
            locator, more = reference.locator or NO_LOCATOR, len(subjects) - _MAX_NAMED
            named = ", ".join(list(subjects)[:_MAX_NAMED]) + (
                f" and {more} more" if more > 0 else ""
            )
            values = {
                "slug": slugs.make(f"{reference.source.slug} {locator}"),
                "source": reference.source.key,
                "locator": locator,
                "summary": f"{self._file} cites this place for: {named}.",
                "quotation": reference.quotation,
            }
            plan.add(Passage, key, values)
