"""A variant's doubtful rules, and the other values that could be played in place of each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from games.engine.core.adoption import LOCAL_NAMES
from games.engine.core.errors import EngineError
from games.engine.core.questions import values
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row, Value
from games.engine.registry import names_in_family
from games.lab.trials.sides import Side
from games.models import Basis, Claim, Variant
from games.models.claim import rule_name
from games.research.counting import answers_near
from games.rules.rulebook import Ground, Rulebook, value_played
from games.rules.wording import token_of
from sources.records.queries.expressions import among

DISPUTED = "disputed"
#: How many values to try for one rule, besides the variant's own rival readings.
MAX_FROM_ELSEWHERE = 4

#: A value to try, and any claim that gives it.
Candidate = tuple[object, Claim | None]


@dataclass(frozen=True)
class Alternative:
    """A value to try, which is `None` to leave a row out.

    `claim` is a rival or another variant's, or `None` if no claim gives it.
    """

    value: Value | None
    claim: Claim | None


@dataclass
class Doubt:
    """An answer that is disputed, a guess, an emendation, or has a guess for a rival.

    `why` is `disputed` only if some evidence is against it, and otherwise its basis.
    """

    ground: Ground
    why: str
    alternatives: list[Alternative] = field(default_factory=list)
    #: If it has no alternative, the reason.
    obstacle: str = ""

    @property
    def name(self) -> str:
        """Its rule, as readers see it."""
        return rule_name(self.ground.parameter.slug, self.ground.named_row)

    @property
    def claim_slug(self) -> str | None:
        """`None` for a convention's answer."""
        return self.ground.slug if isinstance(self.ground, Claim) else None


def doubts_of(variant: Variant, base: Side) -> list[Doubt]:
    """A variant's doubtful rules. A guess is tried against any value, evidence against rivals."""
    claims = Claim.objects.linked("parameter__choices", "citations").filter(variant=variant)
    rulebook, elsewhere = Rulebook(variant, claims), adopted_elsewhere(variant)
    packs = {slug: pack.composition for slug, pack in rulebook.packs.items()}
    doubts = []
    for rule, ground in rulebook.grounds.items():
        rivals = [claim for claim in claims if claim.rule == rule and not claim.adopted]
        citations = ground.citations.all() if isinstance(ground, Claim) else ()
        is_disputed = any(not c.supports for c in citations) or any(r.is_evidence for r in rivals)
        is_plain = ground.basis in (Basis.ATTESTED, Basis.INFERRED)
        if is_disputed or rivals or not is_plain:
            doubt = Doubt(ground, DISPUTED if is_plain and is_disputed else ground.basis)
            doubt.obstacle = _why_no_other_counts(ground, base)
            if not doubt.obstacle:
                _find_alternatives(doubt, base, rivals, elsewhere[rule], packs)
            doubts.append(doubt)
    return doubts


def adopted_elsewhere(variant: Variant) -> dict[str, list[Claim]]:
    """By rule, a claim for each value that the family's other variants play."""
    near = answers_near(variant, names_in_family(variant.engine))
    found = defaultdict(list)
    for claim in Claim.objects.linked().filter(pk__in=among(near)).exclude(variant=variant):
        found[claim.rule].append(claim)
    for claims in found.values():
        claims.sort(key=lambda claim: (claim.variant.game_id != variant.game_id, claim.key))
    return found


def _why_no_other_counts(ground: Ground, base: Side) -> str:
    name = ground.parameter.slug
    if base.engine.question(name) is None:
        return "No engine reads this rule."
    if name == LOCAL_NAMES:
        return "It changes the words of a game, and never a move."
    if all(question.name != name for question in base.rules.survey.asked):
        return "It does not apply beside the other rules."
    if value_played(base.engine, ground) is None:
        return "It has no value that the engine can play."
    return ""


def _find_alternatives(
    doubt: Doubt, base: Side, rivals: list[Claim], others: list[Claim], packs: dict[str, Row | None]
) -> None:
    rule = doubt.ground.rule
    seen, errors = {token_of(base.answer(rule))}, []

    def playable(candidates: list[Candidate]) -> Iterator[Alternative]:
        for value, claim in candidates:
            if claim and value is None:
                continue
            try:
                played = base.but(rule, value, packs).answer(rule)
            except EngineError as error:
                errors.append(error.detail)
                continue
            if token_of(played) not in seen:
                seen.add(token_of(played))
                yield Alternative(played, claim)

    doubt.alternatives = list(playable([(rival.value, rival) for rival in rivals]))
    if not doubt.ground.is_evidence:
        offered: list[Candidate] = [(c.value, c) for c in others if c.value != doubt.ground.value]
        question = base.engine.questions[doubt.ground.parameter.slug]
        offered += [(value, None) for value in _own_options(question)]
        doubt.alternatives += islice(playable(offered), MAX_FROM_ELSEWHERE)
    if not doubt.alternatives:
        doubt.obstacle = (
            f"The other value cannot be played here. {errors[0]}"
            if errors
            else "No claim gives another value that the engine can play."
        )


def _own_options(question: Question) -> tuple[object, ...]:
    if question.is_table:
        return (None,)
    if question.kind == values.BOOLEAN:
        return True, False
    return question.choices if question.kind == values.CHOICE else ()
