"""What may be asked of the lab. The pages, the API and the commands all ask through these forms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.engine.errors import EngineError, quoted
from games.engine.record import SEED_LIMIT, read_rules
from games.lab.alternatives import doubts_of
from games.lab.experiments import Design
from games.lab.trials.comparison import DEALS, MATCHES, UNITS, Comparison
from games.lab.trials.plan import Terms
from games.lab.trials.sensitivity import Sensitivity
from games.lab.trials.sides import Side
from games.models import Claim, Variant
from games.rules.rulebook import Rulebook
from games.rules.wording import token_of
from sources.records.record import Record
from sources.records.slugs import current_slugs
from sources.records.untrusted.json_text import read_json

PlanT = TypeVar("PlanT", Comparison, Sensitivity)

BOTS = ("random", "search")
FEWEST_TRIALS, MOST_TRIALS = 10, 10_000_000
FEWEST_SIMULATIONS, USUAL_SIMULATIONS, MOST_SIMULATIONS = 50, 200, 10_000
USUAL_SEED = 1
USUAL_COUNT = {DEALS: 2_000, MATCHES: 500}
MOST_ALTERNATIVES = 200


@dataclass(frozen=True)
class Allowance:
    """In moves: how much work is done if no count is given, and the most that is."""

    usual: int
    most: int
    called: str


QUICK = Allowance(80_000, 150_000, "A quick run")
JOB = Allowance(30_000_000, 2_000_000_000, "A job")


class SlugField(forms.CharField):
    """A public record, by a slug that it has or had."""

    def __init__(self, model: type[Record], **options: Any) -> None:
        super().__init__(max_length=200, **options)
        self.model = model

    def clean(self, value: Any) -> Any:
        if not (slug := super().clean(value)):
            return None
        now = current_slugs(self.model, [slug]).values()
        if record := self.model.objects.linked().filter(slug__in=now).first():
            return record
        raise ValidationError(f"There is no {self.model._meta.verbose_name} {quoted(slug)}.")


class JSONField(forms.Field):
    """JSON, as text or already read."""

    def to_python(self, value: Any) -> Any:
        try:
            return read_json(value or "null") if isinstance(value, str) else value
        except ValueError as error:
            raise ValidationError(f"This is not valid JSON: {error}") from None


def _word(words: tuple[str, ...]) -> forms.ChoiceField:
    wrong = {"invalid_choice": f"This must be {' or '.join(words)}."}
    return forms.ChoiceField(choices=[(w, w) for w in words], required=False, error_messages=wrong)


class Asking(forms.Form):
    variant = SlugField(Variant, error_messages={"required": "Name a variant."})
    rules = JSONField(required=False)
    players = forms.IntegerField(required=False, min_value=1, max_value=100)
    count = forms.IntegerField(required=False, min_value=FEWEST_TRIALS, max_value=MOST_TRIALS)
    seed = forms.IntegerField(required=False, min_value=0, max_value=SEED_LIMIT - 1)
    bots = _word(BOTS)
    simulations = forms.IntegerField(
        required=False, min_value=FEWEST_SIMULATIONS, max_value=MOST_SIMULATIONS
    )

    @classmethod
    def design(cls, asked: object, allowance: Allowance) -> Design:
        """Raises `ValidationError`. What is null or empty counts as left out."""
        if not isinstance(asked, Mapping):
            raise ValidationError(f"The body must be a JSON object, not {quoted(asked)}.")
        for name in asked:
            if name not in cls.base_fields:
                known = ", ".join(cls.base_fields)
                raise ValidationError(f"There is no field {quoted(name)}. The fields are: {known}.")
            if isinstance(asked, QueryDict) and len(asked.getlist(name)) > 1:
                raise ValidationError({name: "Give it once."})
        form = cls(asked)
        if not form.is_valid():
            raise ValidationError(form.errors.as_data())
        try:
            return form._design(allowance, **form.cleaned_data)
        except EngineError as error:
            raise ValidationError(error.detail) from None

    def _design(self, allowance: Allowance, **asked: Any) -> Design:
        raise NotImplementedError

    def _sized(self, make: Callable[[Terms], PlanT], players: int, allowance: Allowance) -> PlanT:
        asked = self.cleaned_data
        simulations = (asked["simulations"] or USUAL_SIMULATIONS) * (asked["bots"] == "search")
        seed = USUAL_SEED if asked["seed"] is None else asked["seed"]
        plan = make(Terms(players, FEWEST_TRIALS, seed, simulations))
        unit, work = asked.get("unit") or DEALS, plan.trial_work()
        usual = max(FEWEST_TRIALS, min(USUAL_COUNT[unit], allowance.usual // work))
        count, most = asked["count"] or usual, allowance.most // work
        if most < FEWEST_TRIALS:
            raise ValidationError(f"{allowance.called} has no time for these rules and bots.")
        if count > most:
            limit = f"{allowance.called} has time for at most {most:,} of these {unit}"
            raise ValidationError({"count": f"{limit}, not {count:,}."})
        return replace(plan, terms=replace(plan.terms, count=count))


class ComparisonAsking(Asking):
    against = SlugField(Variant, required=False)
    reading = SlugField(Claim, required=False)
    against_rules = JSONField(required=False)
    unit = _word(UNITS)
    independent = forms.TypedChoiceField(
        choices=[(word, word) for word in ("true", "True", "1", "false", "False", "0")],
        coerce=lambda word: word in ("true", "True", "1"),
        required=False,
        error_messages={"invalid_choice": "This must be true or false."},
    )

    def _design(self, allowance: Allowance, **asked: Any) -> Design:
        variant, reading = asked["variant"], asked["reading"]
        against = asked["against"] or variant
        changes = read_rules(asked["against_rules"])
        if reading and reading.value is None:
            raise ValidationError({"reading": "That claim has no value that an engine can play."})
        if reading:
            changes = {reading.parameter.slug: reading.value} | changes
        first, second = seated([(variant, asked["rules"]), (against, changes)], asked["players"])
        unit, independent = asked["unit"] or DEALS, bool(asked["independent"])
        plan = self._sized(
            lambda terms: Comparison(first, second, terms, unit, independent),
            first.players,
            allowance,
        )
        return Design(variant, against, plan)


class ChoicesAsking(Asking):
    alternatives = JSONField(required=False)

    def _design(self, allowance: Allowance, **asked: Any) -> Design:
        variant, given = asked["variant"], asked["alternatives"]
        (base,) = seated([(variant, asked["rules"])], asked["players"])
        if given is None:
            given = [
                [doubt.claim.parameter.slug, other.value]
                for doubt in doubts_of(variant, base)
                for other in doubt.alternatives
            ]
        if not isinstance(given, list) or not all(map(_is_a_rule_and_a_value, given)):
            raise ValidationError({"alternatives": "Give a list of [parameter, value] pairs."})
        if len(given) > MOST_ALTERNATIVES:
            raise ValidationError({"alternatives": f"Give at most {MOST_ALTERNATIVES}."})
        tried = [(name, base.but(name, value).values[name]) for name, value in given]
        tried.sort(key=token_of)
        plan = self._sized(lambda terms: Sensitivity(base, tried, terms), base.players, allowance)
        return Design(variant, variant, plan)


ASKINGS: dict[str, type[Asking]] = {
    Comparison.kind: ComparisonAsking,
    Sensitivity.kind: ChoicesAsking,
}


def _is_a_rule_and_a_value(pair: object) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], str)


def seated(wanted: list[tuple[Variant, object]], players: int | None) -> list[Side]:
    """Each variant with its changes of rule, for a number of players that suits them all."""
    books = [(Rulebook.of(variant), changes) for variant, changes in wanted]
    if players is None:
        seats = [book.required_engine().seats(book.rules(changes)) for book, changes in books]
        shared = [number for number in seats[0] if all(number in each for each in seats)]
        if not shared:
            raise EngineError("No number of players suits both, so they cannot share their deals.")
        usual = books[0][0].required_engine().usual_players
        players = min(shared, key=lambda number: abs(number - usual))
    return [Side(book.required_engine().name, book.values(own), players) for book, own in books]
