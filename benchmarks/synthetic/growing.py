"""Growing the shipped corpus to a given size, by copies with other names, places and wording."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from django.db import transaction
from django.db.models import Model

from archive.search import index
from benchmarks.synthetic.copying import Copier
from benchmarks.synthetic.words import Words
from games.models import Claim, Example, Game, Sense, Term, Variant
from games.rules.reconstructions import flag_reconstructions
from sources.models import Informant, Passage, Person, Region, Source
from sources.records.record import Record

RecordT = TypeVar("RecordT", bound=Record)

NAMES = ("name", "family", "headword", "title", "citation_label")
PROSE = ("summary", "statement", "rationale", "definition", "description", "note")
#: How many copies of the variants share one copy of the games and regions.
SHARED_BY = 10
DEGREES_MOVED = 8


@dataclass(frozen=True)
class Size:
    variants: int
    claims: int
    terms: int
    sources: int

    @classmethod
    def of(cls, variants: int) -> "Size":
        return cls(variants, 50 * variants, 10 * variants, 5 * variants)


@transaction.atomic
def grow(size: Size, seed: int) -> None:
    """Grow an archive that holds only the shipped corpus. The copies have no history."""
    copier, rng = Copier(), Random(seed)
    vary = _varying(Words(rng))

    def fill(model: type[RecordT], wanted: int, rows: Sequence[RecordT] = ()) -> Sequence[RecordT]:
        chosen = (rows or copier.originals(model))[: max(0, wanted - model.objects.count())]
        copier.copy(chosen, vary)
        return chosen

    def copy_children(owners: Sequence[Record], model: type[Record], column: str) -> None:
        ids = {each.pk for each in owners}
        copier.copy([row for row in copier.originals(model) if getattr(row, column) in ids], vary)

    turn = 0
    while Variant.objects.count() < size.variants:
        for model in (Region, Game) * (turn % SHARED_BY == 0) + (Person, Informant):
            copier.copy(copier.originals(model), vary)
        fill(Source, size.sources)
        copier.copy(copier.originals(Passage), vary)
        variants = fill(Variant, size.variants)
        copier.copy(_claims_of(variants, copier, size, rng), vary)
        copy_children(variants, Example, "variant_id")
        copy_children(fill(Term, size.terms), Sense, "term_id")
        turn += 1
    while terms := fill(Term, size.terms):
        copy_children(terms, Sense, "term_id")
    while fill(Source, size.sources):
        pass
    rivals = [each for each in copier.originals(Claim) if not each.adopted]
    while fill(Claim, size.claims, rivals):
        pass
    flag_reconstructions(Variant.objects.all())
    index.rebuild()


def _claims_of(variants: Sequence[Variant], copier: Copier, size: Size, rng: Random) -> list[Claim]:
    """Choose every adopted claim, and enough rivals to keep the archive in proportion."""
    ids = {each.pk for each in variants}
    claims = [claim for claim in copier.originals(Claim) if claim.variant_id in ids]
    linked = {pk for claim in claims for pk in (claim.emends_id, claim.borrowed_from_id)}
    needed = [claim for claim in claims if claim.adopted or claim.pk in linked]
    rivals = [claim for claim in claims if not claim.adopted and claim.pk not in linked]
    rng.shuffle(rivals)
    # The last copy is of some variants only, which may need more than their share.
    due = size.claims * Variant.objects.count() // size.variants - size.claims // 200
    return needed + rivals[: max(0, due - Claim.objects.count() - len(needed))]


def _varying(words: Words) -> Callable[[Model], None]:
    def vary(record: Model) -> None:
        values, name = vars(record), words.name()
        for field in values.keys() & NAMES:
            values[field] = name.lower() if field == "headword" else f"{name} {values[field]}"[:120]
        for field in PROSE:
            if field in values:
                values[field] = words.varied(values[field])
        if isinstance(record, Region) and record.latitude is not None:
            values["latitude"] += words.rng.uniform(-DEGREES_MOVED, DEGREES_MOVED)
            values["longitude"] += words.rng.uniform(-DEGREES_MOVED, DEGREES_MOVED)
        if isinstance(record, Term):
            record.derive()

    return vary
