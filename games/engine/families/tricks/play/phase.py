"""Playing a deal out, card by card."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.assembly import Phase, headed_by
from games.engine.core.cards import NO_CARD, Card, count, holds, only, spread
from games.engine.core.chance import Generator
from games.engine.core.events import FIRST_CALL, NOBODY, Event, Move, Seat
from games.engine.families.tricks.duties import duty_broken
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.play.endings import Endings
from games.engine.families.tricks.play.late_trumps import turn_if_void
from games.engine.families.tricks.play.leading import Leading
from games.engine.families.tricks.play.policy import card_to_play, cards_worth_trying
from games.engine.families.tricks.play.remarks import Remarks, redeem_marriages
from games.engine.families.tricks.rules import TrickRules
from games.engine.families.tricks.trick import UNSEEN, Trick
from games.engine.phases import slugs
from games.engine.phases.calls import ANNOUNCE, ASK, CLOSE, CONTINUE, STOP
from games.engine.phases.trumps.making import make_trumps, turn_from_stock
from games.engine.phases.trumps.ranking import UNNAMED, suit_index

_TAKEN_BY: Final = ["trick-winner", "top-ranks", "lower-ranks", "next-lead"]
_WORTH: Final = ["card-points", "extra-card-points", "trick-bonus", "bonus-tricks"]


class Play(Phase[Layout]):
    def __init__(self, rules: TrickRules) -> None:
        super().__init__("play")
        answers = rules.answers
        self.rules: Final = rules
        self.leading: Final = Leading(answers)
        self.remarks: Final = Remarks(rules)
        self.endings: Final = Endings(rules)
        self.last_trick_points: i64 = answers.get("last-trick-points", 0)
        self.may_tie: bool = answers["follow-suit"] == "no-suits"
        self.announces_freely: bool = answers.get(slugs.SWEEP_MISSED, "no-penalty") == "no-penalty"
        contracts = [bid.contract for bid in [rules.no_bid, *rules.bids]]
        self.turns_late: bool = answers.get("fresh-pot-trumps") == "at-first-void"
        self.watches_cards: bool = (
            rules.throws_face_down
            or self.turns_late
            or self.remarks.may_ask
            or any(
                each.trumps == "first-lead" or each.helped_by == "called-card" for each in contracts
            )
        )

    def begin(self, state: Layout) -> bool:
        state.playing = count(state.in_play)
        leader = self.leading.first_leader(state)
        if state.log is not None:
            if state.stock:
                state.tell("left-over", NOBODY, ["drawing", "hand-size"], [len(state.stock)])
            state.tell("lead", leader, ["lead", "opening-card", "play-direction"], [])
        self._lay_trick(state, leader)
        self.leading.restrict_first(state.trick, state)
        state.give_turn(leader)
        return True

    def legal_moves(self, state: Layout) -> list[Move]:
        if state.is_deciding:
            return self.endings.answers(state)
        moves = spread(state.allowed)
        return moves + self.remarks.open_to(state) if self.remarks.are_possible else moves

    def allows(self, state: Layout, move: Move) -> bool:
        if 0 <= move < FIRST_CALL:
            return holds(state.allowed, move)
        return move in self.legal_moves(state)

    def random_move(self, state: Layout, chance: Generator) -> Move:
        if self.remarks.are_possible or state.is_deciding:
            return super().random_move(state, chance)
        return chance.one_of(state.allowed)

    def play_at_random(self, state: Layout, chance: Generator) -> i64:
        if self.remarks.are_possible or self.endings.tricks_to_stop:
            return super().play_at_random(state, chance)
        moves: i64 = 1
        while self._play(state, chance.one_of(state.allowed)):
            moves += 1
        return moves

    def refusal(self, state: Layout, move: Move) -> Event:
        seat, trick = state.to_move, state.trick
        if state.is_deciding or move in (STOP, CONTINUE):
            return self.endings.refusal(state, move)
        if move >= FIRST_CALL:
            return self.remarks.refusal(state, move)
        hand = state.hands[seat].cards
        if not holds(state.rules.dealing.pack, move):
            return Event("not-in-pack", seat, ["removed-ranks"], [move])
        if not holds(hand, move):
            return Event("not-held", seat, ["trick-play", "hand-size"], [move])
        if not trick.size:
            broken = self.leading.rule_broken(trick, hand)
            return Event(broken[0], seat, broken, [move])
        broken = duty_broken(move, hand, trick, state.partner_wins(trick, seat))
        if "renounce-prevented" in state.rules.answers:
            broken += ["revoke", "renounce-prevented"]
        kind = "forced-out" if broken[0] == slugs.CHIEFS_HELD_BACK else broken[0]
        return Event(kind, seat, broken, [move, trick.card_at(0)], [state.ranking.suit])

    def apply(self, state: Layout, move: Move) -> bool:
        return self._call(state, move) if move >= FIRST_CALL else self._play(state, move)

    def policy(self, state: Layout, chance: Generator) -> Move:
        """Take whatever costs nothing. A plea binds nobody, and so is never made."""
        if state.is_deciding:
            return STOP
        if self.remarks.are_possible:
            for move in self.remarks.open_to(state):
                if move != ASK and move != CLOSE and (move != ANNOUNCE or self.announces_freely):
                    return move
        return card_to_play(state)

    def options(self, state: Layout, chance: Generator) -> list[Move]:
        if state.is_deciding:
            return self.endings.answers(state)
        moves = cards_worth_trying(state)
        if not self.remarks.are_possible:
            return moves
        usual = self.policy(state, chance)
        remarks = [move for move in self.remarks.open_to(state) if move != ASK]
        return [usual] if usual == ANNOUNCE else headed_by(usual, moves + remarks)

    def as_seen(self, state: Layout, move: Move) -> Move:
        return UNSEEN if move < FIRST_CALL and self._goes_face_down(state.trick, move) else move

    def draw_on_request(self, state: Layout) -> None:
        """A finished trick is shared with clones, so a copy is marked."""
        leader, trick = state.to_move, state.taken[-1].copy()
        trick.is_drawn_after = True
        state.taken[-1] = trick
        _draw(state, leader)
        self._lay_trick(state, leader)
        if self.leading.restricts_later:
            self.leading.restrict(state.trick, state)
        state.give_turn(leader)

    def _call(self, state: Layout, move: Move) -> bool:
        if state.is_deciding:
            return self.endings.answer(state, move)
        self.remarks.make(state, move)
        if not self.endings.goes_out(state, state.to_move):
            return True
        state.hold_play()
        return False

    def _play(self, state: Layout, card: Card) -> bool:
        seat, trick = state.to_move, state.trick
        if self.watches_cards or state.log is not None:
            self._play_watched(state, card)
        else:
            state.hands[seat].remove(card)
            trick.add(card, seat)
        if trick.size < state.playing:
            state.give_turn(state.next_in(state.in_play, seat))
            return True
        return self._take(state, trick)

    def _goes_face_down(self, trick: Trick, card: Card) -> bool:
        return self.rules.throws_face_down and trick.size > 0 and not holds(trick.suit_led, card)

    def _play_watched(self, state: Layout, card: Card) -> None:
        seat, trick = state.to_move, state.trick
        if self._goes_face_down(trick, card):
            state.hands[seat].remove_unseen(card)
            trick.add_face_down(card, seat)
            state.tell_unseen("throw", seat, ["off-suit-card", "follow-suit"], [card])
            return
        if state.log is not None:
            state.log.append(_play_event(state, card))
        is_first = not (trick.size or state.taken) and state.ranking.suit == UNNAMED
        if is_first and state.bid.contract.trumps == "first-lead":
            make_trumps(state, suit_index(card), NOBODY)
            trick.ranking = state.ranking
        state.hands[seat].remove(card)
        trick.add(card, seat)
        if self.turns_late and trick.size == state.playing:
            turn_if_void(state, trick)
        if state.is_asking:
            state.asked, state.is_asking = state.asked | only(card), False
        if card == state.called:
            state.team, state.called = state.team | only(seat), NO_CARD
            state.tell("partner", seat, [state.bid.contract.rule], [state.declarer])

    def _take(self, state: Layout, trick: Trick) -> bool:
        if self.may_tie and _is_tied(trick, state):
            trick.winner = NOBODY
        taker = trick.winner
        state.taken.append(trick)
        state.gone |= trick.played
        trick.points = self.rules.values.points_of(trick)
        if state.log is not None:
            state.log.append(_trick_event(state, trick))
        leader = trick.leader if taker == NOBODY else taker
        if self.rules.draws and not self.rules.draws_on_request and state.stock_is_open():
            _draw(state, leader)
            trick.is_drawn_after = True
        has_cards = bool(state.hands[leader].cards)
        if taker != NOBODY:
            self._credit(state, trick, has_cards)
        self._lay_trick(state, leader)
        if self.leading.restricts_later:
            self.leading.restrict(state.trick, state)
        state.give_turn(leader)
        if self.endings.play_goes_on(state, taker) if self.endings.are_possible else has_cards:
            return True
        state.hold_play()
        return False

    def _credit(self, state: Layout, trick: Trick, has_cards: bool) -> None:
        """The last trick counts for more only if the stock was not closed."""
        hand = state.hands[trick.winner]
        hand.tricks += 1
        hand.points += trick.points
        hand.won |= trick.played
        state.last_taker = trick.winner
        if self.remarks.marriage:
            redeem_marriages(state, trick.winner)
        if not has_cards and self.last_trick_points and state.closer == NOBODY:
            hand.points += self.last_trick_points
            state.tell("last-trick", trick.winner, ["last-trick-points"], [self.last_trick_points])

    def _lay_trick(self, state: Layout, leader: Seat) -> None:
        rules = self.rules
        is_drawing = rules.draws and state.stock_is_open()
        duties = rules.duties_while_drawing if is_drawing else rules.duties
        state.trick = Trick(leader, state.ranking, duties)


def _is_tied(trick: Trick, state: Layout) -> bool:
    """Whether another side has played a card of the same rank as the best."""
    higher, side = state.ranking.higher, state.side_of(trick.winner)
    for place in range(trick.size):
        if higher[trick.card_at(place)] == higher[trick.best] and not holds(
            side, trick.seat_at(place)
        ):
            return True
    return False


def _draw(state: Layout, first: Seat) -> None:
    rules = state.trick_rules
    for seat in state.round_from(first):
        if not holds(state.in_play, seat):
            continue
        if state.stock and not (rules.turned_is_drawn_first and state.turned_lies):
            state.tell_unseen("draw", seat, ["drawing"], state.take_from_stock(seat, 1))
        else:
            state.hands[seat].add_openly(state.turned)
            state.turned_lies = False
            state.show("draw", seat, ["drawing", "turned-trump"], [state.turned])
    if rules.turned_is_drawn_first and state.stock:
        turn_from_stock(state, ["turned-trump"])


def _play_event(state: Layout, card: Card) -> Event:
    why = ["trick-play", "follow-suit"]
    if state.is_asking:
        return Event("play-asking", state.to_move, [*why, slugs.ASKING], [card])
    leads_trump = not state.trick.size and state.ranking.is_trump(card)
    return Event("lead-trump" if leads_trump else "play", state.to_move, why, [card])


def _trick_event(state: Layout, trick: Trick) -> Event:
    if trick.winner == NOBODY:
        return Event("tied-trick", trick.leader, ["follow-suit", "top-ranks"])
    why = _TAKEN_BY + _WORTH
    order = state.ranking.order
    place: i64 = order.index(trick.best) if trick.best in order else -1
    if place >= 0:
        why = [*why, "top-trumps", slugs.RANK_BY_COLOUR]
    elif trick.best % 13 == 0:
        why = [*why, "plain-red-ace"]
    return Event("trick", trick.winner, why, [trick.best], [trick.points, place])
