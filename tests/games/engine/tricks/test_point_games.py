"""Foster's point-trick games score as his text says. Seat 0 deals, and seat 1 is the eldest."""

import pytest

from games.engine.core.chance import stream
from games.engine.core.events import EVERY_SEAT
from tests.games.engine.tables import match_of

#: Foster's deal of Scotch Whist, p. 164, in his columns A, Y, B and Z. A star marks the winner.
PRINTED_DEAL = [
    "QD  KD* 8D  9D",
    "AC* KC  JC  8C",
    "7C  9C* 6C  6S",
    "8S  JS  KS  AS*",
    "JD  9S  AD  QS*",
    "7D  TS* QC  7S",
    "AH* TD  6D  QH",
    "9H  6H  KH* 7H",
    "TC  TH  JH* 8H",
]


def by_seat(row):
    a, y, b, z = row.split()
    return [z, a, y, b]


def first_deal(variant, seed, changes=None, **options):
    match = match_of(variant, changes, seed=seed, **options)
    match.state.play_deal_at_random(stream(seed, "test", 0))
    return match.position(EVERY_SEAT)["table"]["last_deal"]


def test_foster_s_deal_of_scotch_whist_has_the_winners_and_the_scores_that_he_prints():
    tricks = [by_seat(row) for row in PRINTED_DEAL]
    hands = [[trick[seat].rstrip("*") for trick in tricks] for seat in range(4)]
    match = match_of("scotch-whist-foster", players=4, start={"hands": hands, "turned": "8H"})
    for trick in tricks:
        for _ in trick:
            match.play(trick[match.state.to_move].rstrip("*"))
        winner = match.position(EVERY_SEAT)["table"]["last_trick"]["winner"]
        assert trick[winner].endswith("*")
    assert match.state.scores == [2, 30, 2, 30]


@pytest.mark.parametrize(
    ("players", "dealt_to_a_side"), [(4, 18), (5, 7), (6, 18), (7, 5), (8, 16)]
)
def test_at_scotch_whist_honours_make_thirty_beside_the_cards_gained(players, dealt_to_a_side):
    sides = players if players % 2 else 2
    for seed in range(10):
        deal = first_deal("scotch-whist-foster", seed, players=players)
        gained = [max(tricks * players - dealt_to_a_side, 0) for tricks in deal["tricks"][:sides]]
        assert sum(deal["gains"][:sides]) == 11 + 4 + 3 + 2 + 10 + sum(gained)


@pytest.mark.parametrize("variant", ["calabrasella-foster", "calabresella-britannica"])
def test_at_calabrasella_the_single_player_settles_the_difference_with_both_opponents(variant):
    bid = "bid stand" if variant == "calabrasella-foster" else "bid play"
    outcomes = set()
    for seed in range(20):
        deal = first_deal(variant, seed, moves=[bid])
        lead = deal["points"][1] - (35 - deal["points"][1])
        lead *= 2 if abs(lead) == 35 and variant == "calabrasella-foster" else 1
        assert deal["gains"] == [-lead, 2 * lead, -lead]
        outcomes.add(lead > 0)
    assert outcomes == {True, False}


def test_at_sixty_six_for_four_the_two_lines_for_schneider_part_at_98_and_99():
    under_33 = {"name": "schneider", "who": "winner", "does": "scores", "amount": 1}
    under_33 |= {"measure": "opponents-points", "most": 32}
    counts = set()
    for seed in range(60):
        deal = first_deal("sixty-six-four-handed", seed)
        rival = first_deal("sixty-six-four-handed", seed, {"payments/schneider": under_33})
        best, schwartz = max(deal["points"]), 0 in deal["tricks"]
        assert max(deal["gains"]) == (best >= 66) + (best >= 100) + schwartz
        assert max(rival["gains"]) == (best >= 66) + (best >= 98) + schwartz
        counts.add(best)
    assert counts & {98, 99}
