"""What the moves of the melds family depend on, when some of the cards were not seen."""

from games.engine.core.cards import NO_CARD, Card, count, holds
from games.engine.core.events import NOBODY, Event
from games.engine.core.zones import STOCK
from games.engine.families.melds import codes
from games.engine.match import Match
from games.notebook.cards import Seen
from games.notebook.moves import cards_named
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight, hand_unseen

_COUNTS = ("charge", "out")
_RESULTS = ("lowest", "pay", "match", "game", "level", "won-game", "level-game")


class Melds(Sight):
    """Most moves need only the cards that they name. A call, or a count, needs the whole hand.

    Where a complete hand wins by itself, the deal may be over after an unseen hand's turn.
    """

    def __init__(self, match: Match, ledger: Ledger) -> None:
        super().__init__(match, ledger)
        self._answers = match.assembly.answers
        self._discards: list[Card] = []
        self._score_is_seen = True

    def check_deal(self, seen: Seen, turned_to: str) -> None:
        if turned_to == STOCK and self.ledger.stock[0] is None:
            raise HaltError("the card that began the discards was not seen")

    def from_hand(self, move: str) -> list[Card]:
        state, cards = self.state, cards_named(move)
        if not state.rules.offers:
            return cards
        laid = [card for each in state.opened for card in each.group.cards]
        return [card for card in cards if card != state.offered and card not in laid]

    def prepare(self, seat: int, move: str) -> bool:
        state, ledger = self.state, self.ledger
        self.lay_out()
        self._discards = list(state.discards)
        if ledger.blind[seat] and not state.must_draw and self._needs_the_hand(move):
            raise hand_unseen(seat)
        if ledger.blind[seat] and state.just_taken != NO_CARD:
            return self._lay_out_after_taking(move)
        if self.is_refused(move):
            return True
        comes_next = ledger.stock or (self._discards if self._turns_over else [None])
        draws_unseen = move == "draw" and comes_next[0] is None
        if draws_unseen and (state.rules.offers or state.waiting):
            raise HaltError("the card that was turned up was not seen, and the turn depends on it")
        callers = [each for each in range(state.players) if holds(state.waiting, each)]
        is_unsure = draws_unseen or any(ledger.blind[each] for each in [seat, *callers])
        if "dealt-complete" not in self._answers or not is_unsure:
            return True
        return self._lay_out_with_no_win(seat, move)

    @property
    def _turns_over(self) -> bool:
        return bool(self._answers["stock-out"] == "turned-over")

    def _needs_the_hand(self, move: str) -> bool:
        kind = codes.kind_of(self.match.read_move(move) or 0)
        if kind == codes.CALL:
            return bool(self._answers.get("waiting-call"))
        if kind == codes.KNOCK:
            return "showdown-limit" in self._answers
        least = max(3, self.state.rules.groups.shortest_run)
        passes_limit = kind >= codes.ADD and (self.state.laid or len(cards_named(move)) > least)
        return bool(self._answers.get("laying-limit") == "one-or-all" and passes_limit)

    def _lay_out_after_taking(self, move: str) -> bool:
        """Whether a set must be exposed rests on the unseen cards, so any that allow it will do."""
        for first in range(count(self.ledger.pack)):
            self.lay_out(first)
            if not self.is_refused(move):
                break
        return self.is_refused(move) or move.startswith("meld")

    def _lay_out_with_no_win(self, seat: int, move: str) -> bool:
        """Say whether the move could not have ended the deal whatever the unseen cards were."""
        for first in range(count(self.ledger.pack)):
            self.lay_out(first)
            trial = self.state.clone()
            trial.apply(self.match.read_move(move))
            if not trial.deals or trial.last_showdown.winner == NOBODY:
                goes_on = trial.to_move == seat and not trial.deals
                return bool(goes_on == trial.rules.wins_at_rest and not trial.deals)
        raise hand_unseen(seat)

    def witnessed(self, event: Event) -> Event | None:
        ledger, any_unseen = self.ledger, any(self.ledger.blind)
        if event.kind in ("take", "claim"):
            ledger.held[event.seat] += event.cards
            if event.kind == "claim":
                ledger.held[event.numbers[0]].remove(event.cards[0])
        elif event.kind in ("starter", "turn"):
            ledger.take_from_stock(1)
        elif event.kind == "restock" and self._turns_over:
            ledger.stock = list(self._discards)
        elif event.kind == "restock":
            ledger.restock(self._discards)
        elif event.kind == "score-cards":
            self._score_is_seen = None not in ledger.take_from_stock(len(event.cards))
        if not self._score_is_seen or (event.kind == "win" and ledger.blind[event.seat]):
            return None
        if event.kind in _COUNTS + _RESULTS and any_unseen and self._rests_on_unseen(event):
            return None
        return super().witnessed(event)

    def _rests_on_unseen(self, event: Event) -> bool:
        """Of an event at the end of a deal in which some hand was not seen."""
        if "deal-value" in self._answers and self._answers["deal-value"] != "losers-cards":
            return False
        has_winner = any(each.kind == "win" for each in self.match.events)
        is_own_count = event.kind in _COUNTS and (has_winner or self._is_counted_alone)
        return bool(self.ledger.blind[event.seat]) if is_own_count else True

    @property
    def _is_counted_alone(self) -> bool:
        knocked = any(each.kind == "knock" for each in self.match.events)
        return self.match.assembly.match.lowest_wins and not knocked

    def choices(self) -> list[str]:
        """Calls rest on the whole hand, and so are left out where that was not seen."""
        moves = super().choices()
        is_known = not self.ledger.blind[self.state.to_move]
        return [move for move in moves if is_known or not move.startswith(("call", "knock"))]
