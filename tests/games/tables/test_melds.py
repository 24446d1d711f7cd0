"""What the table for games of melds offers beyond the cards."""

import pytest

from tests.games.engine import test_conquian, test_conquim, test_rami
from tests.games.engine.tables import match_of
from tests.games.engine.test_melds import SCATTERED, WITH_A_SET
from tests.games.tables.pages import page_of
from tests.games.test_play_page import offered, submit
from tests.reading import text_of

pytestmark = pytest.mark.django_db


def test_conquim_points_out_the_winning_throw_and_then_shows_the_payments(client):
    match = test_conquim.deal_of(test_conquim.NEEDS_A_TWO, "2D", ["draw"], {"point-stake": 10})
    page = page_of(client, match)
    assert "Throw the six of clubs to win" in text_of(page)
    words = text_of(submit(client, page, "discard 6C"))
    assert "won 2 patacas 20 senes" in words
    assert "paid 1 pataca 70 senes for 17 loose points" in words


def test_rami_offers_each_meld_and_addition_as_a_button(client):
    match = test_rami.deal_of(["draw", "meld AS 2S 3S"])
    layings = [move for move in offered(page_of(client, match)) if "discard" not in move]
    assert sorted(layings) == ["add 4S 1", "meld 7H 7D 7C", "meld JD QD KD"]


def test_rami_offers_deeper_discards_where_several_may_be_taken(client):
    moves = ["draw", "discard KD", "draw", "discard TS"]
    match = test_rami.deal_of(moves, changes={"taking-discards": "several"})
    assert offered(page_of(client, match)) == ["draw", "take", "take 2"]


def test_conquim_says_which_two_runs_win(client):
    page = page_of(client, test_conquim.deal_of(test_conquim.NEEDS_A_TWO, "2D", []))
    assert "Two runs win: ace to four in one suit" in text_of(page)


def test_the_earlier_discards_are_labelled_lest_they_pass_for_a_hand(client):
    match = test_rami.deal_of(["draw", "discard KD", "draw", "discard TS"])
    assert "Earlier discards" in text_of(page_of(client, match))


def test_a_card_on_offer_can_be_passed_or_forced_and_dead_cards_are_not_drawn(client):
    moves = "draw, meld 5H 6H 7H, discard KD, meld KS KD KC, discard QS, pass, draw, pass, pass"
    page = page_of(client, test_conquian.deal_of("5H AC KH", f"{moves}, draw, pass"))
    assert sorted(offered(page)) == ["force KH 2", "pass"]
    assert "Deadwood: 2" in text_of(page)
    assert 'aria-label="ace of clubs"' not in page.text


def cheki_page(client, variant, players, stock, moves):
    hands = [None, WITH_A_SET.split(), SCATTERED.split(), None][:players]
    start = {"hands": hands, "stock": stock.split()}
    return page_of(client, match_of(variant, players=players, start=start, moves=moves.split(", ")))


@pytest.mark.whole_corpus
def test_a_set_that_must_be_exposed_is_the_only_move_offered(client):
    moves = "draw, discard 9S, draw, discard 9D, draw, discard 7S, take"
    page = cheki_page(client, "chaqui-malacca", 3, "9S 9D 7S", moves)
    assert offered(page) == ["meld 7S 7S 7S"]
    assert "Lay the three identical cards." in text_of(page)


@pytest.mark.whole_corpus
def test_the_honours_are_held_beside_the_ones(client):
    match = match_of("balik-satu", players=2, start={"hands": [None, SCATTERED.split()]})
    match.play("draw")
    throws = offered(page_of(client, match))
    assert throws.index("discard X1") < throws.index("discard 2D")


@pytest.mark.whole_corpus
def test_a_match_of_games_shows_each_player_s_own_points(client):
    stock = "9S 8S AD AH 4S 4S 4H 4H 4D 4D 5S 5S 5H 5H 5D 5D 9H"
    words = text_of(cheki_page(client, "chot", 4, stock, "draw, call 9S, draw"))
    assert "In game 1 of 2, seat 0 has 0, seat 1 has 2, seat 2 has 0 and seat 3 has 0." in words
