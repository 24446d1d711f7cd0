"""Rulebooks for a list of variants, good only for the tally and for whether it can be played."""

from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from games.models import EVIDENCE, Claim, Variant
from games.rulebook import Rulebook
from sources.records.statements import blank, prepared


class Answer(NamedTuple):
    """As much of an adopted claim as that needs."""

    value: object
    basis: str

    @property
    def is_evidence(self) -> bool:
        return self.basis in EVIDENCE


def outlines(variants: Iterable[Variant]) -> list[Rulebook]:
    rulebooks = {variant.pk: Rulebook(variant, ()) for variant in variants}
    for variant, parameter, value, basis in _answers().run(rulebooks):
        rulebooks[variant].adopted[parameter] = cast(Claim, Answer(value, basis))
    return list(rulebooks.values())


@prepared
def _answers() -> Any:
    claims = Claim.objects.public().filter(variant__in=blank(), adopted=True)
    return claims.order_by().values_list("variant", "parameter__slug", "value", "basis")
