"""Foster, p. 519: the odds are about 2 to 1 for drawing at 16, and 3 to 1 at 15.

He does not say what he counts. Two meanings are tried, for a king and a six or five alone against a
dealer who has no natural and stands on 17. Each is reckoned here without the engine, which must
agree, and neither gives his figures.
"""

from functools import cache

import pytest

from games.engine.core.chance import stream
from games.models import Claim
from tests.games.engine.banking.playing import deal
from tests.games.engine.tables import documents

#: The odds on drawing, to one.
PRINTED = {16: 2, 15: 3}
#: Of fifty unseen cards, those that keep the hand within 21.
SAFE = {16: 20, 15: 23}
#: Wins in a hundred deals, by standing and by drawing one card.
WINS = {16: (29, 24), 15: (30, 25)}
SAMPLES = 2000


def best(pips):
    return sum(pips) + 10 * (1 in pips and sum(pips) <= 11)


def next_cards(gone):
    """Each value that may come from a pack that lacks these, with its chance."""
    left = {pips: (16 if pips == 10 else 4) - gone.count(pips) for pips in range(1, 11)}
    return [(pips, number / (52 - len(gone))) for pips, number in left.items() if number]


@cache
def chance_to_beat(dealer, player):
    """The dealer's natural counts as no win."""
    if best(dealer) >= 17:
        return float(not best(player) <= best(dealer) <= 21)
    return sum(
        chance * chance_to_beat(tuple(sorted((*dealer, pips))), player)
        for pips, chance in next_cards(dealer + player)
    )


def chances_to_win(count):
    hand = (10, count - 10)
    no_natural = 1 - 2 * 4 * 15 / (50 * 49)
    drawing = sum(
        chance * chance_to_beat((), (*hand, pips))
        for pips, chance in next_cards(hand)
        if count + pips <= 21
    )
    return chance_to_beat((), hand) / no_natural, drawing / no_natural


def holding(count):
    """Seat 1 is to draw or stand. The dealer's cards are sampled afresh for each deal."""
    return deal(f"2S 3S|KH {count - 10}H", "", "bet 1", {"match-end": "deals", "deal-limit": 1})


def share_won(count, moves):
    match, won = holding(count), 0
    view, chance = match.state.view(1), stream(0, "test", 0)
    for _ in range(SAMPLES):
        state = view.sample(chance)
        for move in moves:
            if state.to_move == 1:
                state.apply(match.read_move(move))
        while not state.finished:
            state.apply(state.phase.policy(state, chance))
        won += state.scores[1] > 0
    return won / SAMPLES


@pytest.mark.parametrize("count", PRINTED)
def test_a_draw_is_more_likely_to_go_over_than_not(count):
    match, hand = holding(count), ["KH", f"{count - 10}H"]
    unseen = {rank + suit for rank in "A23456789TJQK" for suit in "SHDC"} - set(hand)
    over = [match.engine.evaluate(match.rules, [*hand, card]).measures["over"] for card in unseen]
    assert (over.count(False), len(over)) == (SAFE[count], 50)
    assert over.count(False) / over.count(True) < 1 < PRINTED[count]


@pytest.mark.slow
@pytest.mark.parametrize("count", PRINTED)
def test_drawing_wins_less_often_than_standing_and_not_twice_or_thrice_as_often(count):
    standing, drawing = chances_to_win(count)
    assert (round(100 * standing), round(100 * drawing)) == WINS[count]
    played = share_won(count, ["stand"]), share_won(count, ["draw", "stand"])
    # Three standard errors.
    assert played == pytest.approx((standing, drawing), abs=3 * (0.3 * 0.7 / SAMPLES) ** 0.5)
    assert max(drawing / standing, played[1] / played[0]) < 1 < PRINTED[count]


def test_the_archive_keeps_both_figures():
    claim = documents(Claim)["vingt-et-un-foster-advice"]
    for count, odds in PRINTED.items():
        assert f"{odds} to 1" in claim["statement"]
        assert f"{50 - SAFE[count]} to {SAFE[count]}" in claim["rationale"]
        assert "{1} against {0}".format(*WINS[count]) in claim["rationale"]
