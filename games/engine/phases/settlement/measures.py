"""What a row of `payments` can ask about a party: the conditions, and the numbers."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARDS, Cards, count, first_of, holds, without_first
from games.engine.core.events import NOBODY, Seat
from games.engine.phases.calls import DEFEND
from games.engine.phases.hand import NO_FORECAST
from games.engine.phases.settlement.result import CONCEDED, FORFEITED
from games.engine.phases.state import CALL_SEATS, DealState, Seats


def opponents_of(party: Seats, state: DealState) -> Seats:
    return state.dealt & ~state.side_of(first_of(party))


def is_true(condition: str, party: Seats, state: DealState) -> bool:
    if condition == "made" or condition == "failed":
        if state.declarer != NOBODY:
            return state.is_made == (condition == "made")
        forecast = _forecast(party, state)
        is_exact = forecast == state.tricks_of(party)
        return forecast != NO_FORECAST and is_exact == (condition == "made")
    if condition == "all-tricks":
        return takes_every_trick(party, state)
    if condition == "all-points":
        return _has_every_counting_card(party, state)
    if condition == "alone":
        return count(state.side_of(first_of(party)) & state.in_play) == 1
    if condition == "wins":
        return bool(party & state.winners)
    if condition == "outnumbered":
        return state.tricks_of(opponents_of(party, state)) > state.tricks_of(party)
    if condition == "last-trick":
        return _is_among(state.last_taker, party)
    if condition == "announcer":
        return _is_among(state.announcer, party)
    if condition == "defends":
        return DEFEND * CALL_SEATS + first_of(party) in state.calls
    if condition == "stood":
        return _is_among(state.stood, party)
    if condition == "closed":
        return _is_among(state.closer, party)
    return _is_true_of_the_deal(condition, state)


def _is_true_of_the_deal(condition: str, state: DealState) -> bool:
    if condition == "announced":
        return state.announcer != NOBODY
    if condition == "exchanged":
        return state.bid.contract.exchanges
    if condition == "declared":
        return state.declarer != NOBODY
    if condition == "decided":
        return bool(state.winners)
    if condition == "stock-closed":
        return state.closer != NOBODY
    if condition == "points-swept":
        return any(_has_every_counting_card(side, state) for side in state.sides())
    if condition == "challenged":
        return state.is_challenged
    if condition == "conceded":
        return state.ending == CONCEDED
    if condition == "forfeited":
        return state.ending == FORFEITED
    if condition == "after-tie":
        return state.was_tied
    return state.pot_stood if condition == "pot-stood" else state.pot_was_empty


def number_of(measure: str, party: Seats, state: DealState) -> i64:
    if measure == "points":
        return state.points_of(party)
    if measure == "tricks":
        return state.tricks_of(party)
    if measure == "pot":
        return state.pot_at_stake
    if measure == "value":
        return state.bid.contract.value
    if measure == "points-lead" or measure == "points-over-share":
        return lead_in_points(party, state, measure == "points-over-share")
    if measure == "opponents-points":
        return state.points_of(opponents_of(party, state))
    if measure == "opponents-tricks":
        return state.tricks_of(opponents_of(party, state))
    if measure == "tricks-over" or measure == "tricks-short":
        over = state.tricks_of(party) - _tricks_undertaken(party, state)
        return max(over if measure == "tricks-over" else -over, i64(0))
    if measure == "cards-gained":
        dealt = count(party) * state.tricks_of(state.dealt)
        return state.tricks_of(party) * count(state.in_play) - dealt
    if measure == "chief-trumps":
        return chiefs_held(party, state)
    if measure == "trumps-held":
        return count(held_by(party, state) & state.ranking.trumps)
    if measure == "score":
        return state.scores[first_of(party)]
    if measure == "tricks-at-closing":
        was_closed_on = state.closer != NOBODY and not holds(party, state.closer)
        return state.tricks_before_closing(party) if was_closed_on else state.tricks_of(party)
    if measure == "renounces":
        return sum([state.renounces(seat) for seat in state.in_turn(party)])
    return state.players


def takes_every_trick(party: Seats, state: DealState) -> bool:
    """Where that has to be announced, a declarer's side that did not do so gets nothing for it."""
    if state.rules.announces_before and party & state.team and state.announcer == NOBODY:
        return False
    tricks = state.tricks_of(party)
    return tricks >= state.rules.dealing.hand_size and tricks == state.tricks_of(state.dealt)


def held_by(party: Seats, state: DealState) -> Cards:
    cards: Cards = NO_CARDS
    for seat in state.in_turn(party & state.in_play):
        cards |= state.held_in_play(seat)
    return cards


def won_by(party: Seats, state: DealState) -> Cards:
    cards: Cards = NO_CARDS
    party &= state.rules.every_seat
    while party:
        cards |= state.hands[first_of(party)].won
        party = without_first(party)
    return cards


def chiefs_held(party: Seats, state: DealState) -> i64:
    reading, ranking = state.rules.chiefs_counted, state.ranking
    if reading == "none":
        return 0
    cards = held_by(party, state)
    if reading == "each-one":
        return count(cards & ranking.chiefs)
    if ranking.chiefs & ~cards:
        return 0
    if reading == "broken-run":
        return count(cards & ranking.trumps)
    run: i64 = 0
    while run < len(ranking.order) and holds(cards, ranking.order[run]):
        run += 1
    return run


def _is_among(seat: Seat, party: Seats) -> bool:
    return seat != NOBODY and holds(party, seat)


def _has_every_counting_card(party: Seats, state: DealState) -> bool:
    counting = state.ranking.counting
    for seat in range(state.players):
        if state.hands[seat].won & counting and not holds(party, seat):
            return False
    return bool(won_by(party, state) & counting)


def _forecast(party: Seats, state: DealState) -> i64:
    total: i64 = 0
    for seat in range(state.players):
        if holds(party, seat):
            if state.hands[seat].forecast == NO_FORECAST:
                return NO_FORECAST
            total += state.hands[seat].forecast
    return total


def _tricks_undertaken(party: Seats, state: DealState) -> i64:
    """A party that has undertaken no number is neither over nor short."""
    if party & state.team and state.bid.contract.goal == "tricks":
        return state.bid.contract.number
    forecast = _forecast(party, state)
    return state.tricks_of(party) if forecast == NO_FORECAST else forecast


def lead_in_points(party: Seats, state: DealState, over_share: bool) -> i64:
    """Over the best other side or over an equal share, for a party that is ahead of all."""
    ours, sides = state.points_of(party), state.sides()
    best: i64 = 0
    for side in sides:
        if not side & party:
            best = max(best, state.points_of(side))
    if ours <= best:
        return 0
    return ours - (state.points_of(state.dealt) // len(sides) if over_share else best)
