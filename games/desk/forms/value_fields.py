"""For each kind of parameter, the form fields that hold its value."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import ValidationError

from games.engine.cards import RANKS
from games.engine.notation import RANK_NAMES
from games.engine.parameters import Declared
from games.engine.values import LARGEST_NUMBER
from games.models import Kind, Parameter

Fields = dict[str, forms.Field]
Filled = Mapping[str, Any]
RANK_LABELS = {rank: RANK_NAMES[rank].capitalize() for rank in RANKS}


class Control:
    """A statement alone has no fields. `value` gives `None` for a control that is left empty."""

    hint = ""

    def __init__(self, parameter: Parameter, declared: Declared | None, present: Any) -> None:
        self.labels = {choice.value: choice.label for choice in parameter.choices.all()}
        self.declared, self.present = declared, present

    def fields(self) -> Fields:
        return {}

    def filled(self, value: Any) -> Filled:
        return {"answer": value}

    def value(self, filled: Filled) -> Any:
        return filled.get("answer")


def _number(label: str, least: int = -LARGEST_NUMBER) -> forms.Field:
    return forms.IntegerField(
        label=label, required=False, min_value=least, max_value=LARGEST_NUMBER
    )


class OneOf(Control):
    def options(self) -> list[tuple[str, str, Any]]:
        """What each sends, its label, and its value."""
        return [(value, label, value) for value, label in self.labels.items()]

    def fields(self) -> Fields:
        choices = [(sent, self._label(label, value)) for sent, label, value in self.options()]
        answer = forms.ChoiceField(choices=choices, required=False, widget=forms.RadioSelect)
        return {"answer": answer}

    def _label(self, label: str, value: Any) -> str:
        label = label[:1].upper() + label[1:]
        is_refused = self.declared and not self.declared.plays(value)
        return f"{label} (the engine cannot play this)" if is_refused else label

    def filled(self, value: Any) -> Filled:
        return {"answer": next(sent for sent, _, each in self.options() if each == value)}

    def value(self, filled: Filled) -> Any:
        return next((each for sent, _, each in self.options() if sent == filled["answer"]), None)


class YesOrNo(OneOf):
    def options(self) -> list[tuple[str, str, Any]]:
        return [("yes", "yes", True), ("no", "no", False)]


class Number(Control):
    def fields(self) -> Fields:
        return {"answer": _number("Number")}


class Range(Control):
    hint = "For one exact number, give only the fewest."

    def fields(self) -> Fields:
        return {
            "fewest": _number("Fewest"),
            "most": _number("Most"),
            "unlimited": forms.BooleanField(label="Or as many as the pack serves", required=False),
        }

    def filled(self, value: Any) -> Filled:
        if not isinstance(value, list):
            return {"fewest": value}
        return {"fewest": value[0], "most": value[1], "unlimited": value[1] is None}

    def value(self, filled: Filled) -> Any:
        fewest, most, unlimited = filled["fewest"], filled["most"], filled["unlimited"]
        if most is None and not unlimited:
            return fewest
        if fewest is None:
            raise ValidationError("Give the fewest too.")
        if most is not None and unlimited:
            raise ValidationError("Give the most, or tick “as many as the pack serves”; not both.")
        if most is not None and most < fewest:
            raise ValidationError(f"The most, {most}, is less than the fewest, {fewest}.")
        return [fewest, most]


class RankSet(Control):
    hint = "Tick each rank. With none ticked, the answer is “none”."

    def fields(self) -> Fields:
        ranks = forms.MultipleChoiceField(
            choices=RANK_LABELS, required=False, widget=forms.CheckboxSelectMultiple
        )
        return {"answer": ranks}


class RankOrder(Control):
    hint = "Choose from the highest down, and leave the other places empty."
    places = tuple(f"place_{place}" for place in range(1, len(RANKS) + 1))

    def fields(self) -> Fields:
        choices = {"": "—", **RANK_LABELS}
        return {
            name: forms.ChoiceField(label=ordinal(place), choices=choices, required=False)
            for place, name in enumerate(self.places, 1)
        }

    def filled(self, value: Any) -> Filled:
        return dict(zip(self.places, value, strict=False))

    def value(self, filled: Filled) -> Any:
        ranks = [filled[name] for name in self.places if filled[name]]
        if twice := next((rank for rank in ranks if ranks.count(rank) > 1), None):
            raise ValidationError(f"The {RANK_NAMES[twice]} has more than one place.")
        return ranks if ranks or self.present == [] else None


class RankPoints(Control):
    hint = "Leave empty the ranks that count nothing."

    def fields(self) -> Fields:
        return {f"points_{rank}": _number(label) for rank, label in RANK_LABELS.items()}

    def filled(self, value: Any) -> Filled:
        return {f"points_{rank}": points for rank, points in value.items()}

    def value(self, filled: Filled) -> Any:
        points = {rank: n for rank in RANKS if (n := filled[f"points_{rank}"]) is not None}
        return points if points or self.present == {} else None


class Ranking(Control):
    hint = "Number them from 1, the best. Give equals one number; leave empty what has no place."

    def fields(self) -> Fields:
        return {
            f"tier_{value}": _number(label[:1].upper() + label[1:], least=1)
            for value, label in self.labels.items()
        }

    def filled(self, value: Any) -> Filled:
        return {f"tier_{each}": place for place, tier in enumerate(value, 1) for each in tier}

    def value(self, filled: Filled) -> Any:
        # The order among equals means nothing, but another order would count as another value.
        known = dict.fromkeys(
            [*(each for tier in self.present or () for each in tier), *self.labels]
        )
        places = {each: place for each in known if (place := filled.get(f"tier_{each}"))}
        tiers = [[e for e in places if places[e] == n] for n in sorted(set(places.values()))]
        return tiers if tiers or self.present == [] else None


CONTROLS: dict[str, type[Control]] = {
    Kind.STATEMENT: Control,
    Kind.BOOLEAN: YesOrNo,
    Kind.INTEGER: Number,
    Kind.RANGE: Range,
    Kind.CHOICE: OneOf,
    Kind.RANK_SET: RankSet,
    Kind.RANK_ORDER: RankOrder,
    Kind.RANK_POINTS: RankPoints,
    Kind.RANKING: Ranking,
}
