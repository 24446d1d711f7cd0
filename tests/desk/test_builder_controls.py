import json

import pytest
from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils.datastructures import MultiValueDict

from games.desk.forms.controls.factory import CONTROLS, ControlFactory
from games.engine.core.questions import values
from games.engine.registry import ENGINES, FAMILIES
from games.models import Claim, Kind, Parameter, Variant
from games.rules.rulebook import DraftRulebook
from tests.desk.building import untouched
from tests.editing import add

pytestmark = pytest.mark.django_db

CHOICES = [{"value": name, "label": name} for name in ("pair", "run", "flush")]
WITH_CHOICES = ("choice", "ranking", "choice-set", "choice-order")


def form_for(control, **arguments):
    form = forms.Form(**arguments)
    form.fields = control.fields()
    return form


def shown(control, value=None):
    form = form_for(control, initial={} if value is None else control.to_initial(value))
    return render_to_string("desk/variant/panel.html", {"panel": control.panel(form.__getitem__)})


def read(control, sent):
    form = form_for(control, data=sent)
    assert form.is_valid()
    return control.to_value(form.cleaned_data)


def factory_for(engine):
    return ControlFactory(DraftRulebook(Variant(engine=engine), ()))


def control_of(name, present=None):
    """For a shipped parameter, or for a new one of the kind that is named."""
    if name in Kind.values and name != "pack":
        more = {"choices": CHOICES} if name in WITH_CHOICES else {}
        more |= {"if_true": "It is", "if_false": "It is not"} if name == "boolean" else {}
        name = add(Parameter, name="Trial", question="Which?", kind=name, **more).slug
    return factory_for("fishing").for_parameter(Parameter.objects.get(slug=name), present)


def test_every_kind_of_answer_has_a_control():
    assert {*CONTROLS, values.ROW, values.TABLE} == {*Kind.values, *values.READERS}


@pytest.mark.slow
@pytest.mark.whole_corpus
def test_every_shipped_value_comes_back_from_its_control_unchanged():
    claims = Claim.objects.select_related("variant").prefetch_related("parameter__choices")
    distinct = {
        (c.variant.family or "", c.parameter, json.dumps(c.value, sort_keys=True))
        for c in claims
        if c.value is not None
    }
    assert len(distinct) > 100
    for family, parameter, stored in distinct:
        value = json.loads(stored)
        control = factory_for(family).for_parameter(parameter, value)
        back = parameter.read(read(control, MultiValueDict(untouched(shown(control, value)))))
        assert json.dumps(back, sort_keys=True) == stored


@pytest.mark.parametrize("family", FAMILIES)
def test_every_question_of_a_family_is_put_in_words(family):
    parameters = Parameter.objects.prefetch_related("choices").in_bulk(field_name="slug")
    for question in ENGINES[family].questions.values():
        if question.derived:
            continue
        parameter = parameters[question.name]
        assert parameter.kind != Kind.BOOLEAN or (parameter.if_true and parameter.if_false)
        assert all(column.label for column in question.columns), question.name
        assert factory_for(family).for_parameter(parameter, None).fields()


@pytest.mark.parametrize(
    ("name", "sent", "value"),
    [
        ("boolean", {"answer": "no"}, False),
        ("integer", {"answer": "0"}, 0),
        ("range", {"fewest": "3"}, 3),
        ("range", {"fewest": "2", "most": "5"}, [2, 5]),
        ("range", {"fewest": "2", "unlimited": "on"}, [2, None]),
        ("packets", {"answer": "3, 2"}, [3, 2]),
        ("numbers", {"answer": "1 -2,0"}, [1, -2, 0]),
        ("pack", {"answer": "french"}, "french"),
        ("rank-set", {}, []),
        ("rank-order", {"place_1": "7", "place_4": "A"}, ["7", "A"]),
        ("rank-order", {"none": "on"}, []),
        ("rank-points", {"points_T": "10", "points_2": "0"}, {"T": 10, "2": 0}),
        ("rank-points", {"none": "on"}, {}),
        ("card-set", {"answer": ["QS", "2C"]}, ["QS", "2C"]),
        ("card-order", {"place_1": "JH", "place_2": "JD"}, ["JH", "JD"]),
        ("card-points", {"points_QS": "13"}, {"QS": 13}),
        ("choice-set", {"answer": ["pair", "flush"]}, ["pair", "flush"]),
        ("choice-order", {"place_1": "flush", "place_3": "run"}, ["flush", "run"]),
        (
            "ranking",
            {"tier_pair": "9", "tier_run": "2", "tier_flush": "2"},
            [["run", "flush"], ["pair"]],
        ),
        (
            "hand-size",
            {"answer": "10", "step_2__from": "4", "step_2__answer": "7"},
            {"with-players": {"2": 10, "4": 7}},
        ),
        (
            "removed-ranks",
            {"from": "3", "answer": ["2"], "step_1__from": "10"},
            {"with-players": {"3": ["2"], "10": []}},
        ),
    ],
)
def test_a_control_reads_what_is_typed_and_shows_it_again(name, sent, value):
    assert read(control_of(name), sent) == value
    control = control_of(name, value)
    assert read(control, MultiValueDict(untouched(shown(control, value)))) == value


@pytest.mark.parametrize(
    "name",
    ["boolean", "choice", "range", "packets", "card-order", "ranking", "capture-points"],
)
def test_an_empty_control_is_no_answer(name):
    assert read(control_of(name), {}) is None


def test_equal_hands_keep_their_order_so_that_the_value_is_not_taken_to_have_changed():
    value = [["flush", "run"], ["pair"]]
    control = control_of("ranking", value)
    assert read(control, control.to_initial(value)) == value


@pytest.mark.parametrize(
    ("name", "sent", "cause"),
    [
        ("range", {"most": "4"}, "Give the fewest"),
        ("range", {"fewest": "5", "most": "4"}, "The most, 4, is less than the fewest, 5"),
        ("range", {"fewest": "2", "most": "4", "unlimited": "on"}, "not both"),
        ("rank-order", {"place_1": "Q", "place_2": "Q"}, "“Queen” has more than one place"),
        ("rank-order", {"place_1": "Q", "none": "on"}, "“None” is ticked"),
        ("packets", {"answer": "3, two"}, "“two” is not a whole number"),
        ("hand-size", {"answer": "9", "step_1__answer": "7"}, "from how many players"),
        ("hand-size", {"answer": "9", "step_1__from": "4"}, "Give the answer for 4 players"),
        ("hand-size", {"answer": "9", "step_1__from": "2"}, "two answers for 2 players"),
    ],
)
def test_a_muddle_is_refused_by_name(name, sent, cause):
    with pytest.raises(ValidationError, match=cause):
        read(control_of(name), sent)
