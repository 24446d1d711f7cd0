"""A match of Solo. In each deal the requests come first, and then twelve tricks of three cards."""

from games.engine.core.cards import NO_CARDS, Card, Cards, spread
from games.engine.core.chance import shuffled
from games.engine.old.dealing import deal
from games.engine.old.solo.requests import PASS, Requests, suit_requested
from games.engine.old.solo.rules import HAND_SIZE, PACKET, PLAYERS, Pack, Rules
from games.engine.old.solo.scoring import Count, Result
from games.engine.old.state import NOBODY, Event, Move, Seat, View
from games.engine.old.trick_duties import duty_broken, playable
from games.engine.old.trick_play import TrickState, is_card
from games.engine.old.trick_points import trick_taken
from games.engine.old.tricks import Trick


class SoloState(TrickState):
    """A move is a call or a card. `stock` holds the cards left over, which nobody sees."""

    def __init__(
        self, rules: Rules, pack: Pack, seed: int, trick: Trick, requests: Requests
    ) -> None:
        super().__init__(PLAYERS, seed, pack.cards, trick)
        self.rules = rules
        self.pack = pack
        self.requests = requests
        self.last_deal: Result | None = None

    @property
    def requesting(self) -> bool:
        return len(self.requests.waiting) > 0

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card]) -> None:
        """Deal around whatever cards are already placed."""
        cards = shuffled(self.pack.cards, self.seed, len(self.deals))
        playing = self.round_from(self.dealer)[1:]
        self.stock = deal(cards, hands, top_of_stock, playing, HAND_SIZE, PACKET)
        self.pick_up(hands)
        self.taken = []
        self.trick = Trick(playing[0], NO_CARDS, self.pack.higher, self.dealer)
        self.requests = Requests(playing)
        self.give_word(playing[0])
        if self.log is not None:
            who = "next-dealer" if self.deals else "first-dealer"
            if self.last_deal is not None and self.last_deal.solo == NOBODY:
                who = "all-pass"
            how = ["dealer-sits-out", "removed-ranks", "hand-size", "deal-packet", "deal-direction"]
            self.log.append(Event("deal", self.dealer, [who, *how], None, [len(self.deals) + 1]))
            if self.stock:
                why = ["drawing", "removed-ranks"]
                self.log.append(Event("left-over", NOBODY, why, None, [len(self.stock)]))
            self.log.append(Event("first-word", playing[0], ["first-turn", "play-direction"]))

    def legal_moves(self) -> list[Move]:
        return self.requests.open_calls() if self.requesting else spread(self.allowed)

    def refusal(self, move: Move) -> Event | None:
        seat, requests = self.to_move, self.requests
        if self.finished:
            return Event("match-over", NOBODY, ["target-score" if self._won() else "deal-limit"])
        if not self.requesting:
            if is_card(move):
                return self.card_refusal(move)
            return Event("too-late", seat, ["request-again", "trick-play"])
        if is_card(move):
            return Event("too-soon", seat, ["trump-card"])
        if not requests.allows(move):
            why = ["request-overcall", "suit-order"]
            return Event("too-low", seat, why, None, [move, requests.best])
        return None

    def apply(self, move: Move) -> None:
        if not self.requesting:
            self.play_card(move)
        elif self.requests.allows(move):
            self._call(move)
        else:
            raise ValueError("That move is not legal.")

    def ally_is_winning(self, trick: Trick) -> bool:
        """For the next to play. The two allies need not sit or play alternately."""
        solo = self.requests.solo
        return solo != trick.winner(PLAYERS) and solo != trick.seat_at(trick.size, PLAYERS)

    def playable(self, hand: Cards, trick: Trick) -> Cards:
        return playable(hand, trick, self.ally_is_winning(trick), self.pack.duties)

    def duty_broken(self, card: Card) -> list[str]:
        hand, trick = self.hand_of(self.to_move), self.trick
        return duty_broken(card, hand, trick, self.ally_is_winning(trick), self.pack.duties)

    def count_so_far(self) -> Count:
        return Count(self.taken, self.requests.solo, self.pack.values)

    def clone(self) -> "SoloState":
        twin = SoloState(self.rules, self.pack, self.seed, self.trick, self.requests.copy())
        self.copy_play_to(twin)
        twin.last_deal = self.last_deal
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.solo.view import SoloView

        return SoloView(self.clone(), seat)

    def after_trick(self, trick: Trick, winner: Seat) -> None:
        if self.log is not None:
            self.log.append(trick_taken(trick, winner, self.pack.values))
        self.begin_trick(trick.led_by(winner))
        if not self.hand_of(winner):
            self._end_deal()

    def _call(self, call: Move) -> None:
        requests = self.requests
        if self.log is not None:
            self.log.append(self._call_event(call))
        requests.hear(call, self.rules.request_again)
        if requests.waiting:
            self.give_word(requests.waiting[0])
        elif requests.solo == NOBODY:
            self._end_deal()
        else:
            self._begin_play(requests.solo, requests.best)

    def _call_event(self, call: Move) -> Event:
        seat, requests = self.to_move, self.requests
        again = ["request-again"] if seat in [speaker for speaker, _ in requests.said] else []
        if call == PASS:
            return Event("pass", seat, ["request-needs", *again])
        if requests.solo == NOBODY:
            return Event("request", seat, ["trump-card", "request-needs"], None, [call])
        why = ["request-overcall", "suit-order", *again]
        return Event("overcall", seat, why, None, [call, requests.best])

    def _begin_play(self, solo: Seat, call: Move) -> None:
        leader = solo if self.rules.lead == "declarer" else self.after(self.dealer)
        self.begin_trick(Trick(leader, suit_requested(call), self.pack.higher, self.dealer))
        if self.log is not None:
            why = ["partnerships", "trump-card", "request-again"]
            self.log.append(Event("solo", solo, why, None, [call, self.dealer]))
            self.log.append(Event("lead", leader, ["lead", "play-direction"]))

    def _end_deal(self) -> None:
        requests = self.requests
        result = Result(self.dealer, requests.solo, requests.best, self.count_so_far(), self.rules)
        gains = result.gains()
        self.last_deal = result
        self.deals.append(result.points())
        self.scores = [self.scores[seat] + gains[seat] for seat in range(PLAYERS)]
        if self.log is not None:
            self.log.append(_deal_ended(result))
        if self._won() or len(self.deals) >= self.rules.deal_limit:
            self._end_match()
            return
        best = max(self.scores)
        if self.log is not None and best >= self.rules.target_score:
            self.log.append(Event("level", NOBODY, ["target-tie"], None, [best]))
        self.dealer = self.after(self.dealer)
        self.begin_deal([[], [], [], []], [])

    def _won(self) -> bool:
        best = max(self.scores)
        return best >= self.rules.target_score and self.scores.count(best) == 1

    def _end_match(self) -> None:
        self.end_match()
        if self.log is None:
            return
        if not self._won():
            self.log.append(Event("limit", NOBODY, ["deal-limit"], None, self.scores.copy()))
            return
        why = ["target-score", "played-for"]
        if sorted(self.scores)[-2] >= self.rules.target_score:
            why.append("target-tie")
        best = max(self.scores)
        self.log.append(Event("match", self.scores.index(best), why, None, [best]))


def _deal_ended(result: Result) -> Event:
    if result.solo == NOBODY:
        return Event("all-pass", NOBODY, ["all-pass"])
    count = result.count
    figures = [result.dealer, count.solo_points, count.allied_points, count.solo_tricks]
    why = ["solo-contract", "counting", "deal-score"]
    return Event("made" if result.made else "lost", result.solo, why, None, [*figures, result.gain])


def new_match(rules: Rules, seed: int) -> SoloState:
    """A match before its first deal."""
    pack = Pack(rules)
    return SoloState(rules, pack, seed, Trick(0, NO_CARDS, pack.higher), Requests([]))
