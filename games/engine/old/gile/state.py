"""A match of Gile: in each deal the chance to pass it out, then the piccolo, then the punto."""

from mypy_extensions import i64

from games.engine.core.cards import Card, Cards
from games.engine.old.gile.betting import Betting
from games.engine.old.gile.calls import NO_CALL, PASSEMO, PICCOLO, PLAY, PUNTO, SHOW
from games.engine.old.gile.contest import Contest, Result
from games.engine.old.gile.rules import Rules
from games.engine.old.state import NOBODY, Event, Move, Seat, View


class PastDeal:
    """A finished deal as the table saw it. One that was passed out has no hands and no results."""

    def __init__(self, dealer: Seat, hands: list[Cards], results: list[Result]) -> None:
        self.dealer = dealer
        self.hands = hands
        self.results = results


class GileState(Betting):
    """`proposal` is what the table is being asked to agree to, before the betting begins."""

    def __init__(self, rules: Rules, players: i64, seed: int) -> None:
        super().__init__(rules, players, seed)
        self.proposal: Move = NO_CALL
        self.results: list[Result] = []
        self.last_deal: PastDeal | None = None

    def begin_deal(
        self, hands: list[list[Card]], top: list[Card], shuffle: bool, why: list[str]
    ) -> None:
        if shuffle:
            self.shuffle()
        self.deal_hands(hands, top, shuffle, why)
        self.results = []
        self.contest = Contest(PICCOLO, [], [NO_CALL] * self.players)
        self._propose(PASSEMO)

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        if self.proposal != NO_CALL:
            return [PLAY, self.proposal]
        return self.contest.calls(self.hands[self.to_move], self.rules)

    def refusal(self, move: Move) -> Event | None:
        seat = self.to_move
        if self.finished:
            return Event("match-over", NOBODY, [self._ended_by()])
        if move in self.legal_moves():
            return None
        if move == SHOW and not self._stock_may_be_shown():
            return Event("stock-untouched", seat, ["last-of-stock"])
        if move == PASSEMO:
            return Event("passemo-too-late", seat, ["passemo", "table-agreement"])
        if self.proposal != NO_CALL:
            return Event("must-agree", seat, ["table-agreement"], None, [self.proposal])
        if move == SHOW:
            return Event("show-too-late", seat, ["table-agreement", "last-of-stock"])
        if move in (PICCOLO, PUNTO) and move != self.contest.claim:
            return Event("wrong-contest", seat, ["contest-order"], None, [self.contest.claim])
        return self.contest.why_not(move)

    def apply(self, move: Move) -> None:
        if move not in self.legal_moves():
            raise ValueError("That move is not legal.")
        if self.proposal == NO_CALL:
            self.speak(self.to_move, move)
        else:
            self._answer_proposal(self.to_move, move != PLAY)

    def contest_ended(self, result: Result) -> None:
        self.results = [*self.results, result]
        for seat in range(self.players):
            self.scores[seat] = self.scores[seat] + self._share(seat, result)
        if result.claim == PICCOLO and not self._game_is_made():
            self.open_contest(PUNTO)
        else:
            self._lay_hands_down()

    def clone(self) -> "GileState":
        twin = GileState(self.rules, self.players, self.seed)
        self.copy_cards_to(twin)
        twin.contest = self.contest.copy()
        twin.proposal = self.proposal
        twin.results = self.results
        twin.last_deal = self.last_deal
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.gile.view import GileView

        return GileView(self, seat)

    def _propose(self, proposal: Move) -> None:
        self.proposal = proposal
        self.to_move = self.after(self.dealer)

    def _stock_may_be_shown(self) -> bool:
        return self.rules.last_of_stock == "shown-by-agreement" and self.stock_is_short()

    def _answer_proposal(self, seat: Seat, agrees: bool) -> None:
        proposal = self.proposal
        if self.log is not None:
            why = ["passemo" if proposal == PASSEMO else "last-of-stock", "table-agreement"]
            kind = "proposes" if seat == self.after(self.dealer) else "agrees"
            self.log.append(Event(kind if agrees else "objects", seat, why, None, [proposal]))
        if agrees and seat != self.dealer:
            self.to_move = self.after(seat)
        elif agrees and proposal == PASSEMO:
            self._pass_out()
        elif proposal == PASSEMO and self._stock_may_be_shown():
            self._propose(SHOW)
        else:
            if agrees:
                self.show_stock()
            self.proposal = NO_CALL
            self.open_contest(PICCOLO)

    def _pass_out(self) -> None:
        if self.log is not None:
            self.log.append(Event("passed-out", NOBODY, ["passemo", "passemo-cards"]))
        if self._close_deal([]):
            return
        if self.rules.passemo_cards == "whole-pack":
            self.old = []
        if self.rules.all_pass == "deal-passes":
            self.dealer = self.after(self.dealer)
        self._deal_again(True, ["all-pass"])

    def _lay_hands_down(self) -> None:
        self.known = self.hands.copy()
        if self.log is not None:
            self.log.append(Event("face-up", NOBODY, ["old-hands"]))
        if self._close_deal(self.hands.copy()):
            return
        spent = self.stock_is_spent()
        self.old = [] if spent else [*self.old, self.hands]
        if spent or self.rules.next_dealer == "next-player":
            self.dealer = self.after(self.dealer)
        self._deal_again(spent, ["next-dealer", "stock-out"] if spent else ["next-dealer"])

    def _deal_again(self, shuffle: bool, why: list[str]) -> None:
        self.begin_deal([[] for _ in range(self.players)], [], shuffle, why)

    def _close_deal(self, face_up: list[Cards]) -> bool:
        """Record the deal, and say whether the match ends with it."""
        gains: list[i64] = [0] * self.players
        for result in self.results:
            gains = [gains[seat] + self._share(seat, result) for seat in range(self.players)]
        self.deals.append(gains)
        self.last_deal = PastDeal(self.dealer, face_up, self.results)
        if not self._game_is_made() and len(self.deals) < self.rules.deal_limit:
            return False
        self.to_move = NOBODY
        self.proposal = NO_CALL
        if self.log is not None:
            why = [self._ended_by(), "played-for"]
            if self._game_is_made():
                why.append("target-reached")
            self.log.append(Event("match", NOBODY, why, None, self.scores.copy()))
        return True

    def _share(self, seat: Seat, result: Result) -> i64:
        won = result.winner != NOBODY and self.same_side(seat, result.winner)
        return result.points if won else 0

    def _game_is_made(self) -> bool:
        return max(self.scores) >= self.rules.target_score

    def _ended_by(self) -> str:
        return "target-score" if self._game_is_made() else "deal-limit"
