"""A variant's doubtful rules, and the other values that could be played in place of each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from games.engine.core.errors import EngineError
from games.engine.core.questions import values
from games.engine.core.questions.values import Value
from games.lab.trials.sides import Side
from games.models import Basis, Claim, Variant
from games.rules.wording import token_of

DISPUTED = "disputed"
#: How many values to try for one rule, besides the variant's own rival readings.
MAX_FROM_ELSEWHERE = 4


@dataclass(frozen=True)
class Alternative:
    """A value to try. `claim` is a rival or another variant's, or `None` if no claim gives it."""

    value: Value
    claim: Claim | None


@dataclass
class Doubt:
    """An adopted claim that is disputed, a guess, an emendation, or has a guess for a rival.

    `why` is `disputed` only if some evidence is against it, and otherwise its basis.
    """

    claim: Claim
    why: str
    alternatives: list[Alternative] = field(default_factory=list)
    #: If it has no alternative, the reason.
    obstacle: str = ""


def doubts_of(variant: Variant, base: Side) -> list[Doubt]:
    """A variant's doubtful rules. A guess is tried against any value, evidence against rivals."""
    own = defaultdict(list)
    for claim in Claim.objects.linked("parameter__choices", "citations").filter(variant=variant):
        own[claim.parameter.slug].append(claim)
    elsewhere = adopted_elsewhere(variant)
    doubts = []
    for name, (claim, *rivals) in own.items():
        is_contradicted = not all(cited.supports for cited in claim.citations.all())
        is_disputed = is_contradicted or any(rival.is_evidence for rival in rivals)
        is_plain = claim.basis in (Basis.ATTESTED, Basis.INFERRED)
        if claim.adopted and (is_disputed or rivals or not is_plain):
            doubt = Doubt(claim, DISPUTED if is_plain and is_disputed else claim.basis)
            _find_alternatives(doubt, base, rivals, elsewhere[name])
            doubts.append(doubt)
    return doubts


def adopted_elsewhere(variant: Variant) -> dict[str, list[Claim]]:
    """By parameter, the oldest claim for each value that the engine's other variants play."""
    claims = Claim.objects.public().filter(
        variant__engine=variant.engine, adopted=True, value__isnull=False
    )
    firsts: dict[tuple[int, str], int] = {}
    rows = claims.exclude(variant=variant).order_by("pk").values_list("parameter", "value", "pk")
    for parameter, value, pk in rows:
        firsts.setdefault((parameter, token_of(value)), pk)
    found = defaultdict(list)
    for claim in Claim.objects.linked().filter(pk__in=firsts.values()).order_by("key"):
        found[claim.parameter.slug].append(claim)
    return found


def _find_alternatives(doubt: Doubt, base: Side, rivals: list[Claim], others: list[Claim]) -> None:
    name = doubt.claim.parameter.slug
    declared = base.engine.question(name)
    if declared is None:
        doubt.obstacle = "No engine reads this rule."
        return
    if declared.fixed is not None:
        doubt.obstacle = "The engine plays this rule in one way only."
        return
    offered: list[tuple[object, Claim | None]] = [(c.value, c) for c in others]
    closed = (True, False) if declared.kind == values.BOOLEAN else declared.choices
    if declared.kind in (values.BOOLEAN, values.CHOICE):
        offered += [(value, None) for value in closed]
    seen, errors = {token_of(base.values[name])}, []

    def playable(candidates: list[tuple[object, Claim | None]]) -> Iterator[Alternative]:
        for value, claim in candidates:
            if value is None or token_of(value) in seen:
                continue
            seen.add(token_of(value))
            try:
                yield Alternative(base.but(name, value).values[name], claim)
            except EngineError as error:
                errors.append(error.detail)

    doubt.alternatives = list(playable([(rival.value, rival) for rival in rivals]))
    if not doubt.claim.is_evidence:
        doubt.alternatives += list(playable(offered))[:MAX_FROM_ELSEWHERE]
    if not doubt.alternatives:
        doubt.obstacle = (
            f"The other value cannot be played here. {errors[0]}"
            if errors
            else "No claim gives another value that the engine can play."
        )
