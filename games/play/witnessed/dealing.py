"""Setting a witnessed deal beside the rules, before any move is made."""

from dataclasses import replace
from typing import Any

from games.engine.core.assembly import Assembly
from games.engine.core.cards import Card, code_of, count, first_of, holds
from games.engine.core.dealing import Dealing
from games.engine.core.engine import SEATING_RULES, Engine
from games.engine.core.errors import EngineError
from games.engine.core.notation import counted
from games.engine.core.start import Start
from games.engine.core.zones import HAND, STOCK
from games.engine.match import Match
from games.engine.record import GameRecord
from games.notebook.cards import Seen
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import DepartureError
from games.play.witnessed.sight import not_in_pack

#: So many shuffles are tried for stand-ins that do not end the deal before its first move.
MAX_SHUFFLES = 20


def turned_to(engine: Engine, assembly: Assembly) -> str:
    """The zone from which the deal's turned card comes, or "" if none is turned."""
    card = first_of(assembly.dealing.pack)
    try:
        start = engine.family.placed(Start(turned=card), assembly)
    except EngineError:
        return ""
    return HAND if card in start.given_hands(assembly.players)[0] else STOCK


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
        _place_turned(seen.turned, turned_to(engine, assembly), held, stock, assembly.dealing)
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
    """A match for a deal that `ledger_of` has passed. No stand-in ends the deal as it is made."""
    start, assembly = start_of(seen), engine.rules(values).seated(seen.players)
    if seen.turned is None and turned_to(engine, assembly) == STOCK:
        start = replace(start, turned=ledger.stock[0])
    for seed in range(MAX_SHUFFLES):
        try:
            match = Match(GameRecord("", engine.name, values, seen.players, seed, start))
        except EngineError as error:
            words = error.detail.replace("start.scores", "The scores")
            raise DepartureError(words, error.rules) from None
        if not match.state.deals:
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
    turned: Card, zone: str, held: list[list[Card]], stock: list[Card | None], dealing: Dealing
) -> None:
    elsewhere = stock.count(turned) + sum(cards.count(turned) for cards in held) >= dealing.copies
    if zone == HAND and turned not in held[0]:
        if elsewhere or len(held[0]) == dealing.hand_size:
            words = "The claims give the turned card to the dealer, but it was not in that hand."
            raise DepartureError(words, ["turned-card", "trump-card"], 0)
        held[0].append(turned)
    elif zone == STOCK and stock[:1] != [turned]:
        if elsewhere:
            words = "The claims leave the turned card on the stock, but it was seen elsewhere."
            raise DepartureError(words, ["turned-card"])
        stock.insert(0, turned)
    elif not zone:
        words = "A card was turned up, but by the claims none is."
        raise DepartureError(words, ["trump-card", "turned-card"])


def _check_cards(ledger: Ledger, values: dict[str, Any]) -> None:
    for card, times in ledger.placed.items():
        if not holds(ledger.pack, card):
            raise not_in_pack(card, values, ledger.holder(card))
        if times > ledger.copies:
            raise DepartureError(
                f"The same card, {code_of(card)}, was seen {times} times, but by the claims the "
                f"pack has {ledger.copies} of each.",
                ["pack-copies" if values.get("pack-copies", 1) != 1 else "pack"],
                may_be_slip=True,
            )
