"""What one seat knows of a deal of Gile."""

from games.engine.core.cards import Card, Cards, code_of, codes_of, count, gathered, spread
from games.engine.core.chance import Generator
from games.engine.old.gile.calls import NO_CALL, call_text, is_barter, is_resto
from games.engine.old.gile.card_play import HAS_NONE, HAS_PAIR, UNTOLD
from games.engine.old.gile.contest import STAGES, Contest, Result
from games.engine.old.gile.hands import pair_in
from games.engine.old.gile.state import GileState, PastDeal
from games.engine.old.state import NOBODY, Seat, State, View


class GileView(View):
    """`seen` is the state with the seed and every card that the seat has not seen taken out."""

    def __init__(self, state: GileState, seat: Seat) -> None:
        super().__init__(state, seat)
        self.stock_size = len(state.stock)
        self.seen = state.clone()
        self.seen.seed = 0
        if not state.stock_shown:
            self.seen.stock = state.stock[:1]
        for other in range(state.players):
            if not self.sees(other):
                self.seen.hands[other] = state.known[other]

    def hands(self) -> list[list[str] | None]:
        return [
            _codes(self.seen.hands[seat]) if self.sees(seat) else None
            for seat in range(self.seen.players)
        ]

    def table(self) -> dict[str, object]:
        seen, contest = self.seen, self.seen.contest
        betting = not seen.finished and seen.proposal == NO_CALL
        return {
            "dealer": seen.dealer,
            "phase": self._phase(),
            "contest": call_text(contest.claim) if betting else None,
            "calls": [None if call == NO_CALL else call_text(call) for call in contest.said],
            "wager": _wager(contest) if betting and contest.wager != NO_CALL else None,
            "hand_size": seen.hand_size,
            "known": [_codes(cards) for cards in seen.known],
            "has_pair": [None if told == UNTOLD else told == HAS_PAIR for told in seen.told],
            "stock": self.stock_size,
            "turned": code_of(seen.stock[0]) if seen.stock else None,
            "last_cards": codes_of(seen.stock) if seen.stock_shown else None,
            "old_hands": [[_codes(hand) for hand in hands] for hands in seen.old],
            "results": [_result(result) for result in seen.results],
            "last_deal": None if seen.last_deal is None else _past(seen.last_deal),
        }

    def sample(self, chance: Generator) -> State:
        state = self.seen.clone()
        state.seed = chance.word()
        unseen = state.not_laid_down() & ~gathered(state.stock)
        for hand in state.hands:
            unseen &= ~hand
        cards = spread(unseen)
        # The true deal fits what has been told, so some shuffle does.
        while True:
            chance.shuffle(cards)
            rest = cards.copy()
            state.hands = [self._filled(hand, rest) for hand in self.seen.hands]
            if self._fit_what_was_told(state.hands):
                state.stock = state.stock + rest
                return state

    def _filled(self, hand: Cards, cards: list[Card]) -> Cards:
        return hand | gathered([cards.pop() for _ in range(self.seen.hand_size - count(hand))])

    def _fit_what_was_told(self, hands: list[Cards]) -> bool:
        for seat in range(len(hands)):
            if self.seen.told[seat] == (HAS_NONE if pair_in(hands[seat]) else HAS_PAIR):
                return False
        return True

    def _phase(self) -> str:
        if self.seen.finished:
            return "over"
        proposal = self.seen.proposal
        return STAGES[self.seen.contest.stage] if proposal == NO_CALL else call_text(proposal)


def _codes(cards: Cards) -> list[str]:
    return codes_of(spread(cards))


def _wager(contest: Contest) -> dict[str, object]:
    return {
        "seat": contest.caller,
        "points": contest.stake,
        "barter": is_barter(contest.wager),
        "resto": is_resto(contest.wager),
    }


def _result(result: Result) -> dict[str, object]:
    return {
        "contest": call_text(result.claim),
        "how": result.how,
        "winner": None if result.winner == NOBODY else result.winner,
        "points": result.points,
    }


def _past(deal: PastDeal) -> dict[str, object]:
    return {
        "dealer": deal.dealer,
        "hands": [_codes(hand) for hand in deal.hands] or None,
        "results": [_result(result) for result in deal.results],
    }
