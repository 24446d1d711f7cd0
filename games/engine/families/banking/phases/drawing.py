"""Each in turn, the dealer last, takes more cards or stands."""

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.cards import Card
from games.engine.core.chance import Generator, stream
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.calls import DRAW, SHOW, SPLIT, STAND
from games.engine.families.banking.hands.counting import aces_in
from games.engine.families.banking.phases.dealing_on import make_up_stock
from games.engine.families.banking.phases.naturals import (
    show_if_natural,
    stops_the_others,
    strand_the_rest,
)
from games.engine.families.banking.phases.refusals import out_of_place
from games.engine.families.banking.phases.side_payments import SidePayment
from games.engine.families.banking.phases.splitting import may_split, split
from games.engine.families.banking.seats import BUST, HAS_NATURAL, PASSED, STRANDED
from games.engine.families.banking.slugs import HAND_OVER_TARGET
from games.engine.families.banking.state import BankingState


class Drawing(Phase[BankingState]):
    def __init__(self, answers: Answers) -> None:
        super().__init__("drawing")
        self.one_card_a_turn: bool = answers.get("draws-per-turn") == "one-card"
        self.stock_out: str = answers.get("stock-out", "hands-stand")
        self.may_show: bool = answers.get("showing-penalty") == "pays-all-round"
        self.first_bust_loses: bool = answers.get("both-out") == "dealer-wins"
        self.bust_payment = SidePayment(answers, "over-target")

    def begin(self, state: BankingState) -> bool:
        return self._pass_turn(state, state.dealer)

    def legal_moves(self, state: BankingState) -> list[Move]:
        moves: list[Move] = [DRAW, STAND, SHOW, SPLIT]
        return [move for move in moves if not self._forbidden_by(state, move)]

    def refusal(self, state: BankingState, move: Move) -> Event:
        if move not in (DRAW, STAND, SHOW, SPLIT):
            return out_of_place(state, move, "hand-drawing")
        seat, rule = state.to_move, self._forbidden_by(state, move)
        duties = state.duties_of(seat)
        if rule == duties.refused_card_rule:
            return Event("must-take-the-card", seat, [rule])
        if move == STAND and rule != duties.first_card_rule:
            return Event("must-draw", seat, [rule], None, [duties.lowest_stand])
        if rule == duties.stands_from_rule:
            return Event("must-stand", seat, [rule], None, [duties.stands_from])
        also = {"draw-at-target": "pip-target", "early-showing": "showing-penalty"}
        kind = "must-take-a-card" if move == STAND else rule
        return Event(kind, seat, [rule, also.get(rule, "hand-drawing")])

    def apply(self, state: BankingState, move: Move) -> bool:
        seat, rules = state.to_move, state.rules
        hand = state.hand_in_play(seat)
        if move == SHOW:
            _show_early(state, seat)
            return True
        if move == SPLIT:
            split(state, hand)
            return state.hand_in_play(seat) == hand or self._leave(state, hand)
        if move == DRAW and not self._draw(state, hand):
            state.tell("void", seat, ["stock-out"], [])
            state.skip_to_settlement()
            return False
        if rules.busts_are_thrown and rules.counting.pips_over(state.seats.hands[hand]):
            state.tell_of_hand("bust", hand, [HAND_OVER_TARGET, "pip-target"])
            state.seats.stop(hand, BUST)
            self.bust_payment.charge(state, hand)
        elif move == STAND:
            # Naming only the rule that fits this hand would tell the table what it holds.
            state.tell_of_hand("stand", hand, ["lowest-stand", "hand-drawing"])
            state.seats.stop(hand, STRANDED if self._no_card_is_left(state) else PASSED)
        elif rules.ranking.has_drawn_naturals and show_if_natural(state, hand):
            if stops_the_others(state, hand):
                state.tell("drawing-ends", seat, ["named-hands", "players-natural"], [])
                strand_the_rest(state)
        else:
            return not self.one_card_a_turn or self._pass_turn(state, seat)
        return self._leave(state, hand)

    def policy(self, state: BankingState, chance: Generator) -> Move:
        """Split only aces, which count best apart."""
        seat = state.to_move
        cards = state.seats.hands[state.hand_in_play(seat)]
        if not self._forbidden_by(state, SPLIT) and aces_in(cards):
            return SPLIT
        if state.duties_of(seat).would_stand(cards):
            return DRAW if self._forbidden_by(state, STAND) else STAND
        return STAND if self._forbidden_by(state, DRAW) else DRAW

    def options(self, state: BankingState, chance: Generator) -> list[Move]:
        """Nothing is gained by showing early."""
        moves = [move for move in self.legal_moves(state) if move != SHOW]
        return headed_by(self.policy(state, chance), moves)

    def _forbidden_by(self, state: BankingState, move: Move) -> str:
        seat = state.to_move
        if move == SPLIT:
            return "" if may_split(state, state.hand_in_play(seat)) else "splitting"
        hand, duties = state.seats.hands[state.hand_in_play(seat)], state.duties_of(seat)
        if move == DRAW:
            return duties.against_drawing(hand) or (
                "stock-out" if self._no_card_is_left(state) else ""
            )
        if move == STAND:
            if self._no_card_is_left(state):
                return ""
            if (
                duties.refused_card_rule
                and _all_refused(state)
                and not duties.against_drawing(hand)
            ):
                return duties.refused_card_rule
            return duties.against_standing(hand)
        if not self.may_show:
            return "showing-penalty"
        return "early-showing" if state.seats.open[seat] else ""

    def _no_card_is_left(self, state: BankingState) -> bool:
        """Where the deal would be void, a card can still be asked for."""
        if state.cards_to_come() or self.stock_out == "deal-void":
            return False
        return self.stock_out == "hands-stand" or not _thrown_in(state)

    def _draw(self, state: BankingState, hand: Seat) -> bool:
        """Says whether there was a card to take."""
        make_up_stock(state, 1)
        if not state.stock and self.stock_out == "reshuffle":
            _restock(state)
        if not state.stock:
            return False
        state.seats.hands[hand].append(state.stock.pop(-1 if state.rules.from_bottom else 0))
        if state.log is not None:
            why = ["draw-from", "draws-per-turn", "cards-face-up"]
            state.tell_of_hand("draw", hand, why)
            if not state.stock:
                state.tell("last-card", state.to_move, ["stock-out", "hand-drawing"], [])
        return True

    def _leave(self, state: BankingState, hand: Seat) -> bool:
        """Go on from a finished hand, to its holder's next or to the next player."""
        seat = state.seats.owner(hand)
        if state.hand_in_play(seat) == NOBODY:
            return self._pass_turn(state, seat)
        state.tell("next-hand", seat, ["splitting"], [])
        return True

    def _pass_turn(self, state: BankingState, last: Seat) -> bool:
        """Says whether anyone has still to draw."""
        for seat in state.round_from(state.after(last)):
            if state.hand_in_play(seat) == NOBODY:
                continue
            if seat == state.dealer and self._bank_has_no_opponent(state):
                state.seats.stop(seat, STRANDED)
                return False
            state.to_move = seat
            return True
        return False

    def _bank_has_no_opponent(self, state: BankingState) -> bool:
        """Whether every stake is decided, whatever the dealer might draw."""
        seats = state.seats
        if not state.rules.has_bank or state.rules.counting.pips_over(seats.hands[state.dealer]):
            return False
        for hand in range(len(seats.hands)):
            status = seats.status[hand]
            if hand != state.dealer and seats.is_live(hand) and status != HAS_NATURAL:
                return False
            if status == BUST and not self.first_bust_loses:
                return False
        return True


def _all_refused(state: BankingState) -> bool:
    """Whether some have stood, and nobody has drawn."""
    seats = state.seats
    has_drawn = any(len(hand) > state.rules.hand_size for hand in seats.hands)
    return PASSED in seats.status and BUST not in seats.status and not has_drawn


def _show_early(state: BankingState, seat: Seat) -> None:
    """The penalty is paid when the deal ends. There is none once the others have finished."""
    state.seats.open[seat] = True
    state.seats.fined[seat] = len(state.playing()) > 1
    kind = "penalty" if state.seats.fined[seat] else "early-show"
    state.tell_of_hand(kind, seat, ["showing-penalty", "early-showing", "stake"])


def _thrown_in(state: BankingState) -> list[Seat]:
    seats = state.seats
    return [seat for seat in seats.done if seats.status[seat] == BUST and seats.hands[seat]]


def _restock(state: BankingState) -> None:
    cards: list[Card] = []
    for seat in _thrown_in(state):
        cards += state.seats.hands[seat]
        state.seats.hands[seat] = []
    stream(state.seed, f"restock {len(state.seats.done)}", len(state.deals)).shuffle(cards)
    state.stock = cards
    state.tell("restock", state.dealer, ["stock-out"], [len(cards)])
