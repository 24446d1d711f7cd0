"""Showing hands and finding the best, however they were bet on."""

from mypy_extensions import i64

from games.engine.core.cards import NO_CARD, NO_CARDS, Card, Cards, first_of, only, spread
from games.engine.core.events import NOBODY, Event, Seat
from games.engine.families.vying import slugs
from games.engine.families.vying.calls import COMBINATION, SUIT_COUNT
from games.engine.families.vying.hands.combination import Combination
from games.engine.families.vying.hands.rankings import EACH_SUIT
from games.engine.families.vying.hands.scale import BASE
from games.engine.families.vying.state.cards import HAS_NONE, HAS_ONE
from games.engine.families.vying.state.match import VyingState


def by_precedence(state: VyingState, seats: list[Seat]) -> list[Seat]:
    """In the order in which they win ties."""
    dealer_first = state.rules.ties == "dealer-wins"
    order = state.round_from(state.dealer) if dealer_first else state.in_turn()
    return [seat for seat in order if seat in seats]


def show_down(state: VyingState, seats: list[Seat], bartered: list[Seat]) -> list[i64]:
    """Show these seats' hands, and give what each is worth, by seat."""
    rules, contest = state.rules, state.talk.contest
    worths = rules.nothing_each.copy()
    for seat in seats:
        show(state, seat, seat in bartered)
        worths[seat] = rules.rankings[contest].worth(state.cards_for(contest, seat), state.turned)
    if contest == COMBINATION and rules.holdings.uses_turned:
        _turn_a_second_card(state, seats, worths)
    by_suit: list[Seat] = seats if contest == SUIT_COUNT else []
    if contest == COMBINATION and rules.by_combination.otherwise is not None:
        by_suit = [seat for seat in seats if state.told[seat] == HAS_NONE]
    if rules.by_suit.pooled and len(by_suit) > 1:
        _count_all_hands(state, by_suit, worths)
    return worths


def best_of(state: VyingState, seats: list[Seat], worths: list[i64]) -> list[Seat]:
    """Of seats in their precedence, the one that wins, those that share, or none."""
    rules, contest = state.rules, state.talk.contest
    top = max([worths[seat] for seat in seats])
    best = [seat for seat in seats if worths[seat] == top]
    if not top and rules.rankings[contest].needs_worth:
        why = slugs.NO_COMBINATION if contest == COMBINATION else "total-over-target"
        state.tell("worthless", NOBODY, [why, "contest-order"], [contest])
        return []
    if not rules.match.are_level(best):
        return best[:1]
    if not top and contest == COMBINATION and rules.by_combination.otherwise is None:
        state.tell("tie", best[0], [slugs.NO_COMBINATION], [])
        return best[:1]
    if rules.ties in ("first-wins", "dealer-wins"):
        state.tell("tie", best[0], ["ties"], [])
        return best[:1]
    state.tell("tie", NOBODY, ["ties"], [])
    return best if rules.ties == "shared" else []


def show(state: VyingState, seat: Seat, bartered: bool) -> None:
    """A bartered hand has passed through other hands, and is shown whole."""
    rules, contest = state.rules, state.talk.contest
    cards = shown = state.cards_for(contest, seat)
    if contest == COMBINATION:
        holding = rules.holdings.best_in(cards, state.turned)
        is_made = holding.combination is not None
        state.told[seat] = HAS_ONE if is_made else HAS_NONE
        if is_made:
            all_count = rules.holdings.odd_cards_count
        else:
            all_count = holding.strength > 0 or rules.by_combination.otherwise is not None
        if not (bartered or all_count or rules.shows_whole_hand):
            shown = holding.cards
    state.known[seat] = state.known[seat] | (shown & state.hands[seat])
    if state.log is not None:
        why = causes_of_worth(state, cards)
        if contest == COMBINATION:
            why.append(slugs.BARTER if bartered else slugs.COMBINATION_SHOWN)
        state.log.append(Event("show", seat, why, spread(shown), [contest, state.turned]))


def causes_of_worth(state: VyingState, cards: Cards) -> list[str]:
    """They tell nothing of a card that is not shown."""
    rules, contest = state.rules, state.talk.contest
    why = rules.rankings[contest].causes.copy()
    if contest == SUIT_COUNT and rules.by_suit.exceeds_limit(cards):
        why += [slugs.COUNT_LIMIT, slugs.OVER_LIMIT]
    if contest == COMBINATION:
        shown = rules.holdings.best_in(cards, state.turned)
        if not (rules.shows_whole_hand or rules.holdings.odd_cards_count) and shown.cards:
            shown = rules.holdings.best_in(shown.cards, state.turned)
        why[0] = slugs.NO_COMBINATION if shown.combination is None else shown.combination.rule
        if shown.wild:
            why += ["wild-cards", "wild-hands", "wild-cards-ranked"]
    return [*why, "contest-order"]


def _turn_a_second_card(state: VyingState, seats: list[Seat], worths: list[i64]) -> None:
    """A seat that lacks one card for a higher combination of the winning kind tries for it."""
    rules, top = state.rules, max(worths)
    row = state.holding(next(seat for seat in seats if worths[seat] == top)).combination
    if row is None or not row.second_turn or not state.stock:
        return
    unseen = rules.dealing.pack & ~only(state.turned)
    hopeful = [
        seat
        for seat in seats
        if any(
            _wins_with(state, seat, card, row, top) for card in spread(unseen & ~state.hands[seat])
        )
    ]
    if not hopeful:
        return
    card = state.stock.pop(0)
    state.open_stock = [*state.open_stock, card]
    for seat in hopeful:
        if _wins_with(state, seat, card, row, max(worths)):
            worths[seat] = rules.by_combination.worth(state.hands[seat], card)
            state.helped = seat
    if state.log is not None:
        state.log.append(Event("second-turn", hopeful[0], [row.rule], [card], [state.helped]))


def _wins_with(state: VyingState, seat: Seat, card: Card, row: Combination, top: i64) -> bool:
    rules, hand = state.rules, state.hands[seat]
    is_made = rules.holdings.best_in(hand, card).combination is row
    return is_made and rules.by_combination.worth(hand, card) > top


def _count_all_hands(state: VyingState, seats: list[Seat], worths: list[i64]) -> None:
    """Every hand and the turned card make up the suits. The best card of the best suit wins.

    Of suits that count alike, the better is that whose best card is held by the earlier seat.
    """
    scale = state.rules.scale
    dealt: Cards = NO_CARDS if state.turned == NO_CARD else only(state.turned)
    for seat in state.in_turn():
        dealt |= state.hands[seat]
        if state.known[seat] != state.hands[seat]:
            state.known[seat] = state.hands[seat]
            if state.log is not None:
                state.log.append(Event("expose", seat, [slugs.COUNTING], spread(state.hands[seat])))
    suits: list[tuple[i64, i64, Cards]] = []
    for suit in EACH_SUIT:
        heights = [_height_in(state, seat, suit) for seat in seats]
        if max(heights):
            suits.append((scale.total_of(dealt & suit), -heights.index(max(heights)), suit))
    suits.sort()
    for seat in seats:
        worths[seat] = 0
        for place in range(len(suits)):
            if height := _height_in(state, seat, suits[place][2]):
                worths[seat] = place * BASE + height
    if suits:
        total, _, winning = suits[-1]
        why = [slugs.COUNTING, "card-points"]
        state.tell("winning-suit", NOBODY, why, [first_of(winning), total])


def _height_in(state: VyingState, seat: Seat, suit: Cards) -> i64:
    heights = state.rules.scale.heights_of(state.hands[seat] & suit)
    return heights[0] if heights else 0
