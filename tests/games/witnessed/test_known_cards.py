"""Stand-ins for the cards that were not seen, in any pack."""

from collections import Counter

import pytest

from games.engine.core.cards import FULL_PACK, pack_of, spread
from games.notebook.cards import read_cards, write_cards
from games.play.witnessed.known_cards import Ledger

THREE_SHORT_SUITS = pack_of("SHD", "A23456789", 3)


@pytest.mark.parametrize(("pack", "copies"), [(FULL_PACK, 1), (THREE_SHORT_SUITS, 4)])
def test_stand_ins_make_up_just_the_pack_and_leave_what_was_seen_in_place(pack, copies):
    every = Counter(spread(pack) * copies)
    stock = [5, None, 7, *[None] * (every.total() - 23)]
    ledger = Ledger(pack, copies, [[0] * copies, [1, 2]], [10, 10], stock)
    for first in range(5):
        hands, filled = ledger.filled(first)
        assert Counter([*hands[0], *hands[1], *filled]) == every
        assert (hands[0][:copies], hands[1][:2], filled[:3:2]) == ([0] * copies, [1, 2], [5, 7])


def test_a_card_of_no_suit_is_noted_by_its_number_or_as_a_joker():
    assert write_cards(read_cards("joker x2 KH")) == "X1 X2 KH"
