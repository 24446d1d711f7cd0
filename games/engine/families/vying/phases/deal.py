"""Dealing from a fresh shuffle or from what is left, and what is done with the hands at the end."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD, NO_CARDS, Card, count, holds, only, spread
from games.engine.core.chance import shuffled
from games.engine.core.events import NOBODY, Event
from games.engine.core.state import State
from games.engine.families.vying import slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.state.betting import PastDeal
from games.engine.families.vying.state.match import VyingState
from games.engine.phases.deal import Deal, dealing_order


class DealingOn(Deal):
    """Used hands stay face up, and the stock is dealt on until too few cards are left."""

    def __init__(self, rules: VyingAssembly) -> None:
        super().__init__()
        self.throw_in_gathers_all = rules.answers.get(slugs.THROWN_IN_CARDS) == "whole-pack"

    def begin(self, state: State) -> bool:
        assert isinstance(state, VyingState)
        pack = state.rules.dealing.pack
        if state.thrown_in:
            unused = pack & ~state.used_cards()
            if not (self.throw_in_gathers_all or state.are_too_few(count(unused))):
                self._deal(state, shuffled(unused, state.seed, len(state.deals)), True)
                return False
        elif state.deals and not state.are_too_few(state.cards_left()):
            self._deal_from_stock(state)
            return False
        if state.deals and not state.thrown_in:
            state.tell("pack-out", NOBODY, ["stock-out", "old-hands", "last-of-stock"], [])
        state.old, state.aside = [], NO_CARDS
        return super().begin(state)

    def _deal_from_stock(self, state: VyingState) -> None:
        turned = state.turned
        state.old = [*state.old, state.hands]
        for seat in range(state.players):
            state.aside |= state.discards[seat] | state.drawn[seat]
        self._deal(state, state.open_stock + state.stock, False)
        first = dealing_order(state)[0]
        if turned != NO_CARD and holds(state.hands[first], turned):
            state.known[first] = only(turned)
            if state.log is not None:
                state.log.append(Event("takes-turned", first, ["turned-card"], [turned]))

    def _deal(self, state: VyingState, cards: list[Card], is_shuffled: bool) -> None:
        """Too few cards for full hands are shared out one at a time."""
        order, short = dealing_order(state), state.are_short(len(cards))
        hands: list[list[Card]] = [[] for _seat in range(state.players)]
        if short:
            dealt = len(cards) - len(cards) % len(order)
            for at in range(dealt):
                hands[order[at % len(order)]].append(cards[at])
            stock = cards[dealt:]
        else:
            stock = state.rules.dealing.deal(cards, order, hands, [])
        if state.log is not None:
            why = ["all-pass", slugs.THROWN_IN_CARDS] if is_shuffled else ["next-dealer"]
            why += ["old-hands", "last-of-stock" if short else "hand-size", "deal-direction"]
            figures: list[i64] = [len(state.deals) + 1, len(stock), len(hands[0]), int(is_shuffled)]
            state.tell("deal", state.dealer, why, figures)
        state.pick_up(hands, stock)


class DealingAfresh(Deal):
    """The whole pack is gathered and shuffled for each deal."""

    def begin(self, state: State) -> bool:
        assert isinstance(state, VyingState)
        state.aside = NO_CARDS
        return super().begin(state)


class TurningUp(Phase[VyingState]):
    """Once any blind stakes are down, the players look at their hands and cards are faced."""

    def __init__(self) -> None:
        super().__init__("turning-up")

    def begin(self, state: VyingState) -> bool:
        state.looked = True
        if state.rules.face_up:
            for seat in dealing_order(state):
                cards = state.faced[seat] = state.to_come[seat]
                state.hands[seat] = state.hands[seat] | cards
                state.known[seat] = state.known[seat] | cards
                state.to_come[seat] = NO_CARDS
                if state.log is not None:
                    state.log.append(Event("faced", seat, ["dealt-face-up"], spread(cards)))
        if state.rules.turns_a_card and state.stock:
            state.turned = state.stock.pop(0)
            state.open_stock = [state.turned]
            if state.log is not None:
                turn = Event("turn", state.dealer, ["turned-card"], [state.turned])
                turn.numbers.append(state.cards_left())
                state.log.append(turn)
        return False


class LayingDown(Phase[VyingState]):
    """Where the stock is dealt on, every hand that was played is left face up."""

    def __init__(self) -> None:
        super().__init__("laying-down")

    def begin(self, state: VyingState) -> bool:
        if state.rules.deals_on and not state.thrown_in:
            state.known = state.hands.copy()
            state.tell("face-up", NOBODY, ["old-hands"], [])
        seen = [] if state.thrown_in else state.known.copy()
        state.last_deal = PastDeal(state.dealer, seen, state.turned, state.results)
        return False
