import json

import pytest
from django import forms
from django.core.exceptions import ValidationError
from django.utils.datastructures import MultiValueDict

from games.desk.forms.value_fields import CONTROLS
from games.models import Claim, Kind, Parameter
from tests.desk.building import untouched

pytestmark = pytest.mark.django_db


def form_for(control, **arguments):
    form = forms.Form(**arguments)
    form.fields = control.fields()
    return form


def read(control, sent):
    form = form_for(control, data=sent)
    assert form.is_valid()
    return control.to_value(form.cleaned_data)


def control_of(slug, present=None):
    parameter = Parameter.objects.get(slug=slug)
    return CONTROLS[parameter.kind](parameter, None, present)


def test_every_shipped_value_comes_back_from_its_control_unchanged():
    claims = Claim.objects.prefetch_related("parameter__choices")
    distinct = {(c.parameter, json.dumps(c.value)) for c in claims if c.value is not None}
    assert {parameter.kind for parameter, _ in distinct} == set(Kind) - {Kind.STATEMENT}
    for parameter, stored in distinct:
        value = json.loads(stored)
        control = CONTROLS[parameter.kind](parameter, None, value)
        shown = "".join(map(str, form_for(control, initial=control.to_initial(value))))
        back = parameter.read(read(control, MultiValueDict(untouched(shown))))
        assert json.dumps(back, sort_keys=True) == json.dumps(value, sort_keys=True)


@pytest.mark.parametrize(
    ("slug", "sent", "value"),
    [
        ("must-cover", {"answer": "no"}, False),
        ("trick-bonus", {"answer": "0"}, 0),
        ("players", {"fewest": "3"}, 3),
        ("players", {"fewest": "2", "most": "5"}, [2, 5]),
        ("players", {"fewest": "2", "unlimited": "on"}, [2, None]),
        ("removed-ranks", {}, []),
        ("top-ranks", {"place_1": "7", "place_4": "A"}, ["7", "A"]),
        ("card-points", {"points_T": "10", "points_2": "0"}, {"T": 10, "2": 0}),
        (
            "hand-ranking",
            {"tier_pips": "9", "tier_three-aces": "2", "tier_three-tens": "2"},
            [["three-aces", "three-tens"], ["pips"]],
        ),
    ],
)
def test_a_control_reads_what_is_typed(slug, sent, value):
    assert read(control_of(slug), sent) == value


@pytest.mark.parametrize(
    "slug", ["must-cover", "lead", "players", "top-ranks", "card-points", "hand-ranking"]
)
def test_an_empty_control_is_no_answer(slug):
    assert read(control_of(slug), {}) is None


def test_equal_hands_keep_their_order_so_that_the_value_is_not_taken_to_have_changed():
    value = [["three-tens", "three-aces"], ["pips"]]
    control = control_of("hand-ranking", value)
    assert read(control, control.to_initial(value)) == value


@pytest.mark.parametrize(
    ("slug", "sent", "cause"),
    [
        ("players", {"most": "4"}, "Give the fewest"),
        ("players", {"fewest": "5", "most": "4"}, "The most, 4, is less than the fewest, 5"),
        ("players", {"fewest": "2", "most": "4", "unlimited": "on"}, "not both"),
        ("top-ranks", {"place_1": "Q", "place_2": "Q"}, "The queen has more than one place"),
    ],
)
def test_a_muddle_is_refused_by_name(slug, sent, cause):
    with pytest.raises(ValidationError, match=cause):
        read(control_of(slug), sent)
