"""The form fields for a claim's value, for each kind of parameter."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import ValidationError

from games.engine.core.cards import RANKS
from games.engine.core.notation import RANK_NAMES
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import LARGEST_NUMBER
from games.models import Kind, Parameter

Fields = dict[str, forms.Field]
FormData = Mapping[str, Any]
RANK_LABELS = {rank: RANK_NAMES[rank].capitalize() for rank in RANKS}


class Control:
    """Converts between a value and form fields. This base has none, for a statement alone."""

    hint = ""

    def __init__(self, parameter: Parameter, declared: Question | None, present: Any) -> None:
        self.labels = {choice.value: choice.label for choice in parameter.choices.all()}
        self.declared, self.present = declared, present

    def fields(self) -> Fields:
        return {}

    def to_initial(self, value: Any) -> FormData:
        return {"answer": value}

    def to_value(self, data: FormData) -> object:
        """Return the value in the cleaned data, or `None` if the fields were left empty."""
        return data.get("answer")


def _integer_field(label: str, min_value: int = -LARGEST_NUMBER) -> forms.Field:
    return forms.IntegerField(
        label=label, required=False, min_value=min_value, max_value=LARGEST_NUMBER
    )


class ChoiceControl(Control):
    def options(self) -> list[tuple[str, str, object]]:
        """Return each option's form value, label and value."""
        return [(value, label, value) for value, label in self.labels.items()]

    def fields(self) -> Fields:
        choices = [
            (form_value, self._label(label, value)) for form_value, label, value in self.options()
        ]
        answer = forms.ChoiceField(choices=choices, required=False, widget=forms.RadioSelect)
        return {"answer": answer}

    def _label(self, label: str, value: object) -> str:
        label = label[:1].upper() + label[1:]
        is_refused = self.declared and not self.declared.plays(value)
        return f"{label} (the engine cannot play this)" if is_refused else label

    def to_initial(self, value: object) -> FormData:
        return {
            "answer": next(form_value for form_value, _, each in self.options() if each == value)
        }

    def to_value(self, data: FormData) -> object:
        return next(
            (each for form_value, _, each in self.options() if form_value == data["answer"]), None
        )


class BooleanControl(ChoiceControl):
    def options(self) -> list[tuple[str, str, object]]:
        return [("yes", "yes", True), ("no", "no", False)]


class IntegerControl(Control):
    def fields(self) -> Fields:
        return {"answer": _integer_field("Number")}


class RangeControl(Control):
    hint = "For one exact number, give only the fewest."

    def fields(self) -> Fields:
        return {
            "fewest": _integer_field("Fewest"),
            "most": _integer_field("Most"),
            "unlimited": forms.BooleanField(label="Or as many as the pack serves", required=False),
        }

    def to_initial(self, value: object) -> FormData:
        if not isinstance(value, list):
            return {"fewest": value}
        return {"fewest": value[0], "most": value[1], "unlimited": value[1] is None}

    def to_value(self, data: FormData) -> object:
        fewest, most, unlimited = data["fewest"], data["most"], data["unlimited"]
        if most is None and not unlimited:
            return fewest
        if fewest is None:
            raise ValidationError("Give the fewest too.")
        if most is not None and unlimited:
            raise ValidationError("Give the most, or tick “as many as the pack serves”; not both.")
        if most is not None and most < fewest:
            raise ValidationError(f"The most, {most}, is less than the fewest, {fewest}.")
        return [fewest, most]


class RankSetControl(Control):
    hint = "Tick each rank. With none ticked, the answer is “none”."

    def fields(self) -> Fields:
        ranks = forms.MultipleChoiceField(
            choices=RANK_LABELS, required=False, widget=forms.CheckboxSelectMultiple
        )
        return {"answer": ranks}


class RankOrderControl(Control):
    hint = "Choose from the highest down, and leave the other places empty."
    places = tuple(f"place_{place}" for place in range(1, len(RANKS) + 1))

    def fields(self) -> Fields:
        choices = {"": "—", **RANK_LABELS}
        return {
            name: forms.ChoiceField(label=ordinal(place), choices=choices, required=False)
            for place, name in enumerate(self.places, 1)
        }

    def to_initial(self, value: list[str]) -> FormData:
        return dict(zip(self.places, value, strict=False))

    def to_value(self, data: FormData) -> list[str] | None:
        ranks = [data[name] for name in self.places if data[name]]
        if twice := next((rank for rank in ranks if ranks.count(rank) > 1), None):
            raise ValidationError(f"The {RANK_NAMES[twice]} has more than one place.")
        return ranks if ranks or self.present == [] else None


class RankPointsControl(Control):
    hint = "Leave empty the ranks that count nothing."

    def fields(self) -> Fields:
        return {f"points_{rank}": _integer_field(label) for rank, label in RANK_LABELS.items()}

    def to_initial(self, value: dict[str, int]) -> FormData:
        return {f"points_{rank}": points for rank, points in value.items()}

    def to_value(self, data: FormData) -> dict[str, int] | None:
        points = {rank: n for rank in RANKS if (n := data[f"points_{rank}"]) is not None}
        return points if points or self.present == {} else None


class RankingControl(Control):
    hint = "Number them from 1, the best. Give equals one number; leave empty what has no place."

    def fields(self) -> Fields:
        return {
            f"tier_{value}": _integer_field(label[:1].upper() + label[1:], min_value=1)
            for value, label in self.labels.items()
        }

    def to_initial(self, value: list[list[str]]) -> FormData:
        return {f"tier_{each}": place for place, tier in enumerate(value, 1) for each in tier}

    def to_value(self, data: FormData) -> list[list[str]] | None:
        # The order among equals means nothing, but another order would count as another value.
        known = dict.fromkeys(
            [*(each for tier in self.present or () for each in tier), *self.labels]
        )
        places = {each: place for each in known if (place := data.get(f"tier_{each}"))}
        tiers = [[e for e in places if places[e] == n] for n in sorted(set(places.values()))]
        return tiers if tiers or self.present == [] else None


CONTROLS: dict[str, type[Control]] = {
    Kind.STATEMENT: Control,
    Kind.BOOLEAN: BooleanControl,
    Kind.INTEGER: IntegerControl,
    Kind.RANGE: RangeControl,
    Kind.CHOICE: ChoiceControl,
    Kind.RANK_SET: RankSetControl,
    Kind.RANK_ORDER: RankOrderControl,
    Kind.RANK_POINTS: RankPointsControl,
    Kind.RANKING: RankingControl,
}
