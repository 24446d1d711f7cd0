"""Lightweight rulebooks for lists of variants, built without loading any `Claim` instance."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from django.db.models import QuerySet

from games.models import EVIDENCE, Claim, ConventionalAnswer, Variant
from games.models.claim import rule_name
from games.rules.rulebook import DraftRulebook, Rulebook
from sources.records.queries.expressions import among
from sources.records.record import Status


class Answer(NamedTuple):
    """The part of an adopted claim that `Rulebook` reads. It stands in for a `Claim`."""

    value: object
    basis: str
    stands_in_for_id: int | None

    @property
    def is_evidence(self) -> bool:
        return self.basis in EVIDENCE


def outlines(variants: Iterable[Variant], with_drafts: bool = False) -> list[Rulebook]:
    """A rulebook for each variant, in three queries. Its claims have only a value and a basis."""
    if with_drafts:
        claims = Claim.objects.exclude(status=Status.WITHDRAWN)
        return _filled([DraftRulebook(variant, ()) for variant in variants], claims)
    return outlines_from(variants, Claim.objects.public())


def outlines_from(variants: Iterable[Variant], claims: QuerySet[Claim]) -> list[Rulebook]:
    return _filled([Rulebook(variant, ()) for variant in variants], claims)


def _filled(rulebooks: list[Rulebook], claims: QuerySet[Claim]) -> list[Rulebook]:
    by_variant = {rulebook.variant.pk: rulebook for rulebook in rulebooks}
    answers = claims.filter(variant__in=among(by_variant), adopted=True).values_list(
        "variant", "parameter__slug", "row", "value", "basis", "stands_in_for"
    )
    for variant, parameter, row, value, basis, stands_in_for in answers:
        answer = Answer(value, basis, stands_in_for)
        by_variant[variant].adopted[rule_name(parameter, row)] = cast(Claim, answer)
    prefetch_conventions_and_packs(list(by_variant.values()))
    return list(by_variant.values())


def prefetch_conventions_and_packs(rulebooks: Sequence[Rulebook]) -> None:
    """Read once what each of these rulebooks would otherwise read for itself."""
    by_convention: dict[int | None, dict[str, ConventionalAnswer]] = defaultdict(dict)
    if conventions := {rulebook.variant.convention_id for rulebook in rulebooks} - {None}:
        visible = rulebooks[0].visible_conventional_answers()
        for answer in visible.filter(convention__in=conventions):
            by_convention[answer.convention_id][answer.rule] = answer
    for rulebook in rulebooks:
        rulebook.convention_answers = by_convention[rulebook.variant.convention_id]
        rulebook.packs = rulebooks[0].packs


def prefetch_departures(rulebooks: Sequence[Rulebook], with_drafts: bool = False) -> None:
    """As `prefetch_conventions_and_packs`, for the stand-ins that are adopted."""
    departing = {
        rulebook.variant.pk: rulebook
        for rulebook in rulebooks
        if any(claim.stands_in_for_id for claim in rulebook.adopted.values())
    }
    if not departing:
        return
    claims = (Claim.objects.loaded if with_drafts else Claim.objects.linked)("stands_in_for")
    stand_ins = claims.exclude(status=Status.WITHDRAWN).filter(
        variant__in=among(departing), adopted=True, stands_in_for__isnull=False
    )
    for pk, rulebook in departing.items():
        rulebook.departures = [claim for claim in stand_ins if claim.variant_id == pk]
