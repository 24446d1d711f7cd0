"""The search bot, at small efforts."""

from itertools import islice

import pytest

from games.engine.bots import players as bots
from games.engine.bots.players import BOTS, SearchBot
from games.engine.core.chance import stream
from games.engine.core.errors import EngineError
from games.engine.core.events import EVERY_SEAT
from games.engine.match import Match
from tests.games.engine.tables import (
    TABLES,
    VARIANTS,
    as_change,
    claims_of,
    engine_of,
    match_of,
    played_out,
    random_moves,
)

each_variant = pytest.mark.parametrize("variant", VARIANTS)


def everyone(match, bot):
    return dict.fromkeys(range(match.state.players), bot)


def choices(match, every):
    """Positions of a random match in which there is more than one legal move."""
    open_ = (match for _ in random_moves(match) if len(match.state.legal_moves()) > 1)
    return islice(open_, 0, None, every)


def with_hidden_cards_swapped(match):
    return match.state.view(match.state.to_move).sample(stream(9, "swap", len(match.moves)))


def choice(match, effort=3_000, seed=0):
    view = match.state.view(match.state.to_move)
    return match.move_text(SearchBot(effort)(view, stream(seed, "test", 0)))


def position(variant, hands, moves=(), changes=None, **start):
    start["hands"] = [hand and hand.split() for hand in hands]
    return match_of(variant, changes, players=len(hands), start=start, moves=moves)


@each_variant
@pytest.mark.slow
def test_the_choice_does_not_change_when_hidden_cards_are_swapped(variant):
    swapped = 0
    for match in islice(choices(match_of(variant, seed=2), every=5), 3):
        state, twin = match.state, with_hidden_cards_swapped(match)
        first, second = (
            SearchBot(2_500).think(each.view(state.to_move), stream(0, "test", 0))
            for each in (state, twin)
        )
        assert first == second
        swapped += twin.view(EVERY_SEAT).hands() != state.view(EVERY_SEAT).hands()
    assert swapped


@each_variant
def test_the_imagined_players_do_not_look_at_each_others_cards(variant):
    for match in islice(choices(match_of(variant, seed=3), every=2), 20):
        first, second = (
            each.phase.options(each, stream(0, "test", 0))
            for each in (match.state, with_hidden_cards_swapped(match))
        )
        assert first == second
        assert set(first) <= set(match.state.legal_moves())


@pytest.mark.parametrize(("variant", "players"), TABLES)
@pytest.mark.slow
def test_it_plays_a_deal_with_legal_moves(variant, players):
    match = match_of(variant, players=players)
    while not match.state.deals:
        view = match.state.view(match.state.to_move)
        move = SearchBot(300)(view, stream(0, "test", len(match.moves)))
        assert move in view.legal
        match.play(match.move_text(move))


@each_variant
def test_its_policy_is_legal_under_every_rival_reading(variant):
    for claim in claims_of(variant):
        if not claim["adopted"]:
            change = as_change(engine_of(variant), claim["parameter"], claim["value"])
            state = match_of(variant, change).state.clone()
            chance = stream(0, "test", 0)
            while not state.deals:
                options = state.phase.options(state, chance)
                assert set(options) <= set(state.legal_moves())
                state.apply(options[0])


def test_a_payoff_is_over_the_opponents_whatever_a_partner_or_the_pot_has():
    state = match_of("manilha-macao", start={"scores": [5, 2, 5, 2]}).state
    assert (state.payoff(0), state.payoff(1)) == (2 * 3, 2 * -3)
    assert match_of("hombre-iberia", start={"scores": [-9, -9, -9]}).state.payoff(0) == 0


def test_in_conquim_it_throws_the_card_that_completes_its_hand():
    hands = ["KS KH KD QS QH QD 2C", None, None, None]
    assert choice(position("conquim-macao", hands, ["draw"], stock=["QC"])) == "discard 2C"


def test_in_rami_it_takes_the_card_that_makes_a_group_and_opens_it():
    hands = ["7H 2S 4D 6C 8S TD QC KH AS 3C", "5H 6H 2D 4S 9C JS KD AC 8D QS"]
    match = position("rami-macao", hands, ["draw", "discard 7H"])
    match.play_bots({1: SearchBot(500)}, limit=2)
    assert match.moves[2:] == ["take", "meld 5H 6H 7H"]


@pytest.mark.parametrize(
    ("hand", "bids"),
    [("AS 2S AC KS QS JS KH KD KC", {"take", "stand"}), ("4S 5S 5H 6H 5D 6D 3C 4C 5C", {"pass"})],
)
def test_in_hombre_it_bids_on_a_sure_game_and_not_on_nothing(hand, bids):
    assert choice(position("ombre-england", [None, hand, None])) in bids


def test_in_solo_it_requests_its_long_suit():
    hands = [None, "9H AH KH JH QH 8H 7H 6H 9S 9D 9C AS", None, None]
    assert choice(position("solo-macao", hands)) == "request hearts"


def test_in_bisca_the_last_to_play_takes_a_rich_trick():
    hands = ["2S 2C 3D", "AH 3H 4H", "KH 4D 5D", "JH 4C 5C"]
    changes = {"lead": "after-dealer"}
    match = position("bisca-macao", hands, ["AH", "KH", "JH"], changes, turned="2S")
    assert choice(match) == "2S"


@pytest.mark.parametrize("seed", range(3))
def test_in_gile_it_stakes_little_on_nothing_and_declines_a_resto(seed):
    hands, opening = [None, "3S 5H 7D"], ["play", "pass", "pass", "punto", "contest"]
    wager = choice(position("gile-venice-two-handed", hands, opening), seed=seed)
    assert wager in ("vada 1", "baratto 1")
    match = position("gile-venice-two-handed", hands, [*opening, "vada 1", "resto"])
    assert choice(match, seed=seed) == "pass"


def test_in_gile_it_takes_up_a_resto_that_it_cannot_lose():
    moves = ["play", "piccolo", "contest", "vada 1", "resto"]
    match = position("gile-venice-two-handed", ["3S 5H 7D", "KS KH KD"], moves)
    assert choice(match) == "challenge"


def test_one_legal_move_takes_no_work():
    match = match_of("conquim-macao")
    view = match.state.view(match.state.to_move)
    assert SearchBot().think(view, stream(0, "test", 0)) == (view.legal[0], 0)


def test_the_work_is_the_effort_however_it_is_divided_into_batches(monkeypatch):
    view = match_of("manilha-macao").state.view(0)
    move, work = SearchBot(8_000).think(view, stream(0, "test", 0))
    assert 8_000 <= work < 9_000
    monkeypatch.setattr(bots, "BATCH", 1)
    assert SearchBot(8_000).think(view, stream(0, "test", 0)) == (move, work)


def test_bots_stop_at_the_search_limit_and_go_on_identically(monkeypatch):
    whole, parted = match_of("manilha-macao"), match_of("manilha-macao")
    table = everyone(whole, SearchBot(2_000))
    whole.play_bots(table, limit=16)
    assert len(whole.moves) == 16
    monkeypatch.setattr("games.engine.match.MOST_SEARCH", 3_000)
    calls = 0
    while len(parted.moves) < 16:
        parted = Match(parted.record)
        assert parted.play_bots(table, 16 - len(parted.moves)) == "limit"
        calls += 1
    assert 1 < calls < 16
    assert parted.moves == whole.moves


def test_a_hint_is_the_search_bots_move_and_is_not_played():
    match = match_of("manilha-macao")
    hint = match.hint()
    assert match.moves == []
    match.play_bots(everyone(match, BOTS["search"]), limit=1)
    assert match.moves == [hint]


def test_a_finished_match_has_no_hint():
    with pytest.raises(EngineError, match="match is over"):
        played_out(match_of("chabut-21")).hint()
