"""Each row of a table is a claim, with rivals and safeguards of its own."""

import pytest
from django.urls import reverse

from games.models import Claim
from tests.desk.building import adopted, answer, bench, change, form_in, press, send, start
from tests.desk.inventing import HEARTS, TYPED_HEARTS, claim, elevens, points, rulebook
from tests.editing import edit
from tests.reading import text_of

pytestmark = pytest.mark.django_db

TABLE = "capture-points"
SWEEP = {"name": "sweep", "for": "sweep", "points": 2, "reckoned": "counted"}
TYPED_SWEEP = {f"{column}__answer": value for column, value in SWEEP.items()}
CITED = {"basis": "attested", "rationale": "", "citations": [{"passage": "amaro-manilha-deal"}]}


def new_row(variant, query=""):
    return reverse("desk-claim-new", args=[variant.key, TABLE]) + query


@pytest.mark.slow
def test_rows_are_added_rivalled_adopted_set_aside_and_removed_one_by_one(as_curator):
    variant = elevens()
    hearts = adopted(variant, TABLE)
    answer(as_curator, variant, TABLE, **TYPED_SWEEP | {"name__answer": "Clean Sweep"})
    sweep = Claim.objects.latest("pk")
    send(as_curator, new_row(variant, f"?rival-of={hearts.key}"), points__answer="3")
    rival = Claim.objects.latest("pk")
    assert rival.value == HEARTS | {"points": 3}
    assert points(variant) == {"hearts": 1, "clean-sweep": 2}
    press(as_curator, "desk-claim-adopt", rival)
    assert points(variant) == {"hearts": 3, "clean-sweep": 2}
    press(as_curator, "desk-claim-remove", rival)
    assert points(variant) == {"hearts": 1, "clean-sweep": 2}
    press(as_curator, "desk-claim-set-aside", sweep)
    assert points(variant) == {"hearts": 1}
    assert "Set aside. " in bench(as_curator, variant)


@pytest.mark.slow
def test_a_row_that_takes_the_name_of_another_says_that_it_displaces_it(as_curator):
    variant = elevens()
    answer(as_curator, variant, TABLE, **TYPED_SWEEP | {"name__answer": "hearts"})
    assert "It takes the place of: Made up." in bench(as_curator, variant)
    change(as_curator, adopted(variant, TABLE), name__answer="sweep")
    assert points(variant) == {"hearts": 1, "sweep": 2}


@pytest.mark.slow
def test_a_column_says_when_it_applies_and_is_needed_only_then(as_curator):
    variant = elevens(without=[TABLE])
    page = answer(as_curator, variant, TABLE, **TYPED_HEARTS | {"suit__answer": ""})
    assert "“Suit” needs an answer." in text_of(page)
    assert "Suit. Only if “Among” is “one suit”." in text_of(page)
    assert "Among. Only if “What scores” is not “clearing the table”." in text_of(page)
    page = send(as_curator, page, suit__answer="H", points__answer="999")
    assert "“Points” is played from 1 to 200, not at 999." in text_of(page)
    send(as_curator, page, **TYPED_SWEEP)
    assert adopted(variant, TABLE).value == SWEEP
    assert "“Suit” does not apply here, and is left out." in bench(as_curator, variant)


@pytest.mark.slow
def test_a_row_is_borrowed_whole_and_a_copy_has_every_row(as_curator):
    lender = elevens("published")
    lent = claim(lender, TABLE, SWEEP, **CITED)
    variant = elevens()
    answer(as_curator, variant, TABLE, basis="borrowed", borrowed_from=lent.key)
    assert (points(variant), Claim.objects.latest("pk").borrowed_from) == (points(lender), lent)
    copy = start(as_curator, f"from={lender.slug}")
    assert (points(copy), copy.convention) == ({"hearts": 1, "sweep": 2}, lender.convention)


@pytest.mark.slow
def test_a_new_row_that_would_stop_a_game_is_confirmed_first(as_editor):
    variant = elevens("published")
    asked = answer(as_editor, variant, TABLE, in_words="on", statement="The loser sings.")
    assert (asked.status_code, "Elevens could no longer be played" in text_of(asked)) == (409, True)
    assert rulebook(variant).readiness.is_playable


@pytest.mark.slow
def test_a_row_in_words_is_replaced_or_left_out_by_a_stand_in(as_curator):
    variant = elevens()
    first, second = (claim(variant, TABLE, None, statement=s) for s in ("One sings.", "One pays."))
    assert bench(as_curator, variant).count("Adopt a stand-in") == 2
    send(as_curator, new_row(variant, f"?stands-in-for={first.key}"), in_words="on")
    assert not rulebook(variant).readiness.is_playable
    hearts_again = TYPED_HEARTS | {"name__answer": "more"}
    send(as_curator, new_row(variant, f"?stands-in-for={second.key}"), **hearts_again)
    assert {each.stands_in_for for each in rulebook(variant).departures} == {first, second}
    assert rulebook(variant).readiness.is_playable
    assert points(variant) == {"hearts": 1, "more": 1}
    edit(Claim, second.key, adopted=True)
    assert points(variant) == {"hearts": 1}


@pytest.mark.slow
def test_a_table_is_asked_for_rows_until_there_are_no_more(as_curator):
    variant = elevens(without=[TABLE])
    page = as_curator.get(reverse("desk-variant-next", args=[variant.key]), follow=True)
    address = new_row(variant, "?then=next")
    assert page.wsgi_request.get_full_path() == address
    assert send(as_curator, page, **TYPED_HEARTS).url == address
    again = as_curator.get(address)
    assert (form_in(again)["adopted"], "No more rows" in text_of(again)) == (["on"], True)
