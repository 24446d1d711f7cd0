"""The play: each in turn takes, builds or lays a card down, until the cards are out."""

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD, Card, gathered, only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.fishing import steps
from games.engine.families.fishing.building import Building
from games.engine.families.fishing.lots import Captures
from games.engine.families.fishing.policy import Policy
from games.engine.families.fishing.scoring import Scoring
from games.engine.families.fishing.state import FishingState, Selection
from games.engine.families.fishing.stock import Stock
from games.engine.families.fishing.turn import Turn

_TAKING = ["capture-by", "capture-values", "cards-to-match", "capture-total", "capture-limit"]


class Play(Phase[FishingState]):
    """Each private method that returns a boolean says whether the play goes on."""

    def __init__(self, answers: Answers, captures: Captures, scoring: Scoring) -> None:
        super().__init__("play")
        self.captures = captures
        self.scoring = scoring
        self.building = Building(answers, captures)
        self.turn = Turn(captures, self.building)
        self.stock = Stock(answers)
        self.player = Policy(captures, scoring)
        self.dealer_begins: bool = answers.get("first-turn") == "dealer"
        self.last_taker_clears: bool = answers.get("last-cards") == "last-taker"

    def begin(self, state: FishingState) -> bool:
        state.to_move = self._first_player(state)
        why = "dealer-sits-out" if state.assembly.match.dealer_sits_out else "first-turn"
        state.tell("first", state.to_move, [why], [])
        return True

    def legal_moves(self, state: FishingState) -> list[Move]:
        return self.turn.moves(state)

    def refusal(self, state: FishingState, move: Move) -> Event:
        return self.turn.refusal(state, move)

    def policy(self, state: FishingState, chance: Generator) -> Move:
        return self.player.choose(state, self.turn.moves(state))

    def options(self, state: FishingState, chance: Generator) -> list[Move]:
        return self.player.options(state, self.turn.moves(state))

    def apply(self, state: FishingState, move: Move) -> bool:
        kind, card = steps.kind_of(move), steps.card_of(move)
        selection = state.selection
        if selection is None:
            if kind == steps.TRAIL:
                return self._trail(state, card)
            selection = self._open(state, move)
        elif kind == steps.ADD:
            state.loose.remove(card)
            selection = selection.with_card(card)
        elif kind == steps.ADD_BUILD:
            build = state.build_of(selection.aim.total)
            assert build is not None
            state.builds = [other for other in state.builds if other is not build]
            selection = selection.with_build(build)
        if kind != steps.DONE and (not selection.is_whole or self.turn.additions(state, selection)):
            state.selection = selection
            return True
        state.selection = None
        if not selection.is_build:
            return self._capture(state, selection)
        self.building.finish(state, selection)
        return self._go_on(state)

    def _give_up(self, state: FishingState, card: Card) -> None:
        if state.turned == NO_CARD:
            seat = state.to_move
            state.hands[seat].remove(card)
            state.declared[seat] = state.declared[seat] & ~self.captures.totals[card]

    def _open(self, state: FishingState, move: Move) -> Selection:
        kind, card, total = steps.kind_of(move), steps.card_of(move), steps.total_of(move)
        self._give_up(state, card)
        if kind != steps.TAKE:
            return self.building.begin(state, card, total, kind == steps.RAISE)
        aim = self.captures.aim(card, total)
        assert aim is not None
        return Selection(card, aim, False, [], 0, 0)

    def _trail(self, state: FishingState, card: Card) -> bool:
        seat = state.to_move
        if self.captures.hand_must_take and state.turned == NO_CARD:
            for other in spread(state.assembly.dealing.pack & ~state.lacks[seat]):
                if state.card_can_take(other):
                    state.lacks[seat] = state.lacks[seat] | only(other)
        self._give_up(state, card)
        state.loose.append(card)
        if state.log is not None:
            state.log.append(Event("trail", seat, ["must-capture"], [card]))
        return self._go_on(state)

    def _capture(self, state: FishingState, selection: Selection) -> bool:
        seat, cards = state.to_move, [selection.card, *selection.cards]
        state.won[seat] = state.won[seat] + cards
        state.last_taker, state.last_taken = seat, cards
        if state.log is not None:
            has_two_values = len(self.captures.aims[selection.card]) > 1
            why = [*_TAKING, "second-capture-values"] if has_two_values else _TAKING
            state.log.append(Event("capture", seat, why, cards))
        if gathered(cards) == only(selection.card):
            self.scoring.note_identical(state, selection.card)
        if not (state.loose or state.builds):
            self.scoring.note_sweep(state, self._is_last_card(state))
        if self.scoring.is_out_already(state):
            state.turned = NO_CARD
            state.skip_to_settlement()
            return False
        return self._go_on(state)

    def _go_on(self, state: FishingState) -> bool:
        """After a card has been played, from the hand or from the stock."""
        if self._owes_a_turned_card(state):
            self.stock.turn_up(state)
            return state.card_can_take(state.turned) or self._trail(state, state.turned)
        state.turned = NO_CARD
        self.stock.draw(state, state.to_move)
        if self._pass_to_a_holder(state, state.after(state.to_move)):
            return True
        if self.stock.deal_again(state):
            return self._pass_to_a_holder(state, self._first_player(state))
        self._clear_table(state)
        return False

    def _owes_a_turned_card(self, state: FishingState) -> bool:
        return self.stock.turns_a_card and state.turned == NO_CARD and len(state.stock) > 0

    def _is_last_card(self, state: FishingState) -> bool:
        if any(state.hands) or self._owes_a_turned_card(state) or self.stock.has_a_round(state):
            return False
        return not (self.stock.draws and state.stock)

    def _first_player(self, state: FishingState) -> Seat:
        return state.dealer if self.dealer_begins else state.after(state.dealer)

    def _pass_to_a_holder(self, state: FishingState, first: Seat) -> bool:
        for seat in state.round_from(first):
            if state.hands[seat]:
                state.to_move = seat
                return True
        return False

    def _clear_table(self, state: FishingState) -> None:
        cards = state.loose + [card for build in state.builds for card in build.cards]
        taker: Seat = state.last_taker if self.last_taker_clears else NOBODY
        if state.log is not None and cards:
            state.log.append(Event("last-cards", taker, ["last-cards", "capture-by"], cards))
        if taker != NOBODY:
            state.won[taker] = state.won[taker] + cards
            state.loose, state.builds = [], []
