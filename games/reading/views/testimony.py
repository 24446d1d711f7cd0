"""An informant's page: what they said, and where others differ."""

from typing import Any

from games.models import EVIDENCE, Claim, ClaimCitation
from games.rules.wording import token_of
from sources.reading.views.records import InformantDetailView
from sources.records.citation import CITATIONS, Stance


class TestimonyView(InformantDetailView):
    not_in_backlinks = (Claim,)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        cited = ClaimCitation.objects.public().filter(informants=self.object)
        claims = Claim.objects.linked(*CITATIONS)
        citing = list(claims.filter(pk__in=cited.filter(stance=Stance.SUPPORTS).values("subject")))
        said = [claim for claim in citing if claim.is_evidence]
        others = claims.filter(
            basis__in=EVIDENCE,
            parameter__in={claim.parameter_id for claim in said},
            variant__game__in={claim.variant.game_id for claim in said},
        )
        testimony = [
            (claim, [other for other in others if other not in said and _differs(other, claim)])
            for claim in said
        ]
        return super().get_context_data(
            testimony=sorted(testimony, key=lambda pair: not pair[1]),
            guesses=[claim for claim in citing if not claim.is_evidence],
            against=claims.filter(pk__in=cited.filter(stance=Stance.CONTRADICTS).values("subject")),
            **context,
        )


def _differs(other: Claim, claim: Claim) -> bool:
    """Whether `other` is a rival, or a different answer that a variant of the game adopts."""
    if (other.parameter_id, other.variant.game_id) != (claim.parameter_id, claim.variant.game_id):
        return False
    if other.row != claim.row:
        return False
    if other.variant_id == claim.variant_id:
        return True
    values = {token_of(each.value) for each in (claim, other) if each.value is not None}
    return other.adopted and len(values) == 2
