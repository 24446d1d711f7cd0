"""The odds that Foster prints for Écarté (pp. 300-301), and the Britannica for Whist (p. 704)."""

from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from games.engine.core.cards import code_of
from tests.games.engine.tables import match_of

ECARTE = "ecarte-foster"
FIRST_STAND_HAND = ["7H", "KC", "QC", "JC", "7S"]


def dealing_of(variant):
    return match_of(variant).assembly.dealing


def dealers_hands(elders, turned):
    """A hand for each way of dividing the dealer's cards by suit, and how many hands do so."""
    dealing = dealing_of(ECARTE)
    unseen = [card for card in map(code_of, dealing.every_card()) if card not in [*elders, turned]]
    suits = [[card for card in unseen if card[1] == suit] for suit in "SHDC"]
    for lengths in product(range(dealing.hand_size + 1), repeat=4):
        shares = list(zip(suits, lengths, strict=True))
        ways = prod(comb(len(cards), length) for cards, length in shares)
        if ways and sum(lengths) == dealing.hand_size:
            yield [card for cards, length in shares for card in cards[:length]], ways


@pytest.mark.parametrize(
    ("elders", "printed"),
    [(FIRST_STAND_HAND, (44_574, 21_206)), (["7C", "8C", "7H", "8H", "9H"], (50_274, 15_506))],
)
def test_foster_s_odds_against_the_dealer_s_holding_two_trumps_are_exact(elders, printed):
    trump = elders[0][1]
    fewer = more = 0
    for hand, ways in dealers_hands(elders, f"T{trump}"):
        if sum(card[1] == trump for card in hand) < 2:
            fewer += ways
        else:
            more += ways
    assert (fewer, more) == printed


def elder_wins(match, state):
    """The elder hand plays clubs from the top while it may, and the dealer tries every card."""
    if state.deals:
        dealers, elders = state.last_result.tricks
        return elders > dealers
    moves = {match.move_text(move): move for move in state.legal_moves()}
    if state.to_move == 1:
        card = next(card for card in ("KC", "QC", "JC", "7S", "7H") if card in moves)
        moves = {card: moves[card]}
    for move in moves.values():
        after = state.clone()
        after.apply(move)
        if not elder_wins(match, after):
            return False
    return True


def elders_wins_and_losses(changes=None):
    """Only the dealer's suits matter: any trump or spade beats a seven, and no club a jack."""
    wins = losses = 0
    for hand, ways in dealers_hands(FIRST_STAND_HAND, "8H"):
        start = {"hands": [hand, FIRST_STAND_HAND], "turned": "8H"}
        match = match_of(ECARTE, changes, start=start, moves=["play"])
        if elder_wins(match, match.state):
            wins += ways
        else:
            losses += ways
    return wins, losses


def test_foster_s_first_stand_hand_wins_exactly_as_often_as_he_says():
    assert elders_wins_and_losses() == (44_724, 21_056)


def test_his_figure_needs_the_ace_to_rank_below_the_jack():
    wins, _ = elders_wins_and_losses({"top-ranks": list("AKQJ")})
    assert wins < 44_724


def chance_that_partner_holds(number, given):
    """Exactly so many, of some given cards that the player lacks."""
    dealing = dealing_of("whist-britannica")
    hand, unseen = dealing.hand_size, dealing.size - dealing.hand_size
    return Fraction(comb(given, number) * comb(unseen - given, hand - number), comb(unseen, hand))


@pytest.mark.parametrize(
    ("numbers", "given", "against", "to"),
    [
        ([1], 1, 2, 1),
        ([2], 2, 17, 2),
        ([1, 2], 2, 25, 32),
        ([3], 3, 681, 22),
        ([1], 3, 378, 325),
        ([1, 2], 3, 222, 481),
    ],
)
def test_the_britannica_s_odds_on_partner_s_cards_are_exact(numbers, given, against, to):
    chance = sum(chance_that_partner_holds(number, given) for number in numbers)
    assert chance == Fraction(to, against + to)


def test_its_547_to_136_against_two_cards_of_three_should_be_547_to_156():
    transcribed, emended = Fraction(136, 547 + 136), Fraction(156, 547 + 156)
    assert chance_that_partner_holds(2, 3) == emended != transcribed
