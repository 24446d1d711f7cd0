"""Growing the shipped corpus to a given size, by copies with other names, places and wording."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from django.db import transaction

from archive.search import index
from benchmarks.synthetic.copying import Copier
from benchmarks.synthetic.words import Words
from games.models import Claim, Example, Game, Sense, Term, Variant
from games.rules.reconstructions import flag_reconstructions
from sources.models import Informant, Passage, Person, Region, Source

NAMES = ("name", "family", "headword", "title", "citation_label")
PROSE = ("summary", "statement", "rationale", "definition", "description", "note")
#: Games and regions are copied once for so many copies of the variants.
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
    """The archive must hold the shipped corpus and nothing else. The copies have no history."""
    copier, chance = Copier(), Random(seed)
    vary = _varying(Words(chance))

    def fill(model: Any, wanted: int, rows: list[Any] | None = None) -> list[Any]:
        chosen = (rows or copier.originals(model))[: max(0, wanted - model.objects.count())]
        copier.copy(chosen, vary)
        return chosen

    def copy_those_of(owners: list[Any], model: Any, link: str) -> None:
        ids = {each.pk for each in owners}
        copier.copy([row for row in copier.originals(model) if getattr(row, link) in ids], vary)

    turn = 0
    while Variant.objects.count() < size.variants:
        for model in (Region, Game) * (turn % SHARED_BY == 0) + (Person, Informant):
            copier.copy(copier.originals(model), vary)
        fill(Source, size.sources)
        copier.copy(copier.originals(Passage), vary)
        variants = fill(Variant, size.variants)
        copier.copy(_claims_of(variants, copier, size, chance), vary)
        copy_those_of(variants, Example, "variant_id")
        copy_those_of(fill(Term, size.terms), Sense, "term_id")
        turn += 1
    while terms := fill(Term, size.terms):
        copy_those_of(terms, Sense, "term_id")
    while fill(Source, size.sources):
        pass
    rivals = [each for each in copier.originals(Claim) if not each.adopted]
    while fill(Claim, size.claims, rivals):
        pass
    flag_reconstructions(Variant.objects.all())
    index.rebuild()


def _claims_of(variants: list[Any], copier: Copier, size: Size, chance: Random) -> list[Claim]:
    """Every adopted claim, and as many rivals as keep the archive on course for its size."""
    ids = {each.pk for each in variants}
    claims = [claim for claim in copier.originals(Claim) if claim.variant_id in ids]
    linked = {pk for claim in claims for pk in (claim.emends_id, claim.borrowed_from_id)}
    needed = [claim for claim in claims if claim.adopted or claim.pk in linked]
    rivals = [claim for claim in claims if not claim.adopted and claim.pk not in linked]
    chance.shuffle(rivals)
    # The last copy is of some variants only, which may need more than their share.
    due = size.claims * Variant.objects.count() // size.variants - size.claims // 200
    return needed + rivals[: max(0, due - Claim.objects.count() - len(needed))]


def _varying(words: Words) -> Callable[[Any], None]:
    def vary(record: Any) -> None:
        own, name = vars(record), words.name()
        for field in own.keys() & NAMES:
            own[field] = name.lower() if field == "headword" else f"{name} {own[field]}"[:120]
        for field in PROSE:
            if field in own:
                own[field] = words.varied(own[field])
        if isinstance(record, Region) and record.latitude is not None:
            own["latitude"] += words.chance.uniform(-DEGREES_MOVED, DEGREES_MOVED)
            own["longitude"] += words.chance.uniform(-DEGREES_MOVED, DEGREES_MOVED)
        if isinstance(record, Term):
            record.derive()

    return vary
