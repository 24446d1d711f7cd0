"""The hands, the betting, and the showdown."""

from itertools import groupby

from games.engine.core.cards import NO_CARD, Card, Cards, gathered, spread
from games.engine.core.events import Event, Seat
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.calls import COMBINATION, TOTAL
from games.engine.families.vying.state.cards import CardState
from games.engine.families.vying.words.hands import worth_label
from games.reading.teaching.examples.deal import Deal
from games.reading.teaching.pictures import Picture, Row, pile

PLAYERS = 3
TRIES = 24

VyingDeal = Deal[VyingAssembly, CardState]
_BETTING = ("bet", "check", "fold", "see", "raise", "claim", "no-claim", "wager")
_CHANGING = ("discard", "draw", "completed", "restock")
_UNSAID = ("no-straddle", "proposes", "agrees", "objects", "faced", "has-word", "face-up")
_SETTLED = ("takes", "gain")
#: The sentences that a reader will follow, for each contest and in all.
_PER_CONTEST, _BESIDES = 6, 5


def faults(deal: VyingDeal) -> int | None:
    bets = deal.places_of(*_BETTING)
    if not bets or not deal.of_kind(*_SETTLED):
        return None
    later = [each for each in deal.events[bets[0] :] if each.kind not in (*_UNSAID, "discard")]
    shown = {each.seat for each in later if each.kind in ("show", "expose") and each.cards}
    is_staked = deal.of_kind("bet", "raise", "wager")
    return (
        20 * (len(shown) < 2)
        + 10 * (not is_staked)
        + 5 * bool(deal.of_kind("tie", "barter", "game-made", "worthless", "sight"))
        + 5 * _is_hard_to_follow(deal, deal.before(bets[0]))
        + max(0, len(later) - _BESIDES - _PER_CONTEST * len(deal.rules.contests))
    )


def _is_hard_to_follow(deal: VyingDeal, state: CardState) -> bool:
    """Whether a combination is claimed as a bluff, or shown where nobody has one."""
    made = [seat for seat in state.dealt_in() if deal.rules.holdings.is_made(*_held(state, seat))]
    claims = [each for each in deal.of_kind("claim") if each.numbers == [COMBINATION]]
    if deal.rules.by_combination.otherwise is not None or COMBINATION not in deal.rules.bet_on:
        return False
    return not made or any(each.seat not in made for each in claims)


def _held(state: CardState, seat: Seat) -> tuple[Cards, Card]:
    return state.hands[seat], state.turned


def pictures(deal: VyingDeal) -> list[Picture]:
    first, rules = deal.places_of(*_BETTING)[0], deal.rules
    state, earlier = deal.before(first), deal.events[1:first]
    opening = [deal.company(), deal.dealing()]
    opening += _told(deal, [each for each in earlier if each.kind not in _CHANGING], None)
    if any(each.kind == "discard" for each in earlier):
        opening.append("They change some cards before the betting.")
    piles = []
    for seat in state.dealt_in():
        hand = state.hands[seat]
        worths = "; ".join(worth_label(rules, kind, hand, state.turned) for kind in rules.bet_on)
        cards = sorted(spread(hand), key=lambda card: -rules.scale.height[card])
        piles.append(pile(cards, f"{deal.name(seat)}: {worths}"))
    return [
        Picture([], opening),
        Picture([Row("The hands as the betting begins", piles)], []),
        *(Picture([], _told(deal, events, state)) for events in _contests(deal.events[first:])),
    ]


def _contests(events: list[Event]) -> list[list[Event]]:
    """A contest ends with its winner, and any payments that follow."""
    contests: list[list[Event]] = [[]]
    for event in events:
        if event.kind != "pay" and contests[-1] and contests[-1][-1].kind in (*_SETTLED, "pay"):
            contests.append([])
        contests[-1].append(event)
    return contests


def _told(deal: VyingDeal, events: list[Event], pictured: CardState | None) -> list[str]:
    """A player's discards are told as one, and a hand that is in the picture is not listed."""
    said: list[str] = []
    for kind, group in groupby((e for e in events if e.kind not in _UNSAID), lambda e: e.kind):
        run = list(group)
        if kind == "discard" and len({each.seat for each in run}) == 1:
            run = [Event(kind, run[0].seat, [], [card for each in run for card in each.cards])]
        if kind in ("show", "expose"):
            said += [_showing(deal, each, pictured) for each in run]
        elif kind == "pay":
            for rules, alike in groupby(run, lambda each: each.rules):
                said += [_with_reason(sentence, rules) for sentence in deal.tell_all(alike)]
        else:
            said += deal.tell_all(run)
        if kind == "show" and any(_is_out(deal, each) for each in run):
            said.append(f"A total of more than {deal.rules.by_total.target} cannot win.")
        if kind == "winning-suit":
            said.append("Of those still in, the holder of that suit’s best card wins.")
    return said


def _is_out(deal: VyingDeal, shown: Event) -> bool:
    is_total = shown.numbers[0] == TOTAL and bool(shown.cards)
    return is_total and not deal.rules.by_total.worth(gathered(shown.cards), NO_CARD)


def _showing(deal: VyingDeal, event: Event, pictured: CardState | None) -> str:
    if len(event.cards) == 1:
        return f"{deal.name(event.seat)} shows {deal.words.the_cards(event.cards)}."
    is_pictured = pictured is not None and gathered(event.cards) == pictured.hands[event.seat]
    return deal.tell(event, "that hand" * is_pictured)


def _with_reason(payment: str, rules: list[str]) -> str:
    question, _, row = rules[0].partition("/")
    if question != "combinations" or not row:
        return payment
    return f"{payment[:-1]}, as the premium for the {row.replace('-', ' ')}."
