"""A match of Hombre: deal after deal, with a pot that is carried from one to the next."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Card
from games.engine.core.chance import shuffled
from games.engine.old.dealing import deal
from games.engine.old.hombre.bank import Bank, opponents_of
from games.engine.old.hombre.bidding import unopened
from games.engine.old.hombre.calls import BIDDING
from games.engine.old.hombre.deal import DealState
from games.engine.old.hombre.duties import hands_played, renouncers
from games.engine.old.hombre.ranking import UNNAMED, Ranking, every_ranking
from games.engine.old.hombre.refusals import why_not
from games.engine.old.hombre.rules import HAND_SIZE, PACK, PACKET, PLAYERS, Rules
from games.engine.old.hombre.settlement import SURE_GAME, Result, matadors_in, settle, winner_of
from games.engine.old.state import NOBODY, Event, Move, Seat, View


class HombreState(DealState):
    """A score is what a seat has gained or lost, in lesser counters, over the finished deals."""

    def __init__(self, rules: Rules, rankings: list[Ranking], bank: Bank, seed: int) -> None:
        super().__init__(rules, rankings, bank, seed)
        self.last_result: Result | None = None

    def begin_deal(self, hands: list[list[Card]], top_of_stock: list[Card]) -> None:
        """Deal around whatever cards are already placed."""
        order = self.round_from(self.after(self.dealer))
        cards = shuffled(PACK, self.seed, len(self.deals))
        self.stock = deal(cards, hands, top_of_stock, order, HAND_SIZE, PACKET)
        self.pick_up(hands)
        self.discards = [NO_CARDS] * PLAYERS
        self.taken = []
        self.ganos = NO_CARDS
        self.vole_called = False
        self.bidding = unopened()
        self.phase = BIDDING
        self.make_trumps(UNNAMED)
        self.give_word(order[0])
        if self.log is not None:
            self.log.append(self.deal_event(["removed-ranks", "hand-size"]))
        carried = self.bank.pot
        self.bank.stake(self.rules.in_lesser(self.rules.stake))
        self.tell(
            "stakes", NOBODY, ["stake", "pot-unwon"] if carried else ["stake"], [self.bank.pot]
        )
        self.bank.put_in(order[0], self.rules.eldest_fee, ["eldest-fee"])

    def refusal(self, move: Move) -> Event | None:
        if self.finished:
            return Event("match-over", NOBODY, [self._ended_by()])
        return None if move in self.legal_moves() else why_not(self, move)

    def end_deal(self) -> None:
        result = Result(self.dealer, self.bidding, self.ranking, self.bank.pot)
        passed_out = self.bidding.hombre == NOBODY
        if passed_out:
            self.last_trick = None
            self.tell("all-pass", NOBODY, ["all-pass", "pot-unwon"])
        else:
            self._count(result)
            settle(result, self.bank, self.rules)
            if self.rules.renounces_stand():
                for seat in renouncers(self.taken, self.ranking, self.rules):
                    self.bank.put_in(seat, result.pot, ["revoke", "renounce-prevented"])
        self.last_result = result
        short = self._short_of_a_stake()
        if short != NOBODY or len(self.deals) + 1 == self.rules.match_rounds * PLAYERS:
            self._close_match(short)
            return
        self.settle(self._gains())
        if not passed_out or self.rules.all_pass == "deal-passes":
            self.dealer = self.after(self.dealer)
        self.begin_deal([[], [], []], [])

    def clone(self) -> "HombreState":
        twin = HombreState(self.rules, self.rankings, self.bank.copy(), self.seed)
        self.copy_play_to(twin)
        twin.ranking = self.ranking
        twin.phase = self.phase
        twin.bidding = self.bidding
        twin.discards = self.discards.copy()
        twin.ganos = self.ganos
        twin.asking = self.asking
        twin.vole_called = self.vole_called
        twin.last_result = self.last_result
        return twin

    def view(self, seat: Seat) -> View:
        from games.engine.old.hombre.view import HombreView

        return HombreView(self.clone(), seat)

    def _count(self, result: Result) -> None:
        hombre, rules, tricks = self.bidding.hombre, self.rules, self.tricks_won()
        result.tricks = tricks
        result.winner = winner_of(tricks, self.bidding, rules)
        result.matadors = matadors_in(hands_played(self.taken)[hombre], self.ranking, rules)
        result.vole_called = self.vole_called
        if self.log is None:
            return
        first, second = (tricks[seat] for seat in opponents_of(hombre))
        why = ["hombre-wins", "counting"]
        if max(first, second) < tricks[hombre] < SURE_GAME:
            why.append("four-tricks-win")
        if result.winner != hombre:
            why.append("codille")
        if rules.codille and first == second > tricks[hombre]:
            why.append("codille-tie")
        self.tell("count", hombre, why, [result.winner, tricks[hombre], first, second])
        if result.matadors and (rules.matadors_paid == "win-or-lose" or not self.bidding.takes_in):
            self.tell("matadors", hombre, ["matador-count"], [result.matadors])
        if self.vole_called and not result.is_vole(rules):
            self.tell("vole-missed", hombre, ["vole-failed"])
        elif tricks[hombre] == HAND_SIZE and not result.is_vole(rules):
            self.tell("vole-undeclared", hombre, ["vole-declared"])

    def _gains(self) -> list[i64]:
        """Since the last deal was settled."""
        purse = self.rules.in_lesser(self.rules.starting_chips)
        return [self.bank.chips[seat] - purse - self.scores[seat] for seat in range(PLAYERS)]

    def _short_of_a_stake(self) -> Seat:
        for seat in range(PLAYERS):
            if self.bank.chips[seat] < self.rules.in_lesser(self.rules.stake):
                return seat
        return NOBODY

    def _ended_by(self) -> str:
        played_in_full = len(self.deals) == self.rules.match_rounds * PLAYERS
        return "match-rounds" if played_in_full else "out-of-chips"

    def _close_match(self, short: Seat) -> None:
        if short != NOBODY:
            self.tell("short", short, ["out-of-chips", "starting-chips"])
        self.bank.share_pot(self.round_from(self.after(self.dealer)))
        self.settle(self._gains())
        self.end_match()
        self.tell("match", NOBODY, [self._ended_by(), "played-for"], self.scores.copy())


def new_match(rules: Rules, seed: int, scores: list[i64], log: list[Event] | None) -> HombreState:
    """A match before its first deal."""
    purse = rules.in_lesser(rules.starting_chips)
    bank = Bank([purse + score for score in scores], 0, log)
    state = HombreState(rules, every_ranking(rules), bank, seed)
    state.scores = scores
    state.log = log
    return state
