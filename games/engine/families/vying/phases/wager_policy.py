"""Ordinary wagering: stake in proportion to the hand, and suppose that others do."""

from mypy_extensions import i64

from games.engine.core.assembly import headed_by
from games.engine.core.chance import Generator
from games.engine.core.events import Move
from games.engine.families.vying import calls
from games.engine.families.vying.hands.grades import BEST, BLUFFS, MOST_STAKED, STRONG, WEAK
from games.engine.families.vying.phases.wager_terms import WagerTerms
from games.engine.families.vying.state.betting import CLAIMING, REPLYING, WAGERING
from games.engine.families.vying.state.match import VyingState


def usual_call(state: VyingState, terms: WagerTerms, chance: Generator) -> Move:
    seat, talk = state.to_move, state.talk
    hand = state.grade(seat, talk.contest)
    if talk.stage == WAGERING:
        return _wagers(terms, hand)[0]
    if talk.stage == REPLYING:
        if not _is_worth_taking_up(state, hand):
            return calls.PASS
        return calls.ACCEPT if calls.is_barter(talk.wager) else calls.CHALLENGE
    if state.must_hold_combination() and not state.has_combination(seat):
        return calls.PASS
    if hand == WEAK and chance.below(BLUFFS):
        return calls.PASS
    return calls.CLAIM + talk.contest if talk.stage == CLAIMING else calls.CONTEST


def worth_trying(
    state: VyingState, terms: WagerTerms, legal: list[Move], chance: Generator
) -> list[Move]:
    """Only the best of hands bets the rest, and no weak one is tempted to take it up."""
    usual, talk = usual_call(state, terms, chance), state.talk
    hand = state.grade(state.to_move, talk.contest)
    moves = [call for call in legal if not (calls.is_rest(call) or calls.wagers_a_sum(call))]
    if talk.stage == WAGERING:
        moves = _wagers(terms, hand)
    elif talk.stage == REPLYING and calls.is_rest(talk.wager) and usual == calls.PASS:
        last_chance = state.needs(talk.caller) <= terms.declined
        if not last_chance and (hand < STRONG or calls.is_barter(talk.wager)):
            moves = [calls.PASS]
    if hand == BEST and calls.REST in legal:
        moves.append(calls.REST)
    return headed_by(usual, moves)


def _wagers(terms: WagerTerms, hand: i64) -> list[Move]:
    """The usual one first. A weak hand would rather change places."""
    most = min(MOST_STAKED[hand], terms.limit)
    if hand == WEAK:
        return [calls.BARTER + 1, calls.WAGER + 1] if terms.may_barter else [calls.WAGER + 1]
    sums: list[Move] = [calls.WAGER + 1, calls.WAGER + most] if most > 1 else []
    return headed_by(calls.WAGER + (most + 1) // 2, sums)


def _is_worth_taking_up(state: VyingState, hand: i64) -> bool:
    """A player who suspects bluffing answers as if a grade stronger."""
    talk = state.talk
    if calls.is_barter(talk.wager):
        ranking, cards = state.rules.rankings[talk.contest], state.hands[state.to_move]
        cannot_lose = ranking.needs_worth and not ranking.worth(cards, state.turned)
        return hand == WEAK and (cannot_lose or talk.stake <= MOST_STAKED[state.suspicion()])
    if hand == WEAK:
        return False
    nerve = hand + state.suspicion()
    return nerve >= BEST or talk.stake <= MOST_STAKED[nerve]
