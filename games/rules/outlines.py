"""Lightweight rulebooks for lists of variants, built without loading any `Claim` instance."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from games.models import EVIDENCE, Claim, Variant
from games.models.claim import rule_name
from games.rules.rulebook import Rulebook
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
    """A rulebook for each variant, in one query. Its claims have only a value and a basis."""
    rulebooks = {variant.pk: Rulebook(variant, ()) for variant in variants}
    claims = (
        Claim.objects.exclude(status=Status.WITHDRAWN) if with_drafts else Claim.objects.public()
    )
    answers = claims.filter(variant__in=among(rulebooks), adopted=True).values_list(
        "variant", "parameter__slug", "row", "value", "basis", "stands_in_for"
    )
    for variant, parameter, row, *answer in answers:
        rulebooks[variant].adopted[rule_name(parameter, row)] = cast(Claim, Answer(*answer))
    return list(rulebooks.values())
