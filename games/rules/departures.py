"""A stand-in beside the rule for which it stands, as the API and the lab give it."""

from games.models import Claim


def departure_json(stand_in: Claim) -> dict[str, object]:
    own_rule = stand_in.stands_in_for
    return {
        "parameter": stand_in.parameter.slug,
        "played": _in_brief(stand_in),
        "source": own_rule and _in_brief(own_rule),
    }


def _in_brief(claim: Claim) -> dict[str, object]:
    fields = {name: getattr(claim, name) for name in ("value", "statement", "basis")}
    return {"claim": claim.slug, **fields}
