"""Deals of assembled trick games, played at random and then replayed from what was seen."""

import re

import pytest

from games.engine.core.cards import code_of
from games.engine.core.events import EVERY_SEAT
from games.engine.phases.deal import dealing_order
from games.notebook import cards
from games.play.witnessed.replay import replay
from tests.games.engine.assemblies.trick_games import ENGINE, GAMES, match_at
from tests.games.modest_play import modest_moves

SEEDS = range(6)
UNSEEN_CARDS = re.compile(r"(draws|takes in|throws out|takes up|spare hand:) (a card|\d+ cards)")


def first_deal(game, seed):
    """The hands and the stock as dealt, the turned card, the moves, and all that was told."""
    match = match_at(game, seed=seed)
    state = match.state
    dealt = state.assembly.dealing
    hands = [[] for _ in range(state.players)]
    stock = dealt.deal(dealt.shuffled(seed, 0), dealing_order(state), hands, [])
    turned = [event.cards[0] for event in match.events if event.kind in ("show", "turn")][:1]
    for _ in modest_moves(match):
        if state.deals:
            break
    told = [line["text"] for line in match.report(EVERY_SEAT)["log"]]
    return hands, stock, turned, match.moves, told


def replayed(game, hands, stock, turned, moves):
    seen = cards.Seen(
        cards.read_hands("\n".join(written(hand) or "?" for hand in hands), len(hands)),
        cards.read_turned(written(turned)),
        cards.read_stock(written(stock)),
        cards.read_scores("", len(hands)),
        tuple(moves),
    )
    return replay(seen, ENGINE, GAMES[game])


def written(some):
    return " ".join(map(code_of, some))


def lines_of(outcome):
    return [*outcome.opening, *(line for step in outcome.steps for line in step.told)]


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_seen_in_full_is_checked_and_told_as_it_was_played(game):
    for seed in SEEDS:
        hands, stock, turned, moves, told = first_deal(game, seed)
        outcome = replayed(game, hands, stock, turned, moves)
        assert (outcome.departure, outcome.halt) == (None, "")
        assert outcome.is_over
        assert outcome.checked == len(moves)
        assert lines_of(outcome) == told[: len(lines_of(outcome))]


@pytest.mark.parametrize("game", GAMES)
def test_a_lawful_deal_seen_from_one_seat_never_departs_and_nothing_untrue_is_told(game):
    for seed in SEEDS:
        hands, _, turned, moves, told = first_deal(game, seed)
        hands = [hand if seat == 1 else [] for seat, hand in enumerate(hands)]
        outcome = replayed(game, hands, [], turned, moves)
        assert outcome.departure is None
        assert outcome.is_over or outcome.halt
        uncounted = [line for line in lines_of(outcome) if not UNSEEN_CARDS.search(line)]
        assert set(uncounted) <= set(told)


def test_a_lead_that_goes_to_the_holder_of_an_unseen_card_halts_the_replay():
    rules = GAMES["open-spiel-hearts"] | {"exchange": "none"}
    hands = cards.read_hands("?\nAS KS ...\n?\n?", 4)
    seen = cards.Seen(hands, None, cards.read_stock(""), cards.read_scores("", 4), ("2C",))
    assert "holder of a card" in replay(seen, ENGINE, rules).halt
