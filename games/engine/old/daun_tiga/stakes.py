"""The two heaps that a player stakes, and who pays whom."""

from typing import Final

from mypy_extensions import i64

from games.engine.old.daun_tiga.hands import OUT, Worth
from games.engine.old.daun_tiga.rules import Rules
from games.engine.old.state import NOBODY, Move, Seat

# A stake is a move: the kapala in its thousands and the ekor below. A podul has no ekor.
NO_STAKE: Final = 0
HEAP: Final = 1000


def stake_of(kapala: i64, ekor: i64) -> Move:
    return kapala * HEAP + ekor


def kapala_of(stake: Move) -> i64:
    return stake // HEAP


def ekor_of(stake: Move) -> i64:
    return stake % HEAP


def in_proportion(kapala: i64, ekor: i64, rules: Rules) -> bool:
    if not ekor or rules.stake_order == "either":
        return True
    return ekor >= kapala if rules.stake_order == "ekor-not-less" else kapala > ekor


def allowed_stakes(rules: Rules) -> list[Move]:
    return [
        stake_of(kapala, ekor)
        for kapala in range(1, rules.stake_limit + 1)
        for ekor in range(rules.stake_limit + 1)
        if in_proportion(kapala, ekor, rules)
    ]


class Payment:
    """What becomes of one seat's stake. With no `payee`, it is taken back."""

    def __init__(
        self, staker: Seat, payer: Seat, payee: Seat, amount: i64, rules: list[str]
    ) -> None:
        self.staker = staker
        self.payer = payer
        self.payee = payee
        self.amount = amount
        self.rules = rules


def settle(
    order: list[Seat], stakes: list[Move], worths: list[Worth], rules: Rules
) -> list[Payment]:
    """`order` runs round the table and ends with the dealer."""
    if rules.settlement == "pool":
        return _pool(order, stakes, worths, rules)
    return [_against_bank(seat, order[-1], stakes[seat], worths, rules) for seat in order[:-1]]


def _against_bank(
    seat: Seat, dealer: Seat, stake: Move, worths: list[Worth], rules: Rules
) -> Payment:
    player, bank = worths[seat], worths[dealer]
    if player.strength > bank.strength:
        both = rules.player_wins == "both-stakes" or (
            rules.player_wins == "as-dealer-would" and player.terus
        )
        why = ["settlement", "player-wins", *_how_settled(stake)]
        return Payment(seat, dealer, seat, _heaps(stake, both), why)
    if player.strength < bank.strength:
        why = ["settlement", *_how_lost(stake)]
        return Payment(seat, seat, dealer, _heaps(stake, bank.terus), why)
    if _dealer_wins_level(bank, rules):
        why = [_level_rule(bank), *_how_settled(stake)]
        return Payment(seat, seat, dealer, kapala_of(stake), why)
    return Payment(seat, NOBODY, NOBODY, 0, [_level_rule(bank)])


def _pool(
    order: list[Seat], stakes: list[Move], worths: list[Worth], rules: Rules
) -> list[Payment]:
    top = max([worth.strength for worth in worths])
    best = [seat for seat in order if worths[seat].strength == top]
    winner = best[-1]
    hand = worths[winner]
    why = ["settlement"]
    if len(best) > 1:
        why.append(_level_rule(hand))
        if winner != order[-1] or not _dealer_wins_level(hand, rules):
            return [Payment(seat, NOBODY, NOBODY, 0, why) for seat in order]
    return [
        Payment(
            seat,
            seat,
            winner,
            _heaps(stakes[seat], hand.terus and seat not in best),
            why + _how_lost(stakes[seat]),
        )
        for seat in order
        if seat != winner
    ]


def _heaps(stake: Move, both: bool) -> i64:
    return kapala_of(stake) + ekor_of(stake) if both else kapala_of(stake)


def _level_rule(hand: Worth) -> str:
    return "both-out" if hand.strength == OUT else "ties"


def _dealer_wins_level(hand: Worth, rules: Rules) -> bool:
    return (rules.both_out if hand.strength == OUT else rules.ties) == "dealer-wins"


def _how_settled(stake: Move) -> list[str]:
    return [] if ekor_of(stake) else ["single-stake-settled"]


def _how_lost(stake: Move) -> list[str]:
    return _how_settled(stake) or ["ekor-lost", "terus"]
