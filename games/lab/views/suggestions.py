"""The variants and readings that the lab's pages suggest comparing."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from games.engine.core.errors import EngineError
from games.lab.forms import RecordSlugField, seated
from games.models import Basis, Claim, Section, Variant
from games.play.visits.what_if import readings_for
from games.rules.rulebook import Rulebook, value_played

DISPUTES_SHOWN = 6
MAX_CANDIDATES = 40


def variants_with_engines() -> QuerySet[Variant]:
    return Variant.objects.public().exclude(engine="").only("name", "slug", "reconstruction")


def disputes_to_try() -> list[Claim]:
    """Rival readings of the play that a source states and an engine can play, one for a game."""
    rivals = Claim.objects.linked("parameter__choices").filter(
        adopted=False, basis=Basis.ATTESTED, value__isnull=False, parameter__section=Section.PLAY
    )
    found: dict[int, Claim] = {}
    for rival in rivals[:MAX_CANDIDATES]:
        if len(found) < DISPUTES_SHOWN and rival.variant.game_id not in found:
            with suppress(EngineError):
                change = {rival.rule: rival.value}
                seated([(rival.variant, None), (rival.variant, change)], None)
                found[rival.variant.game_id] = rival
    return list(found.values())


def comparison_form_context(slug: str) -> dict[str, object]:
    variant = None
    with suppress(ValidationError):
        variant = RecordSlugField(Variant).clean(slug)
    if variant is None:
        return {"variants": variants_with_engines()}
    rulebook = Rulebook.of(variant)
    context = {"variant": variant, "rulebook": rulebook, "variants": variants_with_engines()}
    if not rulebook.readiness.is_playable:
        return context
    engine = rulebook.required_engine()
    adopted = engine.by_rule(engine.read_values(rulebook.values()))
    readings = [
        claim
        for claim in readings_for(rulebook, engine)
        if value_played(engine, claim) != adopted.get(claim.rule)
    ]
    return context | {
        "rivals": [claim for claim in readings if claim.variant == variant],
        "borrowable": [claim for claim in readings if claim.variant != variant],
    }
