"""Deals played by chance with every card known, and then noted with some of the cards hidden."""

import random
import re
from dataclasses import replace

import pytest

from games.engine.core.card_words import CARD_WORDS, faces_of
from games.engine.core.cards import NO_CARD, spread
from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import CARDS_BY_CODE
from games.notebook.cards import Hand, Seen
from games.notebook.moves import cards_named
from games.play.witnessed.replay import replay
from tests.games.engine.tables import VARIANTS, adopted, as_dealt, engine_of, match_of
from tests.games.witnessed.noting import told

SEEDS = range(6)
#: Those in which a card can be forbidden.
TRICK_GAMES = [
    variant
    for variant in VARIANTS
    if engine_of(variant).family.name == "tricks"
    and "bisca" not in variant
    and adopted(variant)["follow-suit"] != "no-suits"
]

#: Under these a replay stops at a card that was turned unseen, or if any hand might rob.
NEED_SEEING = {"drawn-first", "holder-takes-stock", "holder-in-turn-may-take", "at-first-void"}


def dealt_for_stakes(state):
    stock = state.stock[::-1] if state.rules.from_bottom else state.stock
    return Seen(tuple(Hand(tuple(hand), True) for hand in state.seats.hands), None, tuple(stock))


def dealt_for_tricks(state):
    hands = tuple(Hand(tuple(hand.singly()), True) for hand in state.hands)
    turned = None if state.turned == NO_CARD else state.turned
    return Seen(hands, turned, (*[turned] * state.turned_lies, *state.stock))


def dealt(match):
    if match.engine.family.name == "tricks":
        return dealt_for_tricks(as_dealt(match).state)
    if match.engine.family.name == "fishing":
        hands = tuple(Hand(tuple(hand), True) for hand in match.state.hands)
        return Seen(hands, None, (*match.state.loose, *match.state.stock))
    state, name = match.state, match.engine.name
    if match.engine.family.name == "melds":
        hands = [hand.listed() for hand in state.hands]
    else:
        hands = [hand if name == "chabut" else spread(hand) for hand in state.hands]
    turned = getattr(state, "turned", None)
    stock = state.stock[::-1] if name == "chabut" else state.stock
    if match.engine.family.name == "melds":
        turned, stock = next(iter(state.discards), None), state.discards + state.stock
    if match.engine.family.name == "vying":
        turned, stock = next(iter(state.open_stock), None), state.open_stock + state.stock
        hands = [hand + spread(late) for hand, late in zip(hands, state.to_come, strict=True)]
    return Seen(tuple(Hand(tuple(hand), True) for hand in hands), turned, tuple(stock))


def played(variant, seed, most=60):
    """The first deal, or so many moves of it, and the engine's own account of each move."""
    chance = random.Random(seed)
    players = (7 if seed % 2 else 3) if variant == "rami-macao" else None
    match = match_of(variant, seed=seed, players=players)
    if match.state.deals:  # A natural ended the first deal before any move.
        return played(variant, seed + len(SEEDS), most)
    is_banking = match.engine.family.name == "banking"
    seen, accounts = dealt_for_stakes(match.state) if is_banking else dealt(match), []
    while not match.state.deals and len(match.moves) < most:
        before = len(match.events)
        legal = [match.move_text(move) for move in match.state.legal_moves()]
        # In a witness's notes the dealer is seat 0, so no other may buy the bank.
        is_outsider = is_banking and match.state.phase.name == "bidding" and match.state.to_move
        match.play("decline" if is_outsider else chance.choice(legal))
        accounts.append([match.tell(event, EVERY_SEAT) for event in match.events[before:]])
    return replace(seen, moves=tuple(match.moves)), accounts, match


def partly(seen, chance):
    def hidden(cards, odds):
        return tuple(None if chance.random() < odds else card for card in cards)

    hands = [Hand(hidden(hand.cards, chance.choice([0, 0, 0.3, 1])), True) for hand in seen.hands]
    stock = hidden(seen.stock, chance.choice([0, 0.3, 1]))
    is_on_stock = seen.stock[:1] == (seen.turned,)
    return replace(
        seen, hands=tuple(hands), stock=(seen.turned, *stock[1:]) if is_on_stock else stock
    )


def again(variant, seen):
    return replay(seen, engine_of(variant), adopted(variant))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_deal_seen_whole_is_checked_whole_and_told_as_the_engine_tells_it(variant):
    for seed in SEEDS:
        seen, accounts, match = played(variant, seed, most=40 if variant == "conquim-macao" else 60)
        outcome = again(variant, seen)
        assert (outcome.departure, outcome.halt, outcome.unchecked) == (None, "", 0)
        assert outcome.is_over == bool(match.state.deals)
        for step, account in zip(outcome.steps, accounts, strict=True):
            ends = [at for at, line in enumerate(account) if line.startswith("Deal 2")]
            assert step.told == account[: ends[0] if ends else None]


@pytest.mark.parametrize("variant", VARIANTS)
def test_hiding_cards_makes_no_departure_and_puts_no_unseen_card_in_the_account(variant):
    name = CARD_WORDS[faces_of(adopted(variant))].card
    for seed in SEEDS:
        whole, accounts, match = played(variant, seed)
        seen = partly(whole, random.Random(seed))
        outcome = again(variant, seen)
        assert outcome.departure is None, outcome.departure.words
        noted = {seen.turned, *seen.stock, *(card for hand in seen.hands for card in hand.cards)}
        noted |= {card for move in seen.moves for card in cards_named(move)}
        # These moves show their cards without naming them.
        noted |= {card for e in match.events if e.kind in ("swap", "marry") for card in e.cards}
        assert not [c for c in range(52) if c not in noted and f" {name(c)}" in told(outcome)]
        for step, account in zip(outcome.steps, accounts, strict=False):
            assert [line for line in step.told if line not in account and not is_vague(line)] == []


def is_vague(line):
    return re.search(r"(draws|takes in|lays aside|throws out|spare hand:) (a|\d+) cards?", line)


def needs_seeing(variant):
    return NEED_SEEING & {adopted(variant).get(n) for n in ("turned-trump", "fresh-pot-trumps")}


@pytest.mark.parametrize("variant", TRICK_GAMES)
def test_a_forbidden_card_is_never_called_checked_whatever_is_hidden(variant):
    tried, contracts = 0, adopted(variant).get("contracts", [])
    for seed in SEEDS:
        whole, _, _ = played(variant, seed)
        match, chance = match_of(variant, seed=seed), random.Random(seed)
        for at, move in enumerate(whole.moves):
            barred = spread(match.state.hands[match.state.to_move].cards & ~match.state.allowed)
            if move in CARDS_BY_CODE and barred and chance.random() < 0.3:
                wrong = match.move_text(chance.choice(barred))
                seen = replace(whole, moves=(*whole.moves[:at], wrong))
                assert len(again(variant, seen).steps) == at
                outcome = again(variant, partly(seen, chance))
                if outcome.halt and adopted(variant)["exchange"] == "open-stock":
                    # The exchange cannot be followed unless the cards that it moves were seen.
                    assert "was not seen" in outcome.halt
                    assert not any(step.move in CARDS_BY_CODE for step in outcome.steps)
                elif outcome.halt and needs_seeing(variant):
                    assert re.search("was not seen|not every hand was seen", outcome.halt)
                    assert len(outcome.steps) <= at
                elif outcome.halt and any("forced-by" in row for row in contracts):
                    # Who declares cannot be told unless the cards that force a contract were seen.
                    assert "the holder of a card" in outcome.halt
                    assert not any(step.move in CARDS_BY_CODE for step in outcome.steps)
                else:
                    assert len(outcome.steps) >= at
                    assert outcome.departure or not outcome.steps[at].checked
                    tried += 1
            match.play(move)
    assert tried
