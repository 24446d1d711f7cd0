"""The forms that validate a request for an experiment, from a page, the API or a command."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.engine.core.errors import EngineError, quoted
from games.engine.core.questions.values import Row, Value
from games.engine.formats.upgrade import converted
from games.engine.record import SEED_LIMIT, read_rules
from games.lab.alternatives import doubts_of
from games.lab.experiments import Design
from games.lab.trials.comparison import DEALS, MATCHES, UNITS, Comparison
from games.lab.trials.plan import Terms
from games.lab.trials.sensitivity import Sensitivity
from games.lab.trials.sides import Side
from games.models import Claim, Pack, Variant
from games.rules.rulebook import Rulebook
from games.rules.wording import token_of
from sources.records.record import Record
from sources.records.slugs import current_slugs
from sources.records.untrusted.json_text import read_json

PlanT = TypeVar("PlanT", Comparison, Sensitivity)
RecordT = TypeVar("RecordT", bound=Record)

BOTS = ("random", "search")
MIN_TRIALS, MAX_TRIALS = 10, 10_000_000
MIN_SIMULATIONS, DEFAULT_SIMULATIONS, MAX_SIMULATIONS = 50, 200, 10_000
DEFAULT_SEED = 1
DEFAULT_COUNT = {DEALS: 2_000, MATCHES: 500}
MAX_ALTERNATIVES = 200


@dataclass(frozen=True)
class WorkBudget:
    """Work in moves, by `default` and at the `maximum`. `label` names it in error messages."""

    default: int
    maximum: int
    label: str


QUICK = WorkBudget(80_000, 150_000, "A quick run")
JOB = WorkBudget(30_000_000, 2_000_000_000, "A job")


class RecordSlugField(forms.CharField, Generic[RecordT]):
    """A public record, by its current slug or a former one."""

    def __init__(self, model: type[RecordT], **kwargs: Any) -> None:
        super().__init__(max_length=200, **kwargs)
        self.model = model

    def clean(self, value: object) -> RecordT | None:
        if not (slug := super().clean(value)):
            return None
        current = current_slugs(self.model, [slug]).values()
        if record := self.model.objects.linked().filter(slug__in=current).first():
            return record
        raise ValidationError(f"There is no {self.model._meta.verbose_name} {quoted(slug)}.")


class JSONField(forms.Field):
    """JSON, as text or already parsed."""

    def to_python(self, value: object) -> object:
        try:
            return read_json(value or "null") if isinstance(value, str) else value
        except ValueError as error:
            raise ValidationError(f"This is not valid JSON: {error}") from None


def _choice_field(choices: tuple[str, ...]) -> forms.ChoiceField:
    messages = {"invalid_choice": f"This must be {' or '.join(choices)}."}
    return forms.ChoiceField(
        choices=[(w, w) for w in choices], required=False, error_messages=messages
    )


class ExperimentForm(forms.Form):
    variant = RecordSlugField(Variant, error_messages={"required": "Name a variant."})
    rules = JSONField(required=False)
    players = forms.IntegerField(required=False, min_value=1, max_value=100)
    count = forms.IntegerField(required=False, min_value=MIN_TRIALS, max_value=MAX_TRIALS)
    seed = forms.IntegerField(required=False, min_value=0, max_value=SEED_LIMIT - 1)
    bots = _choice_field(BOTS)
    simulations = forms.IntegerField(
        required=False, min_value=MIN_SIMULATIONS, max_value=MAX_SIMULATIONS
    )

    @classmethod
    def design(cls, data: object, budget: WorkBudget) -> Design:
        """Validate `data` and return its design. Null or empty fields count as left out."""
        if not isinstance(data, Mapping):
            raise ValidationError(f"The body must be a JSON object, not {quoted(data)}.")
        for name in data:
            if name not in cls.base_fields:
                known = ", ".join(cls.base_fields)
                raise ValidationError(f"There is no field {quoted(name)}. The fields are: {known}.")
            if isinstance(data, QueryDict) and len(data.getlist(name)) > 1:
                raise ValidationError({name: "Give it once."})
        form = cls(data)
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        try:
            return form._build_design(budget)
        except EngineError as error:
            raise ValidationError(error.detail) from None

    def _build_design(self, budget: WorkBudget) -> Design:
        raise NotImplementedError

    def _sized_plan(
        self, make: Callable[[Terms], PlanT], players: int, budget: WorkBudget
    ) -> PlanT:
        """Make a plan with as many trials as were requested, or as the budget allows."""
        data = self.cleaned_data
        simulations = (data["simulations"] or DEFAULT_SIMULATIONS) * (data["bots"] == "search")
        seed = DEFAULT_SEED if data["seed"] is None else data["seed"]
        plan = make(Terms(players, MIN_TRIALS, seed, simulations))
        unit, work = data.get("unit") or DEALS, plan.trial_work()
        affordable = budget.default // (work * plan.move_work)
        default = max(MIN_TRIALS, min(DEFAULT_COUNT[unit], affordable))
        count, maximum = data["count"] or default, budget.maximum // work
        if maximum < MIN_TRIALS:
            raise ValidationError(f"{budget.label} has no time for these rules and bots.")
        if count > maximum:
            limit = f"{budget.label} has time for at most {maximum:,} of these {unit}"
            raise ValidationError({"count": f"{limit}, not {count:,}."})
        return replace(plan, terms=replace(plan.terms, count=count))


class ComparisonForm(ExperimentForm):
    against = RecordSlugField(Variant, required=False)
    reading = RecordSlugField(Claim, required=False)
    against_rules = JSONField(required=False)
    unit = _choice_field(UNITS)
    independent = forms.TypedChoiceField(
        choices=[(word, word) for word in ("true", "True", "1", "false", "False", "0")],
        coerce=lambda word: word in ("true", "True", "1"),
        required=False,
        error_messages={"invalid_choice": "This must be true or false."},
    )

    def _build_design(self, budget: WorkBudget) -> Design:
        data = self.cleaned_data
        variant, reading = data["variant"], data["reading"]
        against = data["against"] or variant
        changes = read_rules(data["against_rules"])
        if reading and reading.value is None:
            raise ValidationError({"reading": "That claim has no value that an engine can play."})
        if reading:
            changes = {reading.rule: reading.value} | changes
        first, second = seated([(variant, data["rules"]), (against, changes)], data["players"])
        unit, independent = data["unit"] or DEALS, bool(data["independent"])
        plan = self._sized_plan(
            lambda terms: Comparison(first, second, terms, unit, independent),
            first.players,
            budget,
        )
        return Design(variant, against, plan)


class ChoicesForm(ExperimentForm):
    alternatives = JSONField(required=False)

    def _build_design(self, budget: WorkBudget) -> Design:
        data = self.cleaned_data
        variant, given = data["variant"], data["alternatives"]
        (base,) = seated([(variant, data["rules"])], data["players"])
        if given is None:
            given = self._affordable_alternatives(variant, base, budget)
        if not isinstance(given, list) or not all(map(_is_parameter_value_pair, given)):
            raise ValidationError({"alternatives": "Give a list of [parameter, value] pairs."})
        if len(given) > MAX_ALTERNATIVES:
            raise ValidationError({"alternatives": f"Give at most {MAX_ALTERNATIVES}."})
        named = [value for rule, value in given if rule == "pack"]
        packs = {p.slug: p.composition for p in Pack.objects.public() if p.slug in named}
        tried = sorted(
            (_as_played(base, rule, value, packs) for rule, value in given), key=token_of
        )
        plan = self._sized_plan(
            lambda terms: Sensitivity(base, tried, terms, packs), base.players, budget
        )
        return Design(variant, variant, plan)

    def _affordable_alternatives(
        self, variant: Variant, base: Side, budget: WorkBudget
    ) -> list[list[object]]:
        """As many as there is time for, with each rule's first before any rule's second."""
        by_turn = [
            (turn, not (other.claim and other.claim.variant == variant), doubt.ground.rule, other)
            for doubt in doubts_of(variant, base)
            for turn, other in enumerate(doubt.alternatives)
        ]
        by_turn.sort(key=lambda each: each[:2])
        alone = Sensitivity(base, [], Terms(base.players, MIN_TRIALS, DEFAULT_SEED)).trial_work()
        most = min(max(budget.default // (MIN_TRIALS * alone) - 1, 1), MAX_ALTERNATIVES)
        return [[rule, other.value] for *_, rule, other in by_turn[:most]]


FORMS_BY_KIND: dict[str, type[ExperimentForm]] = {
    Comparison.kind: ComparisonForm,
    Sensitivity.kind: ChoicesForm,
}


def _is_parameter_value_pair(pair: object) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)


def _as_played(
    base: Side, rule: str, value: object, packs: dict[str, Row | None]
) -> tuple[str, Value | None]:
    rule, value = converted(rule, value)
    played = base.but(rule, value, packs).answer(rule)
    if played is None and value is not None:
        raise ValidationError({"alternatives": f"{quoted(value)} is no answer to {quoted(rule)}."})
    return rule, played


def seated(wanted: list[tuple[Variant, object]], players: int | None) -> list[Side]:
    """A side for each variant with its rule overrides, for a number of players that suits all."""
    rulebooks = [(Rulebook.of(variant), changes) for variant, changes in wanted]
    if players is None:
        seats = [rulebook.rules(changes).seats for rulebook, changes in rulebooks]
        shared = [number for number in seats[0] if all(number in each for each in seats)]
        if not shared:
            raise EngineError("No number of players suits both, so they cannot share their deals.")
        default = rulebooks[0][0].rules(rulebooks[0][1]).usual_players
        players = min(shared, key=lambda number: abs(number - default))
    return [
        Side(rulebook.required_engine().name, rulebook.values(own), players)
        for rulebook, own in rulebooks
    ]
