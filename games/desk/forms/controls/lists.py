"""Controls for sets, orders and points, whether of ranks, cards or choices."""

from collections.abc import Sized
from typing import Any

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.exceptions import ValidationError

from games.desk.forms.controls.base import Control, Fields, FormData, number_field, select_field

FEWEST_PLACES = 16
SPARE_PLACES = 4


class SetControl(Control):
    hint = "Tick all that apply. With none ticked, the answer is “none”."

    def fields(self) -> Fields:
        boxes = forms.MultipleChoiceField(
            choices=self.choices(), required=False, widget=forms.CheckboxSelectMultiple
        )
        return {"answer": boxes}

    def to_value(self, data: FormData) -> list[str]:
        return list(data["answer"])


class RankSetControl(SetControl):
    style = "rank-set"


class CardSetControl(SetControl):
    style = "card-set"


class ListingControl(Control):
    """It has a field for each item, and a box that tells an empty answer from none given."""

    def item_fields(self) -> Fields:
        raise NotImplementedError

    def items_to_initial(self, value: Any) -> FormData:
        raise NotImplementedError

    def items_to_value(self, data: FormData) -> Sized:
        raise NotImplementedError

    def fields(self) -> Fields:
        return self.item_fields() | {"none": forms.BooleanField(label="None", required=False)}

    def to_initial(self, value: Any) -> FormData:
        return self.items_to_initial(value) if value else {"none": True}

    def to_value(self, data: FormData) -> object:
        value, is_none = self.items_to_value(data), data.get("none")
        if value and is_none:
            raise ValidationError("You gave an answer, but “None” is ticked.")
        return value if value or is_none else None


class OrderControl(ListingControl):
    style = "order"
    hint = "Choose from the first or highest down, and leave the other places empty."

    def _places(self) -> list[str]:
        number = min(len(self.options), max(FEWEST_PLACES, len(self.present or ()) + SPARE_PLACES))
        return [f"place_{place}" for place in range(1, number + 1)]

    def item_fields(self) -> Fields:
        choices, places = self.choices(), enumerate(self._places(), 1)
        return {name: select_field(str(ordinal(place)), choices) for place, name in places}

    def items_to_initial(self, value: list[str]) -> FormData:
        return dict(zip(self._places(), value, strict=False))

    def items_to_value(self, data: FormData) -> list[str]:
        items = [data[name] for name in self._places() if data[name]]
        if twice := next((item for item in items if items.count(item) > 1), None):
            raise ValidationError(f"“{self.choices()[twice]}” has more than one place.")
        return items


class RankOrderControl(OrderControl):
    style = "rank-grid"


class CardOrderControl(OrderControl):
    style = "card-order"


class RankPointsControl(ListingControl):
    style = "rank-grid"
    hint = "Leave empty those that count nothing."

    def item_fields(self) -> Fields:
        return {f"points_{item}": number_field(label) for item, label in self.choices().items()}

    def items_to_initial(self, value: dict[str, int]) -> FormData:
        return {f"points_{item}": points for item, points in value.items()}

    def items_to_value(self, data: FormData) -> dict[str, int]:
        return {item: n for item in self.options if (n := data[f"points_{item}"]) is not None}


class CardPointsControl(RankPointsControl):
    style = "card-points"


class RankingControl(ListingControl):
    style = "ranking"
    hint = "Number them from 1, the best. Give equals one number; leave empty what has no place."

    def item_fields(self) -> Fields:
        choices = self.choices().items()
        return {f"tier_{value}": number_field(label, min_value=1) for value, label in choices}

    def items_to_initial(self, value: list[list[str]]) -> FormData:
        return {f"tier_{each}": place for place, tier in enumerate(value, 1) for each in tier}

    def items_to_value(self, data: FormData) -> list[list[str]]:
        # The order among equals means nothing, but another order would count as another value.
        known = dict.fromkeys(
            [*(each for tier in self.present or () for each in tier), *self.options]
        )
        places = {each: place for each in known if (place := data.get(f"tier_{each}"))}
        return [[e for e in places if places[e] == n] for n in sorted(set(places.values()))]
