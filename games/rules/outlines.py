"""Rulebooks for a list of variants, with the value and basis of each adopted claim and no more."""

from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from games.models import EVIDENCE, Claim, Variant
from games.rules.rulebook import Rulebook
from sources.records.queries.statements import blank, prepared
from sources.records.record import Status


class Answer(NamedTuple):
    """As much of an adopted claim as that needs."""

    value: object
    basis: str

    @property
    def is_evidence(self) -> bool:
        return self.basis in EVIDENCE


def outlines(variants: Iterable[Variant], with_drafts: bool = False) -> list[Rulebook]:
    rulebooks = {variant.pk: Rulebook(variant, ()) for variant in variants}
    for variant, parameter, value, basis in _answers(with_drafts).run(rulebooks):
        rulebooks[variant].adopted[parameter] = cast(Claim, Answer(value, basis))
    return list(rulebooks.values())


@prepared
def _answers(with_drafts: bool) -> Any:
    every = Claim.objects
    claims = every.exclude(status=Status.WITHDRAWN) if with_drafts else every.public()
    claims = claims.filter(variant__in=blank(), adopted=True)
    return claims.values_list("variant", "parameter__slug", "value", "basis")
