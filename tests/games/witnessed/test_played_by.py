"""Who played a witnessed game."""

import pytest

from games.models import WitnessedGame
from sources.models import Passage, Proposal
from tests.editing import edit
from tests.fieldwork.making import informant, interview, is_public, passage
from tests.games.witnessed.noting import witnessed
from tests.games.witnessed.test_desk import NEW, TYPED, editing
from tests.reading import form_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def people():
    """One shown by a pseudonym, one withheld, and one who allows nothing."""
    shown = informant("Ana Trial", "words", consent="pseudonym", pseudonym="Player A")
    return shown, informant("Bela Trial", "words"), informant("Carla Trial")


@pytest.fixture
def source(people):
    return interview(*people)


def enter(client, source, *players, **typed):
    page = client.get(NEW, {"source": source.key, "variant": "manilha-macao"})
    ticks = {"speakers": [each.key for each in players], "do": "publish"}
    return client.post(NEW, form_of(page) | TYPED | ticks | typed)


def speakers(game):
    return set(Passage.objects.get(pk=game.passage_id).speakers.all())


@pytest.mark.slow
def test_a_game_needs_its_players_consent_and_lists_the_public_ones(
    as_editor, client, people, source
):
    shown, withheld, _ = people
    enter(as_editor, source, shown, withheld)
    game = WitnessedGame.objects.get()
    assert speakers(game) == {shown, withheld}
    for address in (game.get_absolute_url(), "/witnessed-games/"):
        page = text_of(client.get(address))
        assert ("Player A" in page, "Withheld" in page, "Trial" in page) == (True, False, False)
    assert client.get(f"/api/v1{game.get_absolute_url()}").json()["played_by"] == [shown.slug]
    assert client.get("/api/v1/witnessed-games/").json()["results"][0]["played_by"] == [shown.slug]


@pytest.mark.slow
def test_with_nobody_ticked_it_needs_everyones_consent(as_editor, source):
    enter(as_editor, source)
    assert not is_public(WitnessedGame.objects.get())


@pytest.mark.slow
def test_someone_who_took_no_part_cannot_be_ticked(as_editor, source):
    refused = enter(as_editor, source, informant("Dora Trial", "words"))
    assert "did not take part in this source" in text_of(refused)


@pytest.mark.slow
def test_the_players_of_a_stored_game_are_shown_ticked_and_can_be_changed(
    as_editor, people, source
):
    game = witnessed(passage=passage(source, people[2]).key)
    form = form_of(as_editor.get(editing(game)))
    assert form["speakers"] == people[2].key
    as_editor.post(editing(game), form | {"speakers": people[0].key, "do": "save"})
    assert (speakers(game), is_public(game)) == ({people[0]}, True)


@pytest.mark.slow
def test_a_player_added_meanwhile_stays(as_editor, people, source):
    game = witnessed(passage=passage(source, people[0]).key)
    form = form_of(as_editor.get(editing(game)))
    edit(Passage, game.passage.key, speakers=[people[0].key, people[2].key])
    as_editor.post(editing(game), form | {"speakers": people[1].key, "do": "save"})
    assert speakers(game) == {people[1], people[2]}


@pytest.mark.slow
def test_a_reused_passage_keeps_the_speakers_that_the_form_did_not_show(as_editor, people, source):
    enter(as_editor, source, people[0], way="reuse", passage=passage(source, people[2]).key)
    game = WitnessedGame.objects.get()
    assert (speakers(game), is_public(game)) == ({people[0], people[2]}, False)


@pytest.mark.slow
def test_a_curators_change_of_players_waits_for_an_editor(as_curator, people, source):
    game = witnessed(passage=passage(source).key)
    form = form_of(as_curator.get(editing(game))) | {"speakers": people[0].key, "do": "save"}
    assert "kept as a proposal" in text_of(as_curator.post(editing(game), form, follow=True))
    assert (speakers(game), Proposal.objects.get().values) == (set(), {"speakers": [people[0].key]})
