"""What lies open at the table, as JSON. A key is there only in games that have the thing."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, SUITS, code_of, codes_of, count, first_of, spread
from games.engine.core.events import NOBODY, Move, Seat
from games.engine.core.view import View
from games.engine.core.zones import HAND, STOCK
from games.engine.families.tricks.layout import DISCARDS, Layout
from games.engine.families.tricks.trick import UNSEEN, Trick
from games.engine.phases import calls
from games.engine.phases.calls import BID, kind_of
from games.engine.phases.hand import NO_FORECAST
from games.engine.phases.rules import DealRules
from games.engine.phases.settlement.phase import points_by_seat, tricks_by_seat
from games.engine.phases.settlement.result import PASSED, Result
from games.engine.phases.state import CALL_SEATS
from games.engine.phases.trumps.ranking import UNNAMED, Suit


def table_of(known: Layout, view: View) -> dict[str, object]:
    rules, last = known.rules, known.last_result
    latest = known.taken[-1] if known.taken else known.earlier_trick
    latest_trick = None if latest is None else _finished(latest, known)
    follows_passing = not known.taken and last is not None and last.ending == PASSED
    phase = "deciding" if known.is_deciding else known.phase.name
    if known.finished:
        phase = "bidding" if follows_passing else "play"
    table: dict[str, object] = {
        "phase": phase,
        "leader": known.trick.leader,
        "trick": _codes(known.trick),
        "last_trick": None if follows_passing else latest_trick,
        "held": [view.size_of(HAND, seat) for seat in range(known.players)],
        "stock": view.size_of(STOCK, NOBODY),
        "playing": spread(known.in_play),
        "trump": _letter(known.ranking.suit),
        "tricks": tricks_by_seat(known),
        "last_deal": None if last is None else _last_deal(last, rules),
    }
    if rules.counts_points:
        table["points"] = points_by_seat(known)
    if rules.bids:
        table |= _bidding(known.calls, known.bidder, rules) | _contract(known)
        table["last_played_trick"] = latest_trick
    return table | _cards_aside(known, view) | _undertakings(known) | _chips(known)


def _contract(known: Layout) -> dict[str, object]:
    return {
        "declarer": _seat(known.declarer),
        "contract": known.bid.contract.name or None,
        "side": spread(known.team),
        "called": None if known.called == NO_CARD else code_of(known.called),
    }


def _cards_aside(known: Layout, view: View) -> dict[str, object]:
    rules, seats = known.trick_rules, known.round_from(0)
    table: dict[str, object] = {}
    if known.turned != NO_CARD:
        table |= {"turned": code_of(known.turned), "turned_lies": known.turned_lies}
    if known.face_up:
        table["face_up"] = codes_of(known.face_up)
    if rules.throws_face_down:
        table["face_down"] = _faces_down(known.trick)
    if "cards-passed" in rules.answers:
        table["passing"] = [
            codes_of(known.hands[seat].passing) if view.sees(seat) else None for seat in seats
        ]
    if calls.DISCARD in rules.calls or calls.SPARE_HAND in rules.calls:
        table["discarded"] = [view.size_of(DISCARDS, seat) for seat in seats]
        table["discards"] = [
            codes_of(known.hands[seat].discards) if view.sees(seat) else None for seat in seats
        ]
    return table


def _undertakings(known: Layout) -> dict[str, object]:
    has = known.trick_rules.calls
    table: dict[str, object] = {}
    if calls.FORECAST in has:
        said = [hand.forecast for hand in known.hands]
        table["forecasts"] = [None if tricks == NO_FORECAST else tricks for tricks in said]
    if calls.ASK in has:
        table |= {"asking": known.is_asking, "asked_cards": codes_of(spread(known.asked))}
    if calls.ANNOUNCE in has:
        table["announced"] = known.announcer != NOBODY
    if calls.CONTINUE in has:
        table["playing_on"] = _seat(known.announcer)
    if calls.CLOSE in has:
        table["closed_by"] = _seat(known.closer)
    return table


def _chips(known: Layout) -> dict[str, object]:
    rules = known.rules
    table: dict[str, object] = {}
    if any("pot" in payment.does for payment in rules.payments):
        table["pot"] = known.pot
    if rules.heaps:
        heaps = known.heaps if known.pot else rules.empty_heaps
        table["heaps"] = {name: heaps[at] for at, name in enumerate(rules.heaps)}
    if rules.purse:
        table["chips"] = [known.chips(seat) for seat in range(known.players)]
    if "rubber-bonus" in rules.answers:
        table["rubber_points"] = known.rubber_points.copy()
    return table


def _bidding(said: list[i64], bidder: Seat, rules: DealRules) -> dict[str, object]:
    heard: list[dict[str, object]] = []
    latest: list[str | None] = [None] * rules.players
    for call in said:
        move: Move = call // CALL_SEATS
        bid = rules.bids[move - BID] if kind_of(move) == BID else rules.no_bid
        name = bid.contract.name or ("pass" if move == calls.PASS else "accept")
        heard.append({"seat": call % CALL_SEATS, "call": name, "suit": _letter(bid.suit)})
        latest[call % CALL_SEATS] = name
    return {"calls": heard, "bids": latest, "bidder": _seat(bidder)}


def _last_deal(result: Result, rules: DealRules) -> dict[str, object]:
    winner: Seat = first_of(result.winners) if count(result.winners) == 1 else i64(NOBODY)
    deal: dict[str, object] = {
        "dealer": result.dealer,
        "ending": result.ending,
        "outcome": result.outcome,
        "winner": _seat(winner),
        "winners": spread(result.winners),
        "trump": _letter(result.trump),
        "tricks": result.tricks.copy(),
        "points": result.points.copy(),
        "gains": result.gains.copy(),
        "pot": result.pot,
    }
    if rules.bids:
        deal |= _bidding(result.calls, result.declarer, rules)
        deal |= {
            "declarer": _seat(result.declarer),
            "contract": result.contract or None,
            "made": None if result.declarer == NOBODY else result.made,
            "declarer_tricks": result.declarers_tricks,
            "chief_trumps": result.chiefs,
            "all_tricks": result.is_sweep,
        }
    return deal


def _finished(trick: Trick, known: Layout) -> dict[str, object]:
    shown: dict[str, object] = {
        "leader": trick.leader,
        "cards": _codes(trick),
        "seats": [trick.seat_at(place) for place in range(trick.size)],
        "winner": _seat(trick.winner),
    }
    if known.rules.counts_points:
        shown["points"] = trick.points
    if known.trick_rules.throws_face_down:
        shown["face_down"] = _faces_down(trick)
    return shown


def _codes(trick: Trick) -> list[str | None]:
    return [None if card == UNSEEN else code_of(card) for card in trick.cards()]


def _faces_down(trick: Trick) -> list[bool]:
    return [trick.is_face_down(place) for place in range(trick.size)]


def _seat(seat: Seat) -> int | None:
    return None if seat == NOBODY else seat


def _letter(suit: Suit) -> str | None:
    return SUITS[suit] if suit < UNNAMED else None
