"""Controls for one choice, word or number, or a few numbers."""

import re

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import slugify

from games.desk.forms.controls.base import Control, Fields, FormData, number_field, select_field


class ChoiceControl(Control):
    def fields(self) -> Fields:
        if self.label:
            # A part may have to be emptied again, which radio buttons cannot be.
            return {"answer": select_field(self.label, self.choices())}
        radios = forms.ChoiceField(choices=self.choices(), required=False, widget=forms.RadioSelect)
        return {"answer": radios}


class BooleanControl(ChoiceControl):
    """Its options are `yes` and `no`, each with words that stand alone."""

    def to_initial(self, value: bool) -> FormData:
        return {"answer": "yes" if value else "no"}

    def to_value(self, data: FormData) -> bool | None:
        return {"yes": True, "no": False}.get(data["answer"])


class CheckboxControl(Control):
    """For a column that is true or false, and has only its label to word it."""

    def fields(self) -> Fields:
        return {"answer": forms.BooleanField(label=self.label, required=False)}

    def to_value(self, data: FormData) -> bool:
        return bool(data["answer"])


class TextControl(Control):
    def fields(self) -> Fields:
        return {"answer": forms.CharField(label=self.label, required=False)}


class NameControl(TextControl):
    def to_value(self, data: FormData) -> str | None:
        """Text that leaves no slug is passed on, to be refused with the reason."""
        typed: str = data["answer"]
        return slugify(typed.replace("_", " ")) or typed or None


class IntegerControl(Control):
    def fields(self) -> Fields:
        return {"answer": number_field(self.label or "Number")}


class NumbersControl(Control):
    hint = "Give the numbers in order, as in “1, 2, 4”."

    def fields(self) -> Fields:
        return {"answer": forms.CharField(label=self.label or "Numbers", required=False)}

    def to_initial(self, value: int | list[int]) -> FormData:
        return {"answer": ", ".join(map(str, value if isinstance(value, list) else [value]))}

    def to_value(self, data: FormData) -> list[int] | None:
        words = data["answer"].replace(",", " ").split()
        if odd := next((word for word in words if not re.fullmatch("-?[0-9]{1,7}", word)), None):
            raise ValidationError(f"“{odd}” is not a whole number of at most a million.")
        return [int(word) for word in words] or None


class PacketsControl(NumbersControl):
    hint = "Give the cards for each time round, as in “3, 2”. The last number is repeated."


class RangeControl(Control):
    style = "range"
    hint = "For one exact number, give only the fewest."

    def fields(self) -> Fields:
        return {
            "fewest": number_field("Fewest"),
            "most": number_field("Most"),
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
