"""The list of checks, and those that apply to this archive."""

from games.lab.checks import banking, manilha, melds
from games.lab.checks.finding import Check
from games.models import Claim, Variant

CHECKS = (
    Check(
        "manilha-target",
        "Can a match of Manilha take several deals?",
        "manilha-macao",
        "tricks",
        ("deal-score", "target-score"),
        manilha.several_deals,
    ),
    Check(
        "asilo-deal",
        "Does the Asilo’s deal use the whole pack?",
        "manilha-macao-asilo",
        "tricks",
        ("removed-ranks", "hand-size", "drawing"),
        manilha.cards_left_over,
    ),
    Check(
        "chabut-pack",
        "Can a full table at main chabut empty the pack?",
        "chabut-31",
        "banking",
        ("players", "card-limit", "stock-out"),
        banking.empty_pack,
    ),
    Check(
        "conquim-note-37",
        "What does the dispute in note 37 do to the chance of a Conquim hand?",
        "conquim-macao",
        "melds",
        melds.DISPUTED,
        melds.winning_hands,
    ),
)
_BY_VARIANT: dict[tuple[str, str | None], Check] = {
    (check.variant, check.family): check for check in CHECKS
}


def offered(*paths: str) -> list[tuple[Check, Variant]]:
    """The checks whose variant is public and still of the family that the check is written for."""
    queryset = Variant.objects.linked(*paths).filter(key__in=[check.variant for check in CHECKS])
    variants = {(variant.key, variant.family): variant for variant in queryset}
    return [(check, variants[key]) for key, check in _BY_VARIANT.items() if key in variants]


def check_on(claim: Claim) -> Check | None:
    check = _BY_VARIANT.get((claim.variant.key, claim.variant.family))
    return check if check and claim.parameter.slug in check.parameters else None
