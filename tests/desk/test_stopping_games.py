"""An undone adoption brings back its rival; whatever else would stop a public game asks first."""

import pytest
from django.urls import reverse

from games.models import Claim, Game, Parameter, Variant
from sources.records.history import Decision, Proposal
from sources.records.roles import Author
from tests.api.calling import Caller
from tests.desk.building import adopted, change, press, send
from tests.desk.deciding import decide
from tests.desk.test_concurrent_edits import admin_page
from tests.desk.test_publishing import submit
from tests.editing import add, edit, rival, stored
from tests.reading import form_of, post, text_of

pytestmark = pytest.mark.django_db

BONUS = "manilha-macao-trick-bonus"
STOPPED = "Manilha in Macao could no longer be played."


def plays(client):
    return post(client, "manilha-macao", "play", {}).status_code == 200


def adopted_bonus():
    return adopted(stored(Variant, "manilha-macao"), "trick-bonus")


def adopt_a_rival(**values):
    return edit(Claim, add(Claim, **rival(**values)).key, adopted=True)


def desk_page(record):
    return f"/desk/records/{record.label()}/{record.key}/"


def withdraw(client, record):
    return submit(client, desk_page(record), action="withdraw")


def remove(client, claim):
    return press(client, "desk-claim-remove", claim)


def restore_first_version(client, record):
    return submit(client, f"{desk_page(record)}restore/1/")


def untick_in_admin(client, claim):
    fields = form_of(client.get(admin_page(claim)))
    del fields["adopted"]
    return client.post(admin_page(claim), fields)


def delete_in_admin(client, claim):
    return client.post(admin_page(claim).replace("/change/", "/delete/"), {"post": "yes"})


@pytest.mark.parametrize(
    "undo", [restore_first_version, withdraw, remove, untick_in_admin, delete_in_admin]
)
def test_undoing_an_adoption_brings_back_the_claim_that_it_displaced(as_editor, client, undo):
    claim = adopt_a_rival()
    edit(Claim, claim.key, slug="renamed")
    undo(as_editor, stored(Claim, claim.key))
    assert adopted_bonus().key == BONUS
    assert plays(client)


def test_a_curators_undoing_brings_it_back_when_it_is_accepted(as_curator, as_editor):
    claim = adopt_a_rival()
    restore_first_version(as_curator, claim)
    assert adopted_bonus() == claim
    assert "The claim that it displaced is adopted again" in text_of(decide(as_editor, "accept"))
    assert adopted_bonus().key == BONUS


@pytest.mark.slow
def test_adoptions_are_undone_one_by_one_and_each_only_once(as_editor):
    first, second = adopt_a_rival(value=2), adopt_a_rival(value=3)
    edit(Claim, first.key, adopted=True)
    untick_in_admin(as_editor, first)
    assert adopted_bonus() == second
    assert STOPPED in text_of(untick_in_admin(as_editor, second))


def test_a_displaced_claim_that_was_withdrawn_since_is_not_brought_back(as_editor):
    claim = adopt_a_rival()
    edit(Claim, BONUS, status="withdrawn")
    assert STOPPED in text_of(withdraw(as_editor, claim))


def adopt_words_only(client):
    return press(client, "desk-claim-adopt", add(Claim, **rival(value=None)))


def adopt_words_only_in_admin(client):
    chosen = {"action": "adopt", "_selected_action": add(Claim, **rival(value=None)).pk}
    return client.post("/admin/games/claim/", chosen)


def restore_words_only(client):
    claim = edit(Claim, add(Claim, **rival(value=None, adopted=True)).key, value=2)
    return restore_first_version(client, claim)


def delete_the_only_answer(client):
    edit(Claim, BONUS, adopted=False)
    return delete_in_admin(client, adopt_a_rival())


def deal_more_than_the_pack(client):
    claim = adopted(stored(Variant, "manilha-macao"), "hand-size")
    return change(client, claim, answer="13", statement="Thirteen\r\neach.", still_holds="on")


def drop_the_engine(client):
    return send(client, reverse("desk-variant-details", args=["manilha-macao"]), engine="")


ROADS = {
    "record page": lambda client: withdraw(client, stored(Claim, BONUS)),
    "remove button": lambda client: remove(client, stored(Claim, BONUS)),
    "adopt button": adopt_words_only,
    "claim form": deal_more_than_the_pack,
    "restore": restore_words_only,
    "engine": drop_the_engine,
    "parameter": lambda client: withdraw(client, stored(Parameter, "trick-bonus")),
    "game": lambda client: withdraw(client, stored(Game, "manilha")),
    "admin form": lambda client: untick_in_admin(client, stored(Claim, BONUS)),
    "admin action": adopt_words_only_in_admin,
    "admin deletion": delete_the_only_answer,
}


@pytest.mark.parametrize("road", ROADS)
@pytest.mark.slow
def test_a_change_that_would_stop_a_game_is_made_only_once_confirmed(as_editor, client, road):
    asked = ROADS[road](as_editor)
    assert plays(client)
    assert (asked.status_code, "Manilha in Macao" in text_of(asked)) == (409, True)
    assert "notice success" not in asked.text + as_editor.get("/desk/").text
    assert send(as_editor, asked).status_code == 302
    assert not plays(client)


def test_the_editor_who_accepts_a_proposal_is_asked_and_its_author_is_not(
    as_editor, curator, client
):
    edit(Claim, BONUS, Author.of(curator), status="withdrawn")
    asked = decide(as_editor, "accept")
    assert STOPPED in text_of(asked)
    assert Proposal.objects.get().decision == Decision.OPEN
    send(as_editor, asked)
    assert (Proposal.objects.get().decision, plays(client)) == (Decision.ACCEPTED, False)


def test_a_confirmation_covers_only_the_games_that_were_named(as_editor, client):
    edit(Variant, "manilha-macao", status="draft")
    asked = withdraw(as_editor, stored(Parameter, "trick-bonus"))
    edit(Variant, "manilha-macao", status="published")
    assert STOPPED in text_of(send(as_editor, asked))
    assert plays(client)


def test_withdrawing_the_variant_itself_or_changing_a_stopped_one_does_not_ask(as_editor):
    edit(Claim, BONUS, status="withdrawn")
    assert "It is withdrawn." in text_of(withdraw(as_editor, stored(Claim, "manilha-macao-lead")))
    assert "It is withdrawn." in text_of(withdraw(as_editor, stored(Variant, "solo-macao")))


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", f"claims/{BONUS}/", {"status": "withdrawn"}),
        ("PATCH", "variants/manilha-macao/", {"engine": None}),
        ("POST", "claims/", rival(value=None, adopted=True)),
        ("DELETE", "claims/alone/", None),
    ],
)
def test_the_api_stops_a_game_only_with_confirm(editor, client, method, path, body):
    if method == "DELETE":
        edit(Claim, BONUS, adopted=False)
        adopt_a_rival(slug="alone")
    caller = Caller(editor)
    refused = caller.send(method, path, body, etag="*")
    assert (refused.status_code, refused.json()["stops"]) == (409, ["manilha-macao"])
    assert plays(client)
    assert caller.send(method, f"{path}?confirm=true", body, etag="*").status_code < 300
    assert not plays(client)


def test_the_api_undoes_an_adoption_as_the_desk_does(editor):
    Caller(editor).patch(f"claims/{adopt_a_rival().slug}/", adopted=False)
    assert adopted_bonus().key == BONUS


def test_a_change_made_by_code_is_neither_held_up_nor_added_to(client):
    edit(Claim, adopt_a_rival().key, status="withdrawn")
    assert not stored(Claim, BONUS).adopted
    assert not plays(client)
