"""What the moves of each engine depend on, when some of the cards were not seen."""

from itertools import combinations

from games.engine.cards import Card, code_of, gathered, holds, of_ranks, spread
from games.engine.match import Match
from games.engine.state import NOBODY, Event
from games.notebook.moves import cards_named
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight


def hand_unseen(seat: int) -> HaltError:
    return HaltError(f"it depends on seat {seat}’s hand, which was not seen in full")


class Tricks(Sight):
    """A duty arises only from a card that is held.

    So what the known cards forbid is forbidden, and what would be allowed even with every
    unplaced card in the hand is allowed.
    """

    has_hindsight = True

    def __init__(self, match: Match, ledger: Ledger) -> None:
        super().__init__(match, ledger)
        self._seen_as_dealt = [bool(cards) for cards in ledger.held]

    def lay_out(self) -> None:
        state, ledger = self.state, self.ledger
        state.pick_up([ledger.made_up(seat) for seat in range(state.players)])
        state.stock = [card or 0 for card in ledger.stock]
        known = gathered(ledger.held[state.to_move])
        if state.allowed and known:
            state.allowed = state.playable(known, state.trick)

    def prepare(self, seat: int, move: str) -> bool:
        state, cards = self.state, cards_named(move)
        self.lay_out()
        if not (cards and self.ledger.blind[seat] and move == code_of(cards[0])):
            return True
        known = gathered(self.ledger.held[seat])
        if self.is_refused(move):
            # The engine looks at the hand again to name the duty.
            state.set_hand(seat, known)
            return True
        return holds(state.playable(known | self.ledger.unplaced(), state.trick), cards[0])

    def stand_in_for(self, seat: int, move: str) -> str:
        """A discard from a hand of which nothing was seen changes nothing that is known."""
        if move.startswith("discard") and self.ledger.blind[seat] and not self._seen_as_dealt[seat]:
            return f"discard {code_of(self.ledger.stand_ins(seat, 1)[0])}"
        return super().stand_in_for(seat, move)

    def rules_of_the_turn(self) -> list[str]:
        leads = [event for event in self.match.events if event.kind in ("lead", "trick")]
        if not leads:
            return ["exchange-order", *super().rules_of_the_turn()]
        return ["play-direction"] if self.state.trick.cards else leads[-1].rules


class Drawing(Sight):
    """A move needs only the cards that it names. The count at the end needs whole hands."""

    def lay_out(self, first: Card = 0) -> None:
        state, ledger = self.state, self.ledger
        state.hands, state.twins = [0] * state.players, [0] * state.players
        for seat in range(state.players):
            for card in ledger.made_up(seat, first):
                state.give(seat, card)
        spare = ledger.stand_ins(state.to_move, ledger.blind[state.to_move] + 1, first)[-1]
        state.stock = [spare if card is None else card for card in ledger.stock]
        self._discards = list(state.discards)

    def witnessed(self, event: Event) -> Event | None:
        ledger = self.ledger
        if event.kind == "take":
            ledger.held[event.seat] += event.cards
        elif event.kind == "restock":
            ledger.restock(self._discards)
        elif event.kind in ("pay", "count", "out"):
            return None if ledger.blind[event.seat] else event
        elif event.kind == "match" and any(ledger.blind):
            return None
        return super().witnessed(event)


class Conquim(Drawing):
    """A complete hand wins by itself, so after an unseen hand's turn the deal may be over."""

    def prepare(self, seat: int, move: str) -> bool:
        ledger = self.ledger
        self.lay_out()
        draws_unseen = move == "draw" and (not ledger.stock or ledger.stock[0] is None)
        if self.is_refused(move) or not (ledger.blind[seat] or draws_unseen):
            return True
        for first in spread(ledger.pack):
            self.lay_out(first)
            trial = self.state.clone()
            trial.apply(self.match.engine.read_move(move))
            if not trial.deals or trial.last_showdown.winner == NOBODY:
                return bool(trial.to_move == seat and not trial.deals)
        raise hand_unseen(seat)


class DaunTiga(Sight):
    """The stakes need no cards, and a hand that is thrown down loses whatever it held."""

    def prepare(self, seat: int, move: str) -> bool:
        if self.state.staking or not self.ledger.blind[seat] or move not in ("show", "buta"):
            return True
        if move == "buta":
            for cards in combinations(spread(self.ledger.pack), 3):
                self.state.hands[seat] = gathered(cards)
                if not self.is_refused(move):
                    return False
        raise hand_unseen(seat)

    def choices(self) -> list[str]:
        is_known = self.state.staking or not self.ledger.blind[self.state.to_move]
        return super().choices() if is_known else []


class Chabut(Sight):
    """Every move depends on the hand's total, and so does whose turn comes next."""

    def prepare(self, seat: int, move: str) -> bool:
        stock = self.ledger.stock
        if self.ledger.blind[seat]:
            raise hand_unseen(seat)
        self.state.stock = [card or 0 for card in reversed(stock)]
        if move == "draw" and stock[:1] == [None] and not self.is_refused(move):
            raise HaltError(
                f"the card that seat {seat} drew was not seen, and the turn depends on it"
            )
        return True

    def witnessed(self, event: Event) -> Event | None:
        if event.kind == "draw":
            self.ledger.draw(event.seat, 1, len(self.match.moves))
        return None if event.kind == "keel" and self.ledger.blind[event.seat] else event

    def choices(self) -> list[str]:
        return [] if self.ledger.blind[self.state.to_move] else super().choices()


class Gile(Sight):
    """The cards matter only for a claim that needs a pair, and once a wager is taken up."""

    def lay_out(self) -> None:
        for seat, blind in enumerate(self.ledger.blind):
            if blind:
                self.state.hands[seat] = gathered(spread(of_ranks("A"))[:3])

    def prepare(self, seat: int, move: str) -> bool:
        self.lay_out()
        needs_a_pair = self.state.contest.needs_a_pair(self.match.rules)
        return not (self.ledger.blind[seat] and move in ("piccolo", "contest") and needs_a_pair)

    def witnessed(self, event: Event) -> Event | None:
        if event.kind == "show" and self.ledger.blind[event.seat]:
            raise hand_unseen(event.seat)
        return None if event.kind == "turn" and self.ledger.stock[0] is None else event


SIGHTS: dict[str, type[Sight]] = {
    **dict.fromkeys(("manilha", "solo", "hombre", "trup", "sakopong"), Tricks),
    "conquim": Conquim,
    "rami": Drawing,
    "daun-tiga": DaunTiga,
    "chabut": Chabut,
    "gile": Gile,
}
