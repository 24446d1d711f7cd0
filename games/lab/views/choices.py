"""What the lab's pages offer to compare."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError

from games.engine.errors import EngineError
from games.lab.requests import SlugField, seated
from games.models import Basis, Claim, Section, Variant
from games.play.visits.what_if import readings_for
from games.rules.rulebook import Rulebook

DISPUTES_SHOWN = 6
DISPUTES_LOOKED_AT = 40


def with_engines() -> Any:
    return Variant.objects.public().exclude(engine="").only("name", "slug", "reconstruction")


def disputes_to_try() -> list[Claim]:
    """Rival readings of the play that a source states and an engine can play, one for a game."""
    rivals = Claim.objects.linked("parameter__choices").filter(
        adopted=False, basis=Basis.ATTESTED, value__isnull=False, parameter__section=Section.PLAY
    )
    found: dict[int, Claim] = {}
    for rival in rivals[:DISPUTES_LOOKED_AT]:
        if len(found) < DISPUTES_SHOWN and rival.variant.game_id not in found:
            with suppress(EngineError):
                change = {rival.parameter.slug: rival.value}
                seated([(rival.variant, None), (rival.variant, change)], None)
                found[rival.variant.game_id] = rival
    return list(found.values())


def offers_for(slug: str) -> dict[str, Any]:
    try:
        variant = SlugField(Variant).clean(slug)
    except ValidationError:
        return {"variants": with_engines()}
    rulebook = Rulebook.of(variant)
    offers = {"variant": variant, "rulebook": rulebook, "variants": with_engines()}
    if not rulebook.readiness.is_playable:
        return offers
    adopted = rulebook.values()
    readings = [
        claim
        for claim in readings_for(rulebook, rulebook.required_engine())
        if claim.value != adopted[claim.parameter.slug]
    ]
    return offers | {
        "rivals": [claim for claim in readings if claim.variant == variant],
        "borrowable": [claim for claim in readings if claim.variant != variant],
    }
