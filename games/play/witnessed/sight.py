"""Playing a move in a deal of which only part was seen.

An engine needs whole hands, so stand-ins make up the number. A sight knows what its game's
moves depend on, and lets no refusal, no pass and no word to the reader rest on a stand-in.
"""

from collections import Counter
from typing import Any, ClassVar

from games.engine.core.card_words import CARD_WORDS, faces_of
from games.engine.core.cards import Card, code_of, holds, rank_of
from games.engine.core.errors import IllegalMoveError
from games.engine.core.events import EVERY_SEAT, NOBODY, Event
from games.engine.core.questions.question import depends_on_players
from games.engine.core.zones import HAND, STOCK
from games.engine.match import Match
from games.notebook.cards import UNSEEN, Seen
from games.notebook.moves import cards_named
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import DepartureError, HaltError, Step


class Sight:
    """`learnt` has the unseen cards that were played, by the move from which each was held."""

    #: Whether a card played later can bear on an earlier move, so that it pays to replay twice.
    has_hindsight: ClassVar[bool] = False

    def __init__(self, match: Match, ledger: Ledger) -> None:
        self.match, self.ledger = match, ledger
        self.state: Any = match.state
        self.learnt: dict[int, list[tuple[int, Card]]] = {}

    def check_deal(self, seen: Seen, turned_to: str) -> None:
        """Raises `HaltError` if no move can be judged. `turned_to` is the turned card's zone."""
        if turned_to == HAND and seen.turned is None:
            raise HaltError("the turned card was not seen, so trumps are not known")

    def from_hand(self, move: str) -> list[Card]:
        """The cards that leave the mover's hand. This is asked before the move is made."""
        return cards_named(move)

    def play(self, move: str) -> Step:
        """Raises `DepartureError` or `HaltError`."""
        seat, before = self.state.to_move, len(self.match.events)
        leaving = self.from_hand(move)
        since, revealed = self.ledger.blind_since[seat], self._reveal(seat, leaving)
        made = self.stand_in_for(seat, move) if UNSEEN in move.split() else move
        checked = self.prepare(seat, made)
        try:
            self.match.play(made)
        except IllegalMoveError as error:
            raise DepartureError(error.detail, error.rules, seat) from None
        for card in leaving:
            self.ledger.held[seat].remove(card)
        self.ledger.blind[seat] -= made != move
        self.learnt.setdefault(since, []).extend((seat, card) for card in revealed)
        events = self.match.events[before:]
        if made != move:
            events = [event.as_seen_by(NOBODY) for event in events]
        return Step(move, seat, checked, self.tell(events))

    def tell(self, events: list[Event]) -> list[str]:
        """In words, up to the next deal."""
        told = []
        for event in events:
            if event.kind == "deal" and event.numbers[0] > 1:
                break
            if shown := self.witnessed(event):
                told.append(self.match.tell(shown, EVERY_SEAT))
        return told

    def choices(self) -> list[str]:
        """What the seat to move may do, as far as that is known."""
        seat = self.state.to_move
        self.lay_out()
        moves = [self.match.move_text(move) for move in self.state.legal_moves()]
        held = Counter(self.ledger.held[seat])
        return [move for move in moves if Counter(self.from_hand(move)) <= held]

    def lay_out(self, first: int = 0) -> None:
        """Give the engine what the ledger knows, and stand-ins (by `first`) for the rest."""
        hands, stock = self.ledger.filled(first)
        for seat, hand in enumerate(hands):
            self.state.lay(HAND, seat, hand)
        from_bottom = self.match.record.rules.get("draw-from") == "bottom"
        self.state.lay(STOCK, NOBODY, stock[::-1] if from_bottom else stock)

    def prepare(self, seat: int, move: str) -> bool:
        """Lay the cards out for this move, and say whether the engine's consent will be sure."""
        self.lay_out()
        return True

    def stand_in_for(self, seat: int, move: str) -> str:
        raise HaltError("it was not seen, and what follows depends on it")

    def witnessed(self, event: Event) -> Event | None:
        """Enter an event in the ledger, and give as much of it as rests on cards that were seen."""
        if event.kind != "draw":
            return event
        is_seen = self.ledger.draw(event.seat, len(event.cards), len(self.match.moves))
        return event if is_seen else event.as_seen_by(NOBODY)

    def rules_of_the_turn(self) -> list[str]:
        return ["first-turn", "play-direction"]

    def is_refused(self, move: str) -> bool:
        return self.state.refusal(self.match.read_move(move)) is not None

    def _reveal(self, seat: int, cards: list[Card]) -> list[Card]:
        """Those of a move's cards that must have been among the seat's unseen ones."""
        revealed = list((Counter(cards) - Counter(self.ledger.held[seat])).elements())
        for card in revealed:
            if not self.ledger.reveal(seat, card):
                raise self._not_held(seat, card)
        return revealed

    def _not_held(self, seat: int, card: Card) -> DepartureError:
        named, holder = f"the {_name(card, self.match.record.rules)}", self.ledger.holder(card)
        if not holds(self.ledger.pack, card):
            return not_in_pack(card, self.match.record.rules, seat)
        if holder == seat:
            words = f"Seat {seat} cannot hold so many copies of {named}."
            return DepartureError(words, ["pack", "pack-copies"], seat, may_be_slip=True)
        if holder is not None:
            words = f"By the claims it is seat {seat}’s turn, but seat {holder} holds {named}."
            return DepartureError(words, self.rules_of_the_turn(), holder, may_be_slip=True)
        if self.ledger.placed[card] >= self.ledger.copies and card not in self.ledger.stock:
            words = f"Seat {seat} cannot hold {named}: it has been played already."
            return DepartureError(words, ["pack"], seat, may_be_slip=True)
        words = f"Seat {seat} cannot hold {named}, from what was seen of the deal and the play."
        return DepartureError(words, ["drawing", "draw-from"], seat, may_be_slip=True)


def _name(card: Card, values: dict[str, Any]) -> str:
    return CARD_WORDS[faces_of(values)].card(card)


def not_in_pack(card: Card, values: dict[str, Any], seat: int | None = None) -> DepartureError:
    words = f"The {_name(card, values)} was seen, but the claims leave it out of the pack."
    for rule, part in ("removed-ranks", rank_of(card)), ("removed-cards", code_of(card)):
        removed = values.get(rule, [])
        if depends_on_players(removed):
            return DepartureError(words, [rule], seat)
        if part in removed:
            kept = [each for each in removed if each != part]
            return DepartureError(words, [rule], seat, suggests={rule: kept})
    return DepartureError(words, ["pack"], seat)


def hand_unseen(seat: int) -> HaltError:
    return HaltError(f"it depends on seat {seat}’s hand, which was not seen in full")
