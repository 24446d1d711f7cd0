"""A stand-in is played in place of a source's rule that no engine plays."""

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from games.models import Claim, Variant
from games.rules.outlines import outlines
from games.rules.rulebook import DraftRulebook, Rulebook
from tests.desk.building import bench, change, press, send, start
from tests.editing import add, edit, rival, stored
from tests.reading import text_of

pytestmark = pytest.mark.django_db

CITED = {"basis": "attested", "rationale": "", "citations": [{"passage": "amaro-manilha-deal"}]}


@pytest.fixture
def unplayable():
    return add(Claim, **rival(value=None, statement="It is haggled over.", adopted=True, **CITED))


def macao():
    return Rulebook.of(stored(Variant, "manilha-macao"))


def test_an_adopted_stand_in_opens_the_table_and_is_listed_as_a_departure(unplayable):
    assert (macao().readiness.is_playable, macao().departures) == (False, [])
    stand_in = add(Claim, **rival(stands_in_for=unplayable.key, adopted=True))
    assert (macao().readiness.is_playable, macao().departures) == (True, [stand_in])
    assert macao().departures[0].stands_in_for == unplayable
    assert outlines([stand_in.variant])[0].departures == [stand_in]
    edit(Claim, unplayable.key, adopted=True)
    assert (macao().readiness.is_playable, macao().departures) == (False, [])


def test_a_departure_does_not_show_a_withdrawn_rule(unplayable):
    add(Claim, **rival(stands_in_for=unplayable.key, adopted=True))
    edit(Claim, unplayable.key, status="withdrawn")
    assert [each.stands_in_for for each in macao().departures] == [None]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (CITED, "Only an editorial claim"),
        ({"variant": "manila-malacca"}, "this variant's claim on the same parameter"),
        ({"parameter": "hand-size", "value": 9}, "this variant's claim on the same parameter"),
    ],
)
def test_a_stand_in_is_an_editorial_answer_to_the_same_question(unplayable, values, cause):
    with pytest.raises(ValidationError, match=cause):
        add(Claim, **rival(stands_in_for=unplayable.key, **values))


def test_nothing_stands_in_for_a_stand_in(unplayable):
    stand_in = add(Claim, **rival(stands_in_for=unplayable.key))
    with pytest.raises(ValidationError, match="not another stand-in"):
        add(Claim, **rival(stands_in_for=stand_in.key))


@pytest.mark.slow
def test_the_desk_offers_a_stand_in_and_takes_only_one_that_can_be_played(as_editor, unplayable):
    variant = unplayable.variant
    address = reverse("desk-claim-new", args=[variant.key, "trick-bonus"])
    address += f"?stands-in-for={unplayable.key}"
    assert address in as_editor.get(reverse("desk-variant", args=[variant.key])).text
    page = send(as_editor, address, answer="999999")
    assert "must be an answer that the engine can play" in text_of(page)
    send(as_editor, page, answer="2")
    (stand_in,) = macao().departures
    assert (stand_in.value, stand_in.basis, stand_in.stands_in_for) == (2, "editorial", unplayable)
    assert "The source’s own rule. It is haggled over." in bench(as_editor, variant)
    change(as_editor, stand_in, answer="3")
    assert [(each.value, each.stands_in_for) for each in macao().departures] == [(3, unplayable)]


@pytest.mark.slow
def test_a_copy_keeps_the_departure_and_can_be_discarded(as_curator, unplayable):
    add(Claim, **rival(stands_in_for=unplayable.key, adopted=True))
    copy = start(as_curator)
    (stand_in,) = DraftRulebook.of(copy).departures
    assert stand_in.stands_in_for.borrowed_from == unplayable
    press(as_curator, "desk-variant-discard", copy)
    assert not Variant.objects.filter(pk=copy.pk).exists()
