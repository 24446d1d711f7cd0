"""Which of some hands wins, and what is done when they are level."""

from mypy_extensions import i64

from games.engine.core.cards import Cards, gathered
from games.engine.core.events import NOBODY, Seat
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.worth import OUT, Worth
from games.engine.families.banking.state import BankingState


class Verdict:
    """`best` has the seats with the best hand. If they are several, `rule` decided among them."""

    def __init__(self, best: list[Seat], winner: Seat, rule: str) -> None:
        self.best = best
        self.winner = winner
        self.rule = rule


class TieBreak:
    """In favour of the hand that holds one of `cards` or, with none named, of the fewest cards."""

    def __init__(self, by: str, cards: list[str]) -> None:
        self.rule = f"tie-breaks/{by}"
        self.cards: Cards = gathered([CARDS_BY_CODE[code] for code in cards])

    def favoured(self, state: BankingState, level: list[Seat]) -> list[Seat]:
        hands = state.seats.hands
        if self.cards:
            return [seat for seat in level if gathered(hands[seat]) & self.cards] or level
        fewest = min([len(hands[seat]) for seat in level])
        return [seat for seat in level if len(hands[seat]) == fewest]


class Comparing:
    def __init__(self, answers: Answers) -> None:
        self.ties: str = answers["ties"]
        self.both_out: str = answers.get("both-out", "stand-off")
        rows = {(row["place"], row["by"]): row for row in answers["tie-breaks"]}
        self.tie_breaks = [TieBreak(key[1], rows[key].get("cards", [])) for key in sorted(rows)]

    def verdict(self, state: BankingState, among: list[Seat], worths: list[Worth]) -> Verdict:
        top: i64 = max([worths[seat].strength for seat in among])
        best = [seat for seat in state.seats.done if seat in among and worths[seat].strength == top]
        if len(best) == 1:
            return Verdict(best, best[0], "")
        if top == OUT:
            return Verdict(best, _by_custom(self.both_out, best, state.dealer), "both-out")
        cancelling = worths[best[0]].cancelling
        if cancelling is not None and all(worths[seat].cancelling is cancelling for seat in best):
            return Verdict(best, NOBODY, cancelling.rule)
        level = best
        for tie_break in self.tie_breaks:
            level = tie_break.favoured(state, level)
            if len(level) == 1:
                return Verdict(best, level[0], tie_break.rule)
        return Verdict(level, _by_custom(self.ties, level, state.dealer), "ties")


def _by_custom(custom: str, level: list[Seat], dealer: Seat) -> Seat:
    """`level` is in the order in which the seats finished with their hands."""
    if custom == "first-wins":
        return level[0]
    return dealer if custom == "dealer-wins" and dealer in level else i64(NOBODY)
