"""What a player may say or do before playing a card, without losing the turn."""

from mypy_extensions import i64

from games.engine.core.cards import (
    NO_CARDS,
    Cards,
    count,
    first_of,
    holds,
    of_ranks,
    only,
    spread,
    whole_suit,
)
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases import slugs
from games.engine.phases.calls import ANNOUNCE, ASK, CLOSE, MARRY, SWAP, kind_of


class Remarks:
    def __init__(self, rules: TrickRules) -> None:
        answers = rules.answers
        self.may_ask: bool = answers.get(slugs.ASKING, False)
        self.may_close: bool = answers.get("stock-closing", False)
        self.swapped: Cards = of_ranks(answers.get("swapping-ranks", []))
        self.marriage: i64 = answers.get("marriage-points", 0)
        self.trump_marriage: i64 = answers.get("trump-marriage-points", 0)
        self.couples: Cards = of_ranks("KQ") if self.marriage else NO_CARDS
        self.are_possible: bool = bool(
            self.may_ask
            or self.may_close
            or self.swapped
            or self.marriage
            or rules.announces_before
        )

    def open_to(self, state: Layout) -> list[Move]:
        moves: list[Move] = []
        if self.may_ask and _may_ask(state):
            moves.append(ASK)
        if self._swappable(state):
            moves.append(SWAP)
        if state.trick.size:
            return moves
        if _may_announce(state):
            moves.append(ANNOUNCE)
        if self.may_close and state.stock_is_open():
            moves.append(CLOSE)
        if self.couples and not state.trick.opening & state.allowed:
            moves += [MARRY + suit for suit in state.rules.suits if self._couple(state, suit)]
        return moves

    def refusal(self, state: Layout, move: Move) -> Event:
        seat = state.to_move
        if move == ASK:
            return Event("asked" if state.is_asking else "no-asking", seat, [slugs.ASKING])
        if move == ANNOUNCE and slugs.SWEEP_ANNOUNCED in state.rules.answers:
            kind = "no-announcing" if state.announcer == NOBODY else "announced"
            return Event(kind, seat, [slugs.SWEEP_ANNOUNCED])
        if move == SWAP:
            return Event("no-swapping", seat, ["swapping-ranks"])
        if move == CLOSE:
            return Event("no-closing", seat, ["stock-closing"])
        if kind_of(move) == MARRY:
            return Event("no-marriage", seat, ["marriage-points"])
        return Event("to-play", seat, ["trick-play", "lead"])

    def make(self, state: Layout, move: Move) -> None:
        seat = state.to_move
        if move == ASK:
            state.is_asking = True
            state.tell("ask", seat, [slugs.ASKING], [])
        elif move == ANNOUNCE:
            state.announcer = seat
            state.tell("announce", seat, [slugs.SWEEP_ANNOUNCED], [])
        elif move == CLOSE:
            state.closer, state.trick.duties = seat, state.trick_rules.duties
            state.tell("close", seat, ["stock-closing", "duties-while-drawing"], [])
        elif move == SWAP:
            self._swap(state)
        else:
            self._marry(state, move - MARRY)
        state.give_turn(seat)

    def _swappable(self, state: Layout) -> Cards:
        """It takes a trick already won, and a turned card that still lies and is worth having."""
        if not self.swapped or not state.turned_lies or holds(self.swapped, state.turned):
            return NO_CARDS
        if not state.tricks_of(state.side_of(state.to_move)):
            return NO_CARDS
        return state.hands[state.to_move].cards & self.swapped & whole_suit(state.turned)

    def _swap(self, state: Layout) -> None:
        hand, card = state.hands[state.to_move], first_of(self._swappable(state))
        state.show("swap", state.to_move, ["swapping-ranks"], [card, state.turned])
        hand.remove(card)
        hand.add_openly(state.turned)
        for each in state.hands:
            each.had, each.given = each.had & ~only(card), each.given & ~only(card)
        state.turned, state.readable_from = card, len(state.taken)

    def _couple(self, state: Layout, suit: i64) -> Cards:
        """A king and queen, if one of them may be led."""
        couple = state.hands[state.to_move].cards & self.couples & whole_suit(suit * 13)
        return couple if count(couple) == 2 and not couple & ~state.allowed else NO_CARDS

    def _marry(self, state: Layout, suit: i64) -> None:
        seat, couple = state.to_move, self._couple(state, suit)
        is_royal = suit == state.ranking.suit
        points = self.trump_marriage if is_royal else self.marriage
        state.hands[seat].shown |= couple
        state.hands[seat].promised += points
        state.trick.opening = couple
        if state.log is not None:
            why = ["trump-marriage-points" if is_royal else "marriage-points"]
            state.log.append(Event("marry", seat, why, spread(couple), [points]))
        redeem_marriages(state, seat)


def redeem_marriages(state: Layout, seat: Seat) -> None:
    """They count once the side has a trick."""
    side = state.side_of(seat)
    if state.tricks_of(side):
        for each in spread(side):
            hand = state.hands[each]
            hand.points, hand.promised = hand.points + hand.promised, 0


def _may_ask(state: Layout) -> bool:
    """An opponent of the declarer may, while another opponent has yet to play."""
    trick, seat = state.trick, state.to_move
    if state.is_asking or not state.team or holds(state.team, seat):
        return False
    allies = state.side_of(seat) & state.in_play & ~only(seat)
    for place in range(trick.size):
        allies &= ~only(trick.seat_at(place))
    return bool(allies)


def _may_announce(state: Layout) -> bool:
    taken: i64 = len(state.taken)
    if taken + 1 != state.rules.announces_before or state.announcer != NOBODY:
        return False
    return holds(state.team, state.to_move) and state.tricks_of(state.team) == taken
