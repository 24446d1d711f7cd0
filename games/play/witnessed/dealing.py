"""Setting a witnessed deal beside the rules, before any move is made."""

from dataclasses import replace
from itertools import count as seeds
from typing import Any

from games.engine.core.cards import Card, code_of, count, holds
from games.engine.core.engine import SEATING_RULES, Engine
from games.engine.core.errors import EngineError
from games.engine.core.notation import counted
from games.engine.core.start import Start
from games.engine.match import Match
from games.engine.record import GameRecord
from games.notebook.cards import Seen
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import DepartureError
from games.play.witnessed.sight import not_in_pack

#: Values of `turned-card`.
DEALERS, ON_STOCK = "dealer-keeps", "stays-on-stock"


def ledger_of(seen: Seen, engine: Engine, values: dict[str, Any]) -> Ledger:
    """Where the cards lie at the deal. Raises `DepartureError` if the rules could not deal it."""
    rules = engine.rules(values)
    _check_players(seen.players, rules.seats)
    assembly = rules.seated(seen.players)
    pack, copies = assembly.dealing.pack, assembly.dealing.copies
    sizes = [assembly.dealing.hand_size] * seen.players
    sizes[0] = 0 if assembly.match.dealer_sits_out else sizes[0]
    _check_sizes(seen, sizes)
    held, stock = [hand.seen for hand in seen.hands], list(seen.stock)
    if seen.turned is not None:
        _place_turned(seen.turned, values.get("turned-card"), held, sizes[0], stock)
    left = count(pack) * copies - sum(sizes)
    ledger = Ledger(pack, copies, held, sizes, stock + [None] * (left - len(stock)))
    _check_cards(ledger, values)
    if len(stock) > left:
        words = f"The stock had {counted(len(stock), 'card')}, but the claims leave it {left}."
        raise DepartureError(words, ["removed-ranks", "hand-size"], may_be_slip=True)
    return ledger


def start_of(seen: Seen) -> Start:
    hands = tuple(tuple(hand.seen) if hand.is_whole else None for hand in seen.hands)
    return Start(hands, (), seen.turned, seen.scores)


def match_of(seen: Seen, engine: Engine, values: dict[str, Any], ledger: Ledger) -> Match:
    """A match for a deal that `ledger_of` has passed. No stand-in hand wins as it is dealt."""
    start = start_of(seen)
    if seen.turned is None and values.get("turned-card") == ON_STOCK:
        start = replace(start, turned=ledger.stock[0])
    for seed in seeds():
        try:
            match = Match(GameRecord("", engine.name, values, seen.players, seed, start))
        except EngineError as error:
            words = error.detail.replace("start.scores", "The scores")
            raise DepartureError(words, error.rules) from None
        winners = [event.seat for event in match.events if event.kind == "win"]
        if not (winners and ledger.blind[winners[0]]):
            break
    return match


def _check_players(players: int, seats: range) -> None:
    if players not in seats:
        allowed = str(seats[0]) if len(seats) == 1 else f"{seats[0]} to {seats[-1]}"
        raise DepartureError(
            f"There were {players} players, but the claims seat {allowed}.",
            list(SEATING_RULES),
            suggests={"players": [min(players, seats[0]), max(players, seats[-1])]},
        )


def _check_sizes(seen: Seen, sizes: list[int]) -> None:
    for seat, (hand, size) in enumerate(zip(seen.hands, sizes, strict=True)):
        had = len(hand.cards)
        if had > size or (hand.counted and had < size):
            least = "" if hand.counted else "at least "
            raise DepartureError(
                f"Seat {seat} was dealt {least}{counted(had, 'card')}, "
                f"but the claims give it {size or 'none'}.",
                ["dealer-sits-out"] if seat == 0 and not (size and had) else ["hand-size"],
                seat,
                may_be_slip=len({len(each.cards) for each in seen.hands if each.cards}) > 1,
                suggests={"hand-size": had} if hand.counted else {},
            )


def _place_turned(
    turned: Card, custom: object, held: list[list[Card]], size: int, stock: list[Card | None]
) -> None:
    elsewhere = turned in stock or any(turned in cards for cards in held)
    if custom == DEALERS and turned not in held[0]:
        if elsewhere or len(held[0]) == size:
            words = "The claims give the turned card to the dealer, but it was not in that hand."
            raise DepartureError(words, ["turned-card", "trump-card"], 0)
        held[0].append(turned)
    elif custom == ON_STOCK and stock[:1] != [turned]:
        if elsewhere:
            words = "The claims leave the turned card on the stock, but it was seen elsewhere."
            raise DepartureError(words, ["turned-card"])
        stock.insert(0, turned)
    elif custom not in (DEALERS, ON_STOCK):
        words = "A card was turned up, but by the claims none is."
        raise DepartureError(words, ["trump-card", "turned-card"])


def _check_cards(ledger: Ledger, values: dict[str, Any]) -> None:
    for card, times in ledger.placed.items():
        if not holds(ledger.pack, card):
            raise not_in_pack(card, values, ledger.holder(card))
        if times > ledger.copies:
            raise DepartureError(
                f"The same card, {code_of(card)}, was seen {times} times, but the claims deal from "
                f"{counted(ledger.copies, 'pack')}.",
                ["second-pack" if "second-pack" in values else "pack"],
                may_be_slip=True,
            )
