"""Variants side by side. Where a source is silent, it is never said to differ."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from django.core.exceptions import BadRequest

from games.engine.core.errors import quoted
from games.models import Claim, ClaimCitation, ConventionalAnswer, Parameter, Variant
from games.models.claim import rule_heading
from games.rules.card_wording import prefetch_faces
from games.rules.outlines import prefetch_conventions_and_packs
from games.rules.rulebook import Ground, Rulebook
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
    """One variant's claims on one rule, the adopted one first, and any convention's answer."""

    variant: Variant
    claims: list[Claim]
    conventional: ConventionalAnswer | None = None

    @property
    def played(self) -> Ground | None:
        return self.claim or self.conventional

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
    """A parameter, or one row of a parameter that is a table."""

    parameter: Parameter
    cells: list[Cell]

    @property
    def named_row(self) -> str:
        return max((claim.named_row for cell in self.cells for claim in cell.claims), default="")

    @property
    def heading(self) -> str:
        return rule_heading(self.parameter, self.named_row)

    @property
    def finding(self) -> Finding:
        evidence = [cell.testimony for cell in self.cells if cell.testimony]
        if _differ(evidence):
            return Finding.DIFFERENT
        if len(evidence) > 1 and any(claim.value is None for claim in evidence):
            return Finding.DESCRIBED
        if _differ([cell.played for cell in self.cells if cell.played]):
            return Finding.GUESSED
        if len(evidence) < len(self.cells):
            return Finding.SILENT if evidence else Finding.UNKNOWN
        return Finding.SAME


def grounds(claim: Claim) -> list[ClaimCitation]:
    """Return a claim's citations, less any that would seem to support a guess."""
    return [cited for cited in claim.citations.all() if claim.is_evidence or not cited.supports]


def _differ(claims: Sequence[Ground]) -> bool:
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
    """Return a row for each rule: differences first, then in the order of reading."""
    prefetch_faces(variants)
    by_id = {variant.pk: variant for variant in variants}
    claims = list(Claim.objects.public().filter(variant__in=variants))
    rulebooks = [Rulebook(variant, ()) for variant in variants if variant.convention_id]
    prefetch_conventions_and_packs(rulebooks)
    answers = [answer for each in rulebooks for answer in each.convention_answers.values()]
    ids = {claim.parameter_id for claim in claims} | {answer.parameter_id for answer in answers}
    parameters = Parameter.objects.loaded("choices").in_bulk(ids)
    rules: dict[tuple[int, str], dict[int, list[Claim]]] = defaultdict(lambda: defaultdict(list))
    for claim in claims:
        # Sharing these is far quicker than joining them to every claim.
        claim.variant, claim.parameter = by_id[claim.variant_id], parameters[claim.parameter_id]
        rules[claim.parameter_id, claim.row][claim.variant_id].append(claim)
    conventional = {}
    for rulebook in rulebooks:
        own = rulebook.variant.pk
        rulebook.adopted = {c.rule: c for c in claims if c.adopted and c.variant_id == own}
        for answer in rulebook.conventional.values():
            answer.parameter = parameters[answer.parameter_id]
            conventional[answer.parameter_id, own] = answer
            rules[answer.parameter_id, ""].setdefault(own, [])
    if with_citations:
        prefetch_public(claims, *CITATIONS)
    rows = [
        Row(parameters[pk], [Cell(v, found[v.pk], conventional.get((pk, v.pk))) for v in variants])
        for (pk, _), found in sorted(rules.items())
    ]
    order = list(Finding)
    return sorted(
        rows, key=lambda r: (order.index(r.finding), r.parameter.position, r.parameter.slug)
    )
