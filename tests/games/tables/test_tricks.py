"""The one table for tricks, in games that are assembled from plain answers."""

import re
from html import unescape

import pytest
from django.template.loader import render_to_string

from games.engine.core.events import EVERY_SEAT
from games.play.tables import lay_table
from games.rules.playing import Sitting
from tests.games.engine.assemblies.trick_games import ENGINE, GAMES, match_at
from tests.games.modest_play import modest_moves

#: The first words of the moves that a game's first deals must come to, beside playing a card.
CALLS = {
    "euchre": {"bid", "pass", "alone", "together", "discard"},
    "quadrille": {"bid", "trump", "call"},
    "calabrasella": {"bid", "call", "give", "discard"},
    "open-spiel-hearts": {"give"},
    "open-spiel-oh-hell": {"bid"},
    "solo-whist": {"bid", "accept"},
    "frog": {"bid", "discard"},
    "sixty-six": {"close", "marry", "swap"},
    "ecarte": {"propose", "play", "accept", "refuse", "discard", "draw"},
    "all-fours": {"propose", "accept", "refuse"},
    "spoil-five": {"discard"},
    "rams": {"pass", "play", "spare"},
    "putt": {"propose", "accept", "refuse"},
}
TABLES = [
    (game, players)
    for game, answers in GAMES.items()
    for seats in [ENGINE.rules(answers).seats]
    for players in sorted({seats[0], seats[-1]})
]


def drawn(match, seat=None):
    sitting = Sitting(match, match.state.to_move if seat is None else seat, {})
    reply = sitting.let_bots_move()
    context = lay_table(sitting, reply) | {"reply": reply, "log": reply["log"][::-1]}
    return render_to_string(context["table_template"], context)


def words_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def controls_of(html):
    buttons = re.findall(r'<button ([^>]*name="move"[^>]*)>', html)
    return sorted(re.search(r'value="([^"]+)"', tag)[1] for tag in buttons if "barred" not in tag)


def seat_of(html, seat):
    return words_of(html.split(f'aria-label="Seat {seat}">')[1].split('<div class="hand')[0])


def legal_in(match):
    return sorted(map(match.move_text, match.state.legal_moves()))


def new_situations(game, players):
    """The first position with each phase and choice of kinds of move, over a few matches."""
    met = set()
    for seed in range(6):
        for match in modest_moves(match_at(game, players=players, seed=seed)):
            if len(match.state.deals) > 1:
                break
            calls = frozenset(move.split()[0] for move in legal_in(match) if not move.isupper())
            situation = match.state.phase.name, calls, bool(match.state.trick.size)
            if situation not in met:
                met.add(situation)
                yield match, calls


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_in_every_phase_the_controls_are_the_legal_moves_and_the_player_is_asked(game, players):
    offered = set()
    for match, calls in new_situations(game, players):
        html = drawn(match)
        assert controls_of(html) == legal_in(match)
        assert re.search(r'<p class="statement">.*<strong>\w[^<]+[.?]</strong></p>', html)
        assert html.count('class="seat') == players
        offered |= calls
    assert CALLS.get(game, set()) <= offered
    assert "How deal" in drawn(match, EVERY_SEAT)


def test_the_cards_of_an_open_stock_are_picked_from_the_middle():
    match = match_at("calabrasella", changes={"exchange": "open-stock"})
    while not legal_in(match)[0].startswith("pick"):
        legal = legal_in(match)
        match.play("draw" if match.state.laid else legal[0])
    assert len(legal_in(match)) == 4
    assert controls_of(drawn(match)) == legal_in(match)


def test_the_trick_goes_round_one_who_has_dropped_out():
    match = match_at(
        "rams", moves="play, pass, play, play, play", players=5, changes={"fresh-pot-binds": False}
    )
    for _ in range(3):
        match.play(legal_in(match)[0])
    html = drawn(match)
    assert "sits out" in seat_of(html, 2)
    assert re.findall(r'data-seat="(\d)"', html) == ["1", "3", "4", "0"]


def test_no_seat_is_shown_as_partner_or_defender_while_the_called_card_is_out():
    match = next(
        match
        for seed in range(40)
        for match in modest_moves(match_at("quadrille", seed=seed))
        if match.state.card_is_due and match.state.view(0).table()["called"]
    )
    seats = [seat_of(drawn(match), seat) for seat in range(4)]
    assert sum("declarer" in words for words in seats) == 1
    assert "called the king of" in seats[match.state.declarer]
    assert not any(re.search(r"\) partner|dealer partner|defender", words) for words in seats)


def test_suits_are_offered_and_named_in_the_pack_s_own_faces():
    faces = GAMES["napoleon"]["pack-cards"] | {"faces": "german"}
    match = match_at("napoleon", changes={"trump-card": "named", "pack-cards": faces})
    while match.state.phase.name != "naming":
        match.play(legal_in(match)[0])
    assert "Name leaves Name hearts Name bells Name acorns" in words_of(drawn(match))
    match.play("trump C")
    assert "Trumps: acorns" in words_of(drawn(match))


def test_passed_cards_are_shown_to_their_giver_and_then_named_to_their_receiver_alone():
    match = match_at("open-spiel-hearts", changes={"passed-to": [1]})
    match.play(legal_in(match)[0])
    assert "You are passing on" in drawn(match)
    assert "Choose 2 cards to pass on" in drawn(match)
    assert "You are passing on" not in drawn(match, 2)
    while match.state.phase.name == "passing":
        match.play(legal_in(match)[0])
    assert [seat for seat in range(4) if "Received" in seat_of(drawn(match, 2), seat)] == [2]
