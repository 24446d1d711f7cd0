"""The quick ways of the engine, against the plain ones."""

import struct
from hashlib import sha256
from random import Random

from games.engine.core.cards import EVERY_CARD, FULL_PACK, NO_CARD, count, first_of, spread
from games.engine.core.chance import Generator, shuffled, stream
from tests.games.engine.assemblies.trick_games import match_at


def test_a_set_is_counted_by_its_bits():
    chance = Random(1)
    for cards in [0, FULL_PACK, EVERY_CARD, *(chance.getrandbits(63) for _ in range(500))]:
        assert count(cards) == cards.bit_count()


def test_the_first_of_a_set_is_its_lowest_card():
    for card in range(63):
        assert first_of(1 << card) == first_of(EVERY_CARD >> card << card) == card
    assert first_of(0) == NO_CARD


def test_a_stream_starts_from_the_hash_of_its_seed_purpose_and_number():
    for seed, purpose, number in (0, "shuffle", 0), (2**64, "naipe:ç", 12), (-5, "bot", 2**32):
        digest = sha256(f"{seed}:{purpose}:{number}".encode()).digest()
        made = stream(seed, purpose, number)
        assert (made.a, made.b, made.c, made.d) == struct.unpack(">4I", digest[:16])


def test_any_pack_is_shuffled_whole_before_its_unused_cards_are_dropped():
    chance = Random(2)
    for seed in range(100):
        pack, copies = chance.getrandbits(chance.choice([3, 52, 63])), chance.randint(1, 3)
        cards = list(range(52)) * copies + spread(pack & ~FULL_PACK) * copies
        stream(seed, "shuffle", 4).shuffle(cards)
        assert shuffled(pack, seed, 4, copies) == [card for card in cards if pack >> card & 1]


def test_a_card_passed_in_a_clone_is_not_passed_in_the_original():
    state = match_at("open-spiel-hearts", changes={"passed-to": [1]}).state
    seat = state.to_move
    state.apply(state.legal_moves()[0])
    twin = state.clone()
    twin.apply(twin.legal_moves()[0])
    assert [len(each.hands[seat].passing) for each in (state, twin)] == [1, 2]


def test_words_beyond_the_last_whole_multiple_of_the_bound_are_drawn_again():
    bound = 3 * 2**30
    words, numbers = Generator(1, 2, 3, 4), Generator(1, 2, 3, 4)
    fair = [word for word in (words.word() for _ in range(200)) if word < bound]
    assert len(fair) < 200
    assert [numbers.below(bound) for _ in fair] == fair


def test_a_trick_of_ten_keeps_its_cards_and_seats_in_order():
    cards = [51, 0, 38, 12, 50, 25, 1, 49, 13, 48]
    trick = match_at("spoil-five", players=10).state.trick
    for seat, card in enumerate(cards):
        trick.add(card, 9 - seat)
    assert trick.copy().cards() == cards
    assert [trick.seat_at(place) for place in range(10)] == list(range(9, -1, -1))
