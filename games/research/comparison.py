"""Variants side by side. Where a source is silent, it is never said to differ."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from django.core.exceptions import BadRequest

from games.engine.core.errors import quoted
from games.models import Claim, ClaimCitation, Parameter, Variant
from games.rules.wording import token_of
from sources.records.citation import CITATIONS
from sources.records.queries.scope import prefetch_public
from sources.records.slugs import current_slugs

MIN_VARIANTS, MAX_VARIANTS = 2, 6


class Finding(Enum):
    """The outcome of comparing one parameter. The members are in the order of the page."""

    DIFFERENT = "The sources differ", "At least two rest on evidence, and give different answers."
    DESCRIBED = "Told in words", "These have no value to compare, and may well differ: read them."
    GUESSED = (
        "Played differently, by a guess",
        "The values differ only where one is borrowed or editorial: no two sources disagree.",
    )
    SILENT = "Silent in some", "Some sources answer and others do not. None disagrees."
    SAME = "The sources agree", "Each rests on evidence, and all give the same answer."
    UNKNOWN = "Silent in all", "No source answers, and the archive’s guesses do not differ."

    def __init__(self, heading: str, meaning: str) -> None:
        self.heading = heading
        self.meaning = meaning

    @property
    def word(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Cell:
    """One variant's claims on one parameter, the adopted one first."""

    variant: Variant
    claims: list[Claim]

    @property
    def claim(self) -> Claim | None:
        return next((claim for claim in self.claims if claim.adopted), None)

    @property
    def rivals(self) -> int:
        return sum(not claim.adopted for claim in self.claims)

    @property
    def testimony(self) -> Claim | None:
        """The claim that rests on evidence. It is a rival if a guess was adopted in its place."""
        return next((claim for claim in self.claims if claim.is_evidence), None)

    @property
    def shown(self) -> list[Claim]:
        return [claim for claim in (self.claim, self.testimony) if claim]

    @property
    def silent(self) -> bool:
        return self.testimony is None


@dataclass(frozen=True)
class Row:
    parameter: Parameter
    cells: list[Cell]

    @property
    def finding(self) -> Finding:
        evidence = [cell.testimony for cell in self.cells if cell.testimony]
        if _differ(evidence):
            return Finding.DIFFERENT
        if len(evidence) > 1 and any(claim.value is None for claim in evidence):
            return Finding.DESCRIBED
        if _differ([cell.claim for cell in self.cells if cell.claim]):
            return Finding.GUESSED
        if len(evidence) < len(self.cells):
            return Finding.SILENT if evidence else Finding.UNKNOWN
        return Finding.SAME


def grounds(claim: Claim) -> list[ClaimCitation]:
    """Return a claim's citations, less any that would seem to support a guess."""
    return [cited for cited in claim.citations.all() if claim.is_evidence or not cited.supports]


def _differ(claims: list[Claim]) -> bool:
    return len({token_of(claim.value) for claim in claims if claim.value is not None}) > 1


def get_variants(slugs: Sequence[str]) -> list[Variant]:
    """Return the public variants with these present or former slugs, in order and once each."""
    wanted = list(dict.fromkeys(filter(None, slugs)))
    if len(wanted) > MAX_VARIANTS:
        raise BadRequest(f"Compare at most {MAX_VARIANTS} variants at once, not {len(wanted)}.")
    now = current_slugs(Variant, wanted)
    found = Variant.objects.linked("region").in_bulk(now.values(), field_name="slug")
    for slug in wanted:
        if now.get(slug) not in found:
            raise BadRequest(f"There is no variant {quoted(slug)}.")
    return list(dict.fromkeys(found[now[slug]] for slug in wanted))


def compare(variants: list[Variant], with_citations: bool = True) -> list[Row]:
    """Return a row for each parameter: differences first, then in the order of reading."""
    by_id = {variant.pk: variant for variant in variants}
    claims = list(Claim.objects.public().filter(variant__in=variants))
    parameters = Parameter.objects.loaded("choices").in_bulk({c.parameter_id for c in claims})
    answers: dict[Parameter, dict[int, list[Claim]]] = defaultdict(lambda: defaultdict(list))
    for claim in claims:
        # Sharing these is far quicker than joining them to every claim.
        claim.variant, claim.parameter = by_id[claim.variant_id], parameters[claim.parameter_id]
        answers[claim.parameter][claim.variant_id].append(claim)
    if with_citations:
        prefetch_public(claims, *CITATIONS)
    rows = [
        Row(parameter, [Cell(variant, by_variant[variant.pk]) for variant in variants])
        for parameter, by_variant in answers.items()
    ]
    order = list(Finding)
    return sorted(
        rows, key=lambda r: (order.index(r.finding), r.parameter.position, r.parameter.slug)
    )
