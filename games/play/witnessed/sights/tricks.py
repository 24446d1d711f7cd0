"""What the moves of the tricks family depend on, when some of the cards were not seen."""

from games.engine.core.cards import code_of, gathered, holds
from games.engine.match import Match
from games.notebook.moves import cards_named
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.sight import Sight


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
