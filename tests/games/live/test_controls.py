import pytest

from tests.games.live.visiting import held, open_table, play_on, position, press, record_of
from tests.games.tables.pages import prompt_of
from tests.reading import links_of, text_of

pytestmark = pytest.mark.django_db

MACAO = "manilha-macao"


def test_undo_takes_back_one_s_own_move_with_the_bots_replies(client):
    before = play_on(client, open_table(client, MACAO, seat=1), 2)
    undone = press(client, play_on(client, before, 1), do="undo")
    assert (position(undone), record_of(undone)) == (position(before), record_of(before))


def test_undo_with_no_move_of_one_s_own_changes_nothing(client):
    page = open_table(client, MACAO, seat=2)
    assert record_of(press(client, page, do="undo")) == record_of(page)


def test_stepping_back_and_forth_loses_no_move_and_lets_no_bot_play(client):
    first = open_table(client, MACAO)
    last = play_on(client, first, 3)
    back = press(client, press(client, last, do="back"), do="back")
    assert int(held(back)["at"]) == len(record_of(last)["moves"]) - 2
    assert record_of(back) == record_of(last)
    assert position(press(client, press(client, back, do="step"), do="step")) == position(last)
    start = press(client, back, do="start")
    assert position(start) == position(first)
    assert position(press(client, start, do="end")) == position(last)


def test_a_move_made_after_stepping_back_replaces_what_followed(client):
    start = press(client, play_on(client, open_table(client, MACAO, seat="all"), 5), do="start")
    other = start.context["reply"]["legal"][-1]
    assert record_of(press(client, start, move=other))["moves"] == [other]


def test_a_visitor_cannot_move_for_a_bot_or_learn_its_cards_by_trying(client):
    at_the_bots_turn = press(client, open_table(client, MACAO, seat=1), do="start")
    for card in ("KH", "AS"):
        assert prompt_of(press(client, at_the_bots_turn, move=card)) == "It is not your turn."


@pytest.mark.slow
def test_watching_goes_a_move_at_a_time_and_plays_on_until_paused(client):
    page = open_table(client, MACAO, seat="watch")
    assert record_of(page)["moves"] == []
    page = press(client, page, do="step")
    assert (len(record_of(page)["moves"]), "Refresh" in page.headers) == (1, False)
    page = press(client, page, do="play")
    page = client.get(page.headers["Refresh"].partition("url=")[2])
    assert len(record_of(page)["moves"]) == 3
    page = press(client, page, do="pause")
    assert (len(record_of(page)["moves"]), "Refresh" in page.headers) == (3, False)


def test_a_hint_names_a_legal_move_and_does_not_make_it(client):
    page = open_table(client, "chabut-31", seat=1)
    hinted = press(client, page, do="hint")
    assert hinted.context["hint"] in page.context["reply"]["legal"]
    assert "The search bot would choose" in prompt_of(hinted)
    assert record_of(hinted) == record_of(page)


def test_a_refusal_on_an_editorial_rule_says_that_no_source_gives_it(client):
    page = press(client, open_table(client, "daun-tiga-perak", seat=1), move="podul 99")
    assert "No source says so of this variant" in prompt_of(page)


def test_an_event_links_to_its_claim_with_its_citation_or_its_being_a_guess(client):
    log = text_of(open_table(client, MACAO))
    assert "first lead Amaro, §3, para. 13" in log
    assert "direction of play (editorial)" in log


@pytest.mark.parametrize(
    ("variant", "names"),
    [
        (MACAO, {"diamonds": "quadrados", "ace": "Ás"}),
        ("manilha-macao-asilo", {"clubs": "flores"}),
        ("daun-tiga-perak", {"hearts": "lĕkoh", "king": "raja", "queen": "bandahara"}),
        ("trup-malaya", {"spades": "payong", "queen": "bibi"}),
        ("manila-malacca", {"jack": "cabalo"}),
    ],
)
def test_the_place_s_own_names_are_offered(client, variant, names):
    offered = open_table(client, variant).context["local_names"]
    assert names.items() <= {word: name.name for word, name in offered.items()}.items()


def test_a_name_of_one_card_alone_is_not_given_to_its_whole_rank(client):
    assert open_table(client, "hombre-iberia").context["local_names"].keys() == {"king"}


def test_local_names_stay_on_from_move_to_move_and_link_to_their_records(client):
    page = press(client, open_table(client, MACAO), do="words")
    page = press(client, page, move="KH")
    assert "Seat 0 plays the king of corações vermelhos." in text_of(page)
    assert 'aria-label="nine of quadrados"' in page.text
    assert "/suit-names/quadrados/" in links_of(page)
    assert "quadrados" not in press(client, page, do="words").text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"at": "-1"}, "at must be a number"),
        ({"do": "cheat"}, "cannot do"),
        ({"bots": "clever"}, "bots must be"),
        ({"demonstration": "none"}, "no demonstration"),
    ],
)
def test_a_bad_control_is_refused_with_its_cause(client, fields, cause):
    page = press(client, open_table(client, MACAO), **fields)
    assert page.status_code == 400
    assert cause in text_of(page)
