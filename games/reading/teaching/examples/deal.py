"""One deal, played by the phases' own policies, and told with named players."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, Generic, TypeVar, cast

from games.engine.core.assembly import Assembly
from games.engine.core.card_words import card_words
from games.engine.core.chance import Generator, stream
from games.engine.core.engine import Engine
from games.engine.core.events import POT, Event, Move, Seat
from games.engine.core.notation import counted, in_words, the_seats
from games.engine.core.state import State

AssemblyT = TypeVar("AssemblyT", bound=Assembly)
StateT = TypeVar("StateT", bound=State)
Policy = Callable[[Any, Generator], Move]

#: In order of play, so that the dealer has the last of them that is used.
NAMES = """Ana Ben Cara Dev Eva Farid Gita Hugo Ida Joel Kim Leo Mei Noor Omar Pia Quim Rosa Sam
    Tara Umar Vera Wen Xavi Yara Zara""".split()  # noqa: SIM905
#: A deal that takes longer is no example.
MOST_MOVES = 400
_SEATS = re.compile(r"\b[Ss]eat \d+\b|\b[Ss]eats \d+(?:, \d+)* and \d+\b")


def plain_policy(state: State, chance: Generator) -> Move:
    return state.phase.policy(state, chance)


class Deal(Generic[AssemblyT, StateT]):
    """`events` are those of the first deal of a match. `state` has gone on to the second."""

    def __init__(self, engine: Engine, rules: AssemblyT, seed: int, policy: Policy) -> None:
        self.engine, self.rules, self.seed = engine, rules, seed
        self.words = card_words(rules)
        log: list[Event] = []
        state, chance = engine.begin(rules, seed, None, log), stream(seed, "example", 0)
        self._moves: list[Move] = []
        #: For each event, how many moves had been made when it was logged.
        self._made = [0] * len(log)
        while not state.deals and len(self._moves) < MOST_MOVES:
            self._moves.append(policy(state, chance))
            state.apply(self._moves[-1])
            self._made += [len(self._moves)] * (len(log) - len(self._made))
        self.state = cast(StateT, state)
        self.is_whole = len(state.deals) == 1
        starts = [at for at, event in enumerate(log) if event.kind in ("deal", "match")]
        self.events = log[: starts[1]] if starts[1:] else log

    def places_of(self, *kinds: str) -> list[int]:
        return [at for at, event in enumerate(self.events) if event.kind in kinds]

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def before(self, place: int) -> StateT:
        """The table before anything was done towards the event at this place."""
        state = self.engine.begin(self.rules, self.seed, None, None)
        for move in self._moves[: max(0, min(self._made[place - 1], self._made[place] - 1))]:
            state.apply_legal(move)
        return cast(StateT, state)

    def name(self, seat: Seat) -> str:
        place = (seat - 1) % self.rules.players
        return NAMES[place] if place < len(NAMES) else f"Player {place + 1}"

    def names(self, seats: Iterable[Seat]) -> str:
        return in_words(sorted(self.name(seat) for seat in seats))

    def tell(self, event: Event, cards_as: str = "") -> str:
        """`cards_as` takes the place of the list of its cards, where a picture shows them."""
        told = self.engine.narrate(event, self.rules)
        if cards_as and event.cards:
            told = told.replace(self.words.the_cards(event.cards), cards_as)
        return self._named(told)

    def tell_all(self, events: Iterable[Event]) -> list[str]:
        """Like payments in a row share a sentence, if they have a party in common."""
        told = []
        for _, group in groupby(events, _payment_or_itself):
            alike = list(group)
            first, payers = alike[0], {each.seat for each in alike}
            payees = {each.numbers[0] for each in alike if each.kind == "pay"}
            sentence = self.engine.narrate(first, self.rules)
            if len(payees) == 1 < len(payers) == len(alike):
                each_pay = f"{the_seats(payers)} each pay"
                told.append(self._named(sentence.replace(f"Seat {first.seat} pays", each_pay)))
            elif len(payers) == 1 < len(payees) == len(alike) and POT not in payees:
                to_each = f"each to {the_seats(payees)}"
                told.append(self._named(sentence.replace(f"to seat {first.numbers[0]}", to_each)))
            else:
                told += map(self.tell, alike)
        return told

    def company(self) -> str:
        """Who plays, and with whom."""
        seats = self.rules.rounds[0]
        if self.rules.match.two_sides and len(seats) > 2:
            return f"{self.names(seats[1::2])} play against {self.names(seats[::2])}."
        return f"{self.names(seats)} are playing."

    def dealing(self) -> str:
        cards = counted(self.rules.dealing.hand_size, "card")
        to = "to each of the others, and sits out" if self.rules.match.dealer_sits_out else "each"
        return f"{self.name(0)} deals {cards} {to}."

    def _named(self, told: str) -> str:
        return _SEATS.sub(lambda seats: self.names(map(int, re.findall(r"\d+", seats[0]))), told)


def _payment_or_itself(event: Event) -> object:
    is_paid = event.kind == "pay" and event.seat != POT
    return (event.numbers[1], event.rules) if is_paid else event


DealT = TypeVar("DealT")


def best_of(deals: Iterable[DealT], faults: Callable[[DealT], int | None]) -> DealT | None:
    """The first with no fault, or else that with fewest. One with `None` cannot be used."""
    best: tuple[int, DealT] | None = None
    for deal in deals:
        found = faults(deal)
        if found == 0:
            return deal
        if found is not None and (best is None or found < best[0]):
            best = found, deal
    return best[1] if best else None
