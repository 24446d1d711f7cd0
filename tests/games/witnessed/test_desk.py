"""Entering a witnessed game, and starting a rival claim from it."""

import pytest
from django.urls import reverse

from games.models import Claim, Variant, WitnessedGame
from sources.models import Passage
from sources.records.history import Proposal
from tests.editing import delete, edit
from tests.games.witnessed.noting import UNCOVERED, notes, witnessed
from tests.games.witnessed.test_pages import link_named
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db

NEW = "/desk/witnessed-games/new/"
TYPED = UNCOVERED | {"locator": "f. 2", "summary": "A deal.", "title": "Typed", "moves": "kh 4♥"}


def blank(client, **source):
    return form_of(client.get(NEW, {"source": notes(**source).key, "variant": "manilha-macao"}))


def editing(game):
    return reverse("desk-witnessed-edit", args=[game.key])


def test_a_visitor_is_sent_to_sign_in(client):
    game = witnessed()
    for address in (NEW, editing(game), reverse("desk-witnessed", args=[game.key])):
        assert "/login/" in client.get(address)["Location"]


def test_a_source_and_a_variant_are_found_by_their_words_and_nothing_typed_is_lost(as_curator):
    source = notes()
    asked = {"source_query": "practice no", "variant_query": "ombre engl", "moves": "KH"}
    screen = as_curator.post(NEW, asked).context["screen"]
    assert screen.sources.shown == [source]
    assert [variant.slug for variant in screen.variants.shown] == ["ombre-england"]
    page = as_curator.post(NEW, asked | {"choose_variant": "ombre-england"})
    assert (form_of(page)["players"], form_of(page)["moves"]) == ("3", "KH")
    assert "will be the hombre" in text_of(page)


def test_a_check_shows_what_could_come_next_and_saves_nothing(as_curator):
    form = blank(as_curator) | UNCOVERED | {"moves": "KH", "do": "check"}
    passages = Passage.objects.count()
    assert "Seat 1 is next. The claims allow: 9H." in text_of(as_curator.post(NEW, form))
    assert "Move 2 departs" in text_of(as_curator.post(NEW, form | {"moves": "KH 4H"}))
    assert (WitnessedGame.objects.count(), Passage.objects.count()) == (0, passages)


@pytest.mark.parametrize("wish", ["check", "save"])
def test_each_fault_is_named_and_what_was_typed_is_kept(as_curator, wish):
    form = blank(as_curator) | TYPED | {"hands": "KH 1H", "moves": "KH\nkx", "do": wish}
    page = as_curator.post(NEW, form)
    assert page.status_code == 400
    assert "Line 1 (seat 0), card 2: “1H”" in text_of(page)
    assert "Line 2, move 2: “kx”" in text_of(page)
    assert [form_of(page)[name] for name in TYPED] == [str(form[name]) for name in TYPED]
    assert not Passage.objects.filter(locator="f. 2").exists()


@pytest.mark.slow
def test_an_editor_publishes_it_with_its_drafts_and_a_second_press_adds_nothing(client, as_editor):
    form = blank(as_editor, status="draft") | TYPED | {"do": "publish"}
    assert "Move 2 departs" in text_of(as_editor.post(NEW, form, follow=True))
    assert as_editor.post(NEW, form).status_code == 409
    game = WitnessedGame.objects.get()
    assert (game.moves, game.passage.locator) == ("KH, 4H", "f. 2")
    assert client.get(game.get_absolute_url()).status_code == 200


@pytest.mark.slow
def test_a_curator_s_publication_is_a_proposal_and_the_draft_is_seen_at_the_desk(
    client, as_curator
):
    page = as_curator.post(NEW, blank(as_curator) | TYPED | {"do": "publish"}, follow=True)
    game = WitnessedGame.objects.get(status="draft")
    assert "Move 2 departs" in text_of(page)
    assert Proposal.objects.get(key=game.key).values == {"status": "published"}
    assert client.get(game.get_absolute_url()).status_code == 404


def test_an_untouched_form_changes_nothing_and_a_curator_s_edit_waits(as_curator):
    game = witnessed()
    form = form_of(as_curator.get(editing(game))) | {"do": "save"}
    assert as_curator.post(editing(game), form).status_code == 302
    assert not Proposal.objects.exists()
    as_curator.post(editing(game), form | {"moves": "KH 9H"})
    assert Proposal.objects.get().values == {"moves": "KH, 9H"}
    assert WitnessedGame.objects.get().version == 1


def test_a_conflict_shows_the_other_change_and_keeps_what_was_typed(as_editor):
    game = witnessed()
    form = form_of(as_editor.get(editing(game))) | {"moves": "KH 9H", "do": "save"}
    edit(WitnessedGame, game.key, note="Theirs")
    page = as_editor.post(editing(game), form)
    assert (page.status_code, "Theirs" in text_of(page)) == (409, True)
    as_editor.post(editing(game), form_of(page) | {"do": "save"})
    assert WitnessedGame.objects.get().moves == "KH, 9H"


def test_a_game_deleted_meanwhile_can_be_saved_again_from_its_form(as_editor):
    game = witnessed(status="draft")
    form = form_of(as_editor.get(editing(game))) | {"do": "save"}
    delete(WitnessedGame, game.key)
    page = as_editor.post(editing(game), form)
    assert "removed this while you were working" in text_of(page)
    as_editor.post(editing(game), form_of(page) | {"do": "save"})
    assert WitnessedGame.objects.get().moves == "KH, 4H"


def test_a_draft_variant_is_judged_by_its_drafts_at_the_desk(as_curator):
    game = witnessed(status="draft")
    edit(Variant, "manilha-macao", status="draft")
    said = text_of(as_curator.get(reverse("desk-witnessed", args=[game.key])))
    assert "Move 2 departs" in said
    assert "its drafts were used" in said


@pytest.mark.parametrize(("passage", "status"), [("published", "published"), ("draft", "draft")])
def test_a_rival_claim_comes_filled_in_and_never_publishes_the_passage(as_editor, passage, status):
    game = witnessed()
    edit(Passage, game.passage.key, status=passage)
    page = as_editor.get(reverse("desk-witnessed", args=[game.key]))
    address = link_named(page, "Start a rival claim")
    assert as_editor.post(address, form_of(as_editor.get(address))).status_code == 302
    claim = Claim.objects.get(citations__passage=game.passage)
    assert (claim.variant, claim.parameter.slug, claim.value) == (game.variant, "must-cover", False)
    assert (claim.basis, claim.adopted, claim.status) == ("inferred", False, status)
    assert claim.citations.get().knowledge == "observed"
    assert Passage.objects.get(pk=game.passage.pk).status == passage


def test_the_admin_reads_the_same_notation(as_editor):
    address = f"/admin/games/witnessedgame/{witnessed().pk}/change/"
    form = form_of(as_editor.get(address))
    assert "move 2: “1H”" in text_of(as_editor.post(address, form | {"moves": "KH 1H"}))
    assert as_editor.post(address, form | {"players": "", "turned": "xx"}).status_code == 200
    as_editor.post(address, form | {"moves": "kh 9♥"})
    assert WitnessedGame.objects.get().moves == "KH, 9H"
