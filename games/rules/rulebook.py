"""The one place where a variant's adopted claims become its engine's rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet

from games.engine.core.adoption import adopted_answers, changed_answers, claimed_as, with_pack_cards
from games.engine.core.card_words import USUAL_FACES
from games.engine.core.engine import Engine, Rules
from games.engine.core.errors import EngineError, IncompleteRulesError
from games.engine.core.questions.question import Question
from games.engine.core.questions.survey import Survey
from games.engine.core.questions.values import Row, Value
from games.engine.formats.upgrade import converted_answers
from games.engine.record import read_rules
from games.engine.registry import ENGINES
from games.models import Basis, Claim, ClaimCitation, ConventionalAnswer, Pack, Variant
from sources.records.queries.scope import public_queryset
from sources.records.record import Status

PLAYABLE = "playable"
INCOMPLETE = "incomplete"
IMPOSSIBLE = "impossible"
NO_ENGINE = "no-engine"

#: What gives a rule its value.
Ground = Claim | ConventionalAnswer


@dataclass(frozen=True)
class Readiness:
    """Whether a variant can be played; if not, why, and which parameters are the cause."""

    state: str
    detail: str = ""
    parameters: list[str] = field(default_factory=list)

    @property
    def is_playable(self) -> bool:
        return self.state == PLAYABLE

    @property
    def word(self) -> str:
        return self.state.replace("-", " ")


def answers_of_conventions() -> QuerySet[ConventionalAnswer]:
    return public_queryset(ConventionalAnswer).select_related("convention", "parameter")


def value_played(engine: Engine, ground: Ground) -> Value | None:
    """Its value in the engine's own canonical form, or `None` if the engine cannot play it."""
    name = ground.parameter.slug
    if not engine.plays(name, ground.value):
        return None
    if (question := engine.questions[name]).is_table:
        return question.read_claimed(ground.value)
    return question.read(ground.value)


def idle_answers(engine: Engine, survey: Survey) -> dict[str, list[str]]:
    """The parameters whose answers do not apply, each with the parameters that make it so.

    One that waits on a question with no answer may yet apply, and is left out.
    """
    return {
        name: list(dict.fromkeys(claimed_as(each) for each in grounds if engine.question(each)))
        for name, grounds in survey.idle.items()
        if not set(grounds) & set(survey.unanswered)
    }


class Rulebook:
    """A variant's rules, from its public `claims`, its convention and its pack.

    `adopted` is keyed by `Claim.rule`. Nothing is cached beyond the instance.
    """

    def __init__(self, variant: Variant, claims: Iterable[Claim]) -> None:
        self.variant = variant
        self.engine: Engine | None = ENGINES.get(variant.engine)
        self.adopted = {claim.rule: claim for claim in claims if claim.adopted}

    @classmethod
    def of(cls, variant: Variant) -> "Rulebook":
        return cls(variant, Claim.objects.linked().filter(variant=variant, adopted=True))

    @cached_property
    def departures(self) -> list[Claim]:
        """The adopted stand-ins. The `stands_in_for` of each is `None` if that claim is hidden."""
        if not any(claim.stands_in_for_id for claim in self.adopted.values()):
            return []
        claims = self.visible_claims("parameter__choices", "stands_in_for")
        return list(claims.filter(variant=self.variant, adopted=True, stands_in_for__isnull=False))

    def departures_under(self, engine: Engine, answers: Mapping[str, Any]) -> list[Claim]:
        """The stand-ins that these answers play. One with no value leaves its row out."""
        by_rule = engine.by_rule(engine.read_values(answers)) if self.departures else {}
        return [c for c in self.departures if by_rule.get(c.rule) == value_played(engine, c)]

    def visible_claims(self, *paths: str) -> QuerySet[Claim]:
        """The claims, of any variant, that whoever plays by this rulebook may be shown."""
        return Claim.objects.linked(*paths)

    def visible_citations(self) -> QuerySet[ClaimCitation]:
        return ClaimCitation.objects.linked()

    def required_engine(self) -> Engine:
        if self.engine is None:
            raise EngineError(f"{self.variant} has no engine yet, so it cannot be played.")
        return self.engine

    def visible_packs(self) -> QuerySet[Pack]:
        return public_queryset(Pack)

    def visible_conventional_answers(self) -> QuerySet[ConventionalAnswer]:
        return answers_of_conventions()

    @cached_property
    def convention_answers(self) -> dict[str, ConventionalAnswer]:
        """All that the variant's convention says, by parameter, whether it is played or not."""
        if self.variant.convention_id is None:
            return {}
        answers = self.visible_conventional_answers().filter(convention=self.variant.convention_id)
        return {answer.parameter.slug: answer for answer in answers}

    @cached_property
    def packs(self) -> dict[str, Pack]:
        return {pack.slug: pack for pack in self.visible_packs()}

    def cards_of(self, pack: str) -> Row | None:
        return self.packs[pack].composition if pack in self.packs else None

    @property
    def faces(self) -> str:
        """The pattern of the adopted pack, whether or not there is an engine to play it."""
        answer = self.grounds.get("pack")
        pack = self.packs.get(answer.value) if answer else None
        return pack.faces if pack else USUAL_FACES

    def values(self, overrides: object = None) -> dict[str, object]:
        """The answers that the engine can play, with a request's `overrides` applied."""
        if self.engine is None or overrides is None:
            return dict(self._playable_values)
        changes = converted_answers(self.engine.name, read_rules(overrides))
        return changed_answers(self.engine, self._playable_values, changes, self.cards_of)

    @cached_property
    def _playable_values(self) -> dict[str, object]:
        if self.engine is None:
            return {}
        claimed = ((rule.partition("/")[0], claim.value) for rule, claim in self.adopted.items())
        conventional = {name: answer.value for name, answer in self.convention_answers.items()}
        answers = adopted_answers(self.engine, claimed, conventional)
        return with_pack_cards(self.engine, answers, self.cards_of)

    def rules(self, overrides: object = None) -> Rules:
        """Raises `EngineError` if the answers make no game."""
        if overrides is None:
            return self._rules
        return self.required_engine().rules(self.values(overrides))

    @cached_property
    def _rules(self) -> Rules:
        engine = self.required_engine()
        rules = engine.rules(self._playable_values)
        # A table is complete with any of its rows, so the engine cannot tell that one is missing.
        tables = {question.name for question in rules.survey.asked if question.is_table}
        if unplayable := [
            rule
            for rule, claim in self.adopted.items()
            if rule.partition("/")[0] in tables
            and not (claim.stands_in_for_id or engine.plays(rule, claim.value))
        ]:
            names = list(dict.fromkeys(rule.partition("/")[0] for rule in unplayable))
            detail = f"The rules are incomplete: a row of {', '.join(names)} cannot be played."
            raise IncompleteRulesError(detail, names)
        return rules

    @property
    def values_hands(self) -> bool:
        return self.readiness.is_playable and self.required_engine().values_hands(self.rules())

    @cached_property
    def readiness(self) -> Readiness:
        try:
            self.rules()
        except IncompleteRulesError as error:
            return Readiness(INCOMPLETE, error.detail, error.rules)
        except EngineError as error:
            return Readiness(IMPOSSIBLE if self.engine else NO_ENGINE, error.detail, error.rules)
        return Readiness(PLAYABLE)

    @cached_property
    def _survey(self) -> Survey | None:
        if self.readiness.is_playable:
            return self.rules().survey
        try:
            return self.required_engine().survey(self._playable_values)
        except EngineError:
            return None

    @cached_property
    def asked(self) -> dict[str, Question]:
        """The questions that its answers raise, in the order of a deal."""
        return {each.name: each for each in self._survey.asked} if self._survey else {}

    @cached_property
    def conventional(self) -> dict[str, ConventionalAnswer]:
        """The convention's answers that are played."""
        return {
            name: answer
            for name, answer in self.convention_answers.items()
            if name in self.asked and name in self._playable_values and name not in self.adopted
        }

    @cached_property
    def grounds(self) -> dict[str, Ground]:
        """The adopted claims and the conventional answers that are played, by rule."""
        return {**self.adopted, **self.conventional}

    @cached_property
    def idle(self) -> dict[str, list[str]]:
        """As `idle_answers`, for those that a claim gives."""
        found = idle_answers(self.required_engine(), self._survey) if self._survey else {}
        claimed = set(map(claimed_as, self.adopted))
        return {name: because for name, because in found.items() if name in claimed}

    @property
    def guessed_core(self) -> list[Ground]:
        """The guesses at core questions that are asked. Any one makes it a reconstruction."""
        core = {claimed_as(name) for name, question in self.asked.items() if question.core}
        grounds = self.grounds.items()
        return [each for rule, each in grounds if claimed_as(rule) in core and not each.is_evidence]

    @cached_property
    def tally(self) -> dict[str, int]:
        """The number of its `grounds` of each basis."""
        bases = [each.basis for each in self.grounds.values()]
        return {basis: bases.count(basis) for basis in Basis.values}

    @property
    def on_evidence(self) -> int:
        """The number of adopted claims that rest on evidence."""
        return sum(claim.is_evidence for claim in self.adopted.values())

    @property
    def seats(self) -> range | None:
        return self.rules().seats if self.readiness.is_playable else None


class DraftRulebook(Rulebook):
    """The rules as they would be with the variant's drafts published. For curators only."""

    @classmethod
    def of(cls, variant: Variant) -> "DraftRulebook":
        claims = variant.claims.filter(adopted=True).exclude(status=Status.WITHDRAWN)
        return cls(variant, claims.select_related("parameter"))

    def visible_claims(self, *paths: str) -> QuerySet[Claim]:
        own = Q(variant=self.variant) & ~Q(status=Status.WITHDRAWN)
        claims = Claim.objects.filter(own | Claim.public_filter())
        return claims.select_related("variant", "parameter").prefetch_related(*paths)

    def visible_citations(self) -> QuerySet[ClaimCitation]:
        return ClaimCitation.objects.select_related("passage__source")

    def visible_packs(self) -> QuerySet[Pack]:
        return Pack.objects.exclude(status=Status.WITHDRAWN)

    def visible_conventional_answers(self) -> QuerySet[ConventionalAnswer]:
        answers = ConventionalAnswer.objects.select_related("convention", "parameter")
        withdrawn = Q(convention__status=Status.WITHDRAWN) | Q(parameter__status=Status.WITHDRAWN)
        return answers.exclude(withdrawn)
