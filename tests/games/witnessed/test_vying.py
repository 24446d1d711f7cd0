"""Witnessed deals of vying games in which cards are changed, faced and drawn."""

import pytest

from games.engine.core.events import EVERY_SEAT
from games.engine.core.notation import CARDS_BY_CODE
from games.notebook.cards import Hand, Seen
from games.play.witnessed.replay import replay
from tests.games.engine.vying import AMBIGU, BOUILLOTTE, THREE_STAKES, VYING, played

EXCHANGE = "discard 3S,draw,draw,bet 2,see,discard 8D,draw,draw,pass,bet 1,see"


def cards(codes):
    return tuple(CARDS_BY_CODE.get(code) for code in codes.split())


def witnessed(answers, hands, moves, stock="", turned=""):
    seen = tuple(Hand(cards(hand), True) for hand in hands.split("|"))
    deal = Seen(seen, CARDS_BY_CODE.get(turned), cards(stock), moves=tuple(moves.split(",")))
    return replay(deal, VYING, answers)


@pytest.mark.parametrize(
    ("answers", "hands", "moves", "stock", "turned"),
    [
        (AMBIGU, "2S 5H 7D 9C|3S 4S 8H 8D", EXCHANGE, "TS 5S", ""),
        (BOUILLOTTE, "AC KC QC|AS 9S 9C|KS QS 8S|AH KH 9H", "pass,raise 5,fold,fold,see", "", "8H"),
        (
            THREE_STAKES,
            "KS KH 4C|2S 3H AS|5S 7H AD",
            "pass,pass,pass,draw,pass,draw,pass",
            "TS 9S",
            "",
        ),
    ],
)
def test_a_deal_seen_whole_is_told_as_the_engine_tells_it(answers, hands, moves, stock, turned):
    outcome = witnessed(answers, hands, moves, stock, turned)
    match = played(answers, moves, hands, stock=stock.split(), turned=turned or None)
    log = [line["text"] for line in match.report(EVERY_SEAT)["log"]]
    told = [line for step in outcome.steps for line in step.told]
    end = next(at for at, line in enumerate(log) if line.startswith("Deal 2"))
    assert (outcome.departure, outcome.halt, outcome.is_over) == (None, "", True)
    assert told == log[end - len(told) : end]


def test_a_card_that_was_drawn_unseen_halts_the_showdown_and_not_the_betting():
    outcome = witnessed(AMBIGU, "2S 5H 7D 9C|3S 4S 8H 8D", EXCHANGE)
    assert (outcome.departure, len(outcome.steps)) == (None, EXCHANGE.count(","))
    assert "seat 1’s hand" in outcome.halt


def test_a_discard_that_was_not_seen_is_told_as_a_card():
    answers = AMBIGU | {"cards-held-back": 0}
    outcome = witnessed(answers, "2S 5H 7D 9C|? ? ? ?", "discard ?,draw,draw,bet 1,fold")
    assert outcome.steps[0].told == ["Seat 1 discards a card."]
    assert (outcome.departure, outcome.is_over) == (None, True)


def test_a_showdown_that_counts_the_turned_card_halts_if_it_was_not_seen():
    hands = "AC KC QC|AS 9S 9C|KS QS 8S|AH KH 9H"
    outcome = witnessed(BOUILLOTTE, hands, "pass,raise 5,fold,fold,see")
    assert "turned card" in outcome.halt


@pytest.mark.parametrize(("stock", "halts"), [("KC", False), ("", True)])
def test_a_second_turned_card_must_have_been_seen(stock, halts):
    hands = "8S 8H 8D|KS KH KD|AS QS 9S|AH QH 9H"
    outcome = witnessed(BOUILLOTTE, hands, "pass,see,fold,fold,pass", stock, "8C")
    told = " ".join(line for step in outcome.steps for line in step.told)
    assert ("second card" in outcome.halt) is halts
    assert ("the king of clubs, which gives seat 1 the best hand" in told) is not halts
