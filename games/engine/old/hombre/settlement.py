"""Who has won a deal, and who pays whom."""

from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards, count, holds
from games.engine.old.hombre.bank import Bank, opponents_of
from games.engine.old.hombre.bidding import Bidding
from games.engine.old.hombre.ranking import Ranking
from games.engine.old.hombre.rules import HAND_SIZE, Rules
from games.engine.old.state import NOBODY, Seat

SURE_GAME: Final = 5


def winner_of(tricks: list[i64], bidding: Bidding, rules: Rules) -> Seat:
    """The hombre; an opponent, by codille; or `NOBODY`."""
    hombre = bidding.hombre
    first, second = opponents_of(hombre)
    best = max(tricks[first], tricks[second])
    if tricks[hombre] >= SURE_GAME:
        return hombre
    four_will_do = rules.four_tricks_win == "always" or (
        rules.four_tricks_win == "taking-in" and bidding.takes_in
    )
    if tricks[hombre] > best and four_will_do:
        return hombre
    if rules.codille and best > tricks[hombre] and tricks[first] != tricks[second]:
        return first if tricks[first] == best else second
    return NOBODY


def matadors_in(hand: Cards, ranking: Ranking, rules: Rules) -> i64:
    chief = count(hand & ranking.matadors)
    if rules.matador_count == "each-of-three":
        return chief
    if chief < 3:
        return 0
    if rules.matador_count == "broken-run":
        return count(hand & ranking.trumps)
    run: i64 = 0
    while holds(hand, ranking.order[run]):
        run += 1
    return run


class Result:
    """A finished deal as the table saw it. `pot` is what was played for."""

    def __init__(self, dealer: Seat, bidding: Bidding, ranking: Ranking, pot: i64) -> None:
        self.dealer = dealer
        self.bidding = bidding
        self.ranking = ranking
        self.pot = pot
        self.tricks: list[i64] = [0, 0, 0]
        self.winner: Seat = NOBODY
        self.matadors: i64 = 0
        self.vole_called = False

    def is_vole(self, rules: Rules) -> bool:
        hombre = self.bidding.hombre
        counts = self.vole_called or rules.vole_declared == "never"
        return counts and hombre != NOBODY and self.tricks[hombre] == HAND_SIZE


def settle(result: Result, bank: Bank, rules: Rules) -> None:
    hombre = result.bidding.hombre
    if rules.matadors_paid == "win-or-lose":
        why = ["matador-fee", "matador-count", "matadors-paid"]
        bank.collect(hombre, for_matadors(result, rules), why)
    if result.winner == hombre:
        _reward(result, bank, rules)
    else:
        _beast(result, bank, rules)
    why = ["vole-payment", "odd-chips"] if rules.vole_payment == "half-pot" else ["vole-payment"]
    if result.is_vole(rules):
        bank.collect(hombre, for_vole(result, rules), why)
    elif result.vole_called and rules.vole_failed == "pays-the-same":
        bank.pay_out(hombre, for_vole(result, rules), ["vole-failed", *why])


def for_matadors(result: Result, rules: Rules) -> i64:
    return result.matadors * rules.in_lesser(rules.matador_fee)


def for_standing(result: Result, rules: Rules) -> i64:
    premium = rules.in_lesser(rules.standing_premium)
    if rules.matadors_paid == "with-premium":
        return premium + for_matadors(result, rules)
    return premium


def for_vole(result: Result, rules: Rules) -> i64:
    return result.pot // 2 if rules.vole_payment == "half-pot" else rules.in_lesser(1)


def _reward(result: Result, bank: Bank, rules: Rules) -> None:
    hombre = result.bidding.hombre
    if result.bidding.takes_in:
        bank.award_pot(hombre, ["hombre-wins"])
        return
    if rules.standing_takes_pot or result.is_vole(rules):
        bank.award_pot(hombre, ["hombre-wins", "standing-takes-pot"])
    why = ["standing-premium"]
    if result.matadors and rules.matadors_paid == "with-premium":
        why += ["matador-fee", "matador-count", "matadors-paid"]
    bank.collect(hombre, for_standing(result, rules), why)


def _beast(result: Result, bank: Bank, rules: Rules) -> None:
    hombre, takes_in = result.bidding.hombre, result.bidding.takes_in
    if result.winner != NOBODY:
        bank.award_pot(result.winner, ["codille"])
    bank.put_in(hombre, result.pot, ["hombre-loses", "pot-unwon"])
    if rules.hombre_forfeit == ("taking-in" if takes_in else "standing"):
        hoped_for = result.pot if takes_in else for_standing(result, rules)
        why = ["hombre-forfeit", "hombre-forfeit-multiple"]
        bank.pay_out(hombre, hoped_for * rules.hombre_forfeit_multiple, why)
