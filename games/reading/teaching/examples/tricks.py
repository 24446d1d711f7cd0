"""One trick, with why each card was played and why one of them won, and then the count."""

from itertools import groupby

from games.engine.core.cards import Card, Cards, count, holds, spread, whole_suit
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, Event, Move, Seat
from games.engine.core.notation import counted, in_words
from games.engine.families.tricks.layout import Layout
from games.engine.families.tricks.rules import TrickRules
from games.engine.families.tricks.trick import Trick
from games.engine.phases.auction.contracts import Contract
from games.engine.phases.calls import BID, PASS, kind_of
from games.engine.phases.trumps.ranking import suit_index
from games.reading.teaching.examples.deal import Deal, plain_policy
from games.reading.teaching.pictures import Picture, Row, pile
from games.reading.teaching.scoring.tricks import EACH, reckoning

PLAYERS = 4
TRIES = 16

TrickDeal = Deal[TrickRules, Layout]
_PLAYS = ("play", "lead-trump", "throw")
#: A hand of more cards than this is too much to take in.
_HANDFUL = 7
_UNUSUAL = ("all-play", "deal-level", "contract-lost", "contract-drawn", "contract-beaten")


def policy(state: Layout, chance: Generator) -> Move:
    """In some games the plain policy nearly always passes, so in later tries the best hand bids."""
    move = plain_policy(state, chance)
    if move != PASS or state.bidder != NOBODY or state.to_move != _strongest(state):
        return move
    bids = [each for each in state.legal_moves() if kind_of(each) == BID]
    return bids[0] if bids and state.seed > TRIES // 2 else move


def _strongest(state: Layout) -> Seat:
    rankings = [state.rules.rankings[suit] for suit in state.rules.suits]
    return max(
        state.dealt_in(),
        key=lambda seat: max(each.strength_of(state.hands[seat].cards) for each in rankings),
    )


def faults(deal: TrickDeal) -> int | None:
    tricks = _tricks(deal)
    if not tricks:
        return None
    ending = {event.kind for event in _ending(deal)}
    tricks_won = [event.numbers[0] for event in deal.of_kind("count")]
    return (
        min(_faults_of(deal, places) for places in tricks)
        + 8 * (not ending & {"score", "pay"})
        + 3 * bool(deal.of_kind(*_UNUSUAL))
        + 2 * (len(tricks_won) == 2 and 0 in tricks_won)
    )


def pictures(deal: TrickDeal) -> list[Picture]:
    places = min(_tricks(deal), key=lambda places: _faults_of(deal, places))
    plays, taken = [deal.events[at] for at in places], deal.events[places[-1] + 1]
    states = [deal.before(at) for at in places]
    trick = states[-1].trick.copy()
    lay = trick.add_face_down if plays[-1].kind == "throw" else trick.add
    lay(plays[-1].cards[0], plays[-1].seat)

    piles = [pile(each.cards, deal.name(each.seat), each.seat == taken.seat) for each in plays]
    row = Row(f"Trick {len(states[0].taken) + 1}, in order of play", piles)
    said = [_play(deal, each.cards[0], state) for each, state in zip(plays, states, strict=True)]
    goes_on = deal.places_of("trick", "tied-trick")[-1] > places[-1] + 1
    return [
        Picture([], [deal.company(), deal.dealing(), *_contract(deal, places[0], states[0])]),
        Picture([row], [*said, _why_won(deal, trick), *_worth(deal, trick)]),
        *_choice(deal, states[1:]),
        Picture([], ["Play goes on."] * goes_on + _score(deal, states[0])),
    ]


def _tricks(deal: TrickDeal) -> list[range]:
    """The places of the cards of each trick in which nothing else happened."""
    found, plays = [], 0
    for at, event in enumerate(deal.events):
        plays += event.kind in (*_PLAYS, "play-asking")
        if event.kind in ("trick", "tied-trick"):
            places = range(at - plays, at)
            if event.kind == "trick" and all(deal.events[each].kind in _PLAYS for each in places):
                found.append(places)
            plays = 0
    return found


def _faults_of(deal: TrickDeal, places: range) -> int:
    """The best lesson has a suit followed, a trump or a discard, and short hands."""
    rules, taken = deal.rules, deal.events[places[-1] + 1]
    led, *others = [suit_index(deal.events[at].cards[0]) for at in places]
    by_trump = taken.numbers[1] >= 0 and deal.events[places[0]].kind != "lead-trump"
    has_trumps = bool(deal.of_kind("trump"))
    left = len([at for at in deal.places_of("trick", "tied-trick") if at > places[0]])
    return (
        2 * (not by_trump if has_trumps else set(others) == {led})
        + (len(others) > 1 and led not in others)
        + (by_trump and rules.match.same_side(taken.seat, deal.events[places[0]].seat))
        + (not 1 < left <= _HANDFUL)
        + (rules.counts_points and taken.numbers[0] <= max(rules.values.bonus, 0))
    )


def _contract(deal: TrickDeal, place: int, state: Layout) -> list[str]:
    """Who undertook what, and how trumps were made."""
    earlier = deal.events[:place]
    made = [at for at, event in enumerate(earlier) if event.kind == "trump"][-1:]
    turned = [at for at in deal.places_of("show", "turn") if made and at < made[0]][-1:]
    if not (turned and suit_index(earlier[turned[0]].cards[0]) == earlier[made[0]].numbers[0]):
        turned = []
    kinds = ("declarer", "all-play", "call", "partner", "alone", "take-over", "drop", "close")
    shown = {*made, *turned, *(at for at in deal.places_of(*kinds) if at < place)}
    said = deal.tell_all(earlier[at] for at in sorted(shown))
    return said if state.ranking.trumps else [*said, "There are no trumps."]


def _suit_led(deal: TrickDeal, trick: Trick) -> str:
    led = trick.card_at(0)
    return "trumps" if trick.ranking.is_trump(led) else deal.words.suit(led)


def _the(deal: TrickDeal, card: Card, state: Layout) -> str:
    ranking = state.ranking
    is_promoted = ranking.is_trump(card) and suit_index(card) != ranking.suit
    return f"the {deal.words.card(card)}{', which counts as a trump' * is_promoted}"


def _play(deal: TrickDeal, card: Card, state: Layout) -> str:
    name, trick, played = deal.name(state.to_move), state.trick, _the(deal, card, state)
    if not trick.size:
        return f"{name} leads {played}."
    if deal.rules.answers["follow-suit"] == "no-suits":
        return f"{name} plays {played}."
    hand, lawful = _hand(state), state.lawful()
    following, trumps = hand & trick.suit_led, state.ranking.trumps
    if holds(following, card):
        if following & ~lawful and holds(trick.beaters, card):
            return f"{name} must play higher if able, and plays {played}."
        return f"{name} follows suit with {played}."
    why = f"has no {_suit_led(deal, trick)}"
    if following or hand & whole_suit(trick.card_at(0)):
        why = f"{'need not' if following else 'cannot'} follow suit"
    if deal.rules.throws_face_down:
        return f"{name} {why}, and throws {played} face down."
    if not holds(trumps, card):
        return f"{name} {why}, and throws away {played}."
    if hand & ~trumps and not lawful & ~trumps:
        return f"{name} {why} and so must trump, with {played}."
    return f"{name} {why}, and trumps with {played}."


def _why_won(deal: TrickDeal, trick: Trick) -> str:
    ranking = trick.ranking
    if deal.rules.answers["follow-suit"] == "no-suits":
        why = "the highest card"
    elif ranking.is_trump(trick.best):
        why = (
            f"the {'only' if count(trick.played & ranking.trumps) == 1 else 'highest'} trump in it"
        )
    else:
        why = "the highest card of the suit led"
        why += ", and nobody has trumped" * bool(ranking.trumps)
    name, card = deal.name(trick.winner), deal.words.card(trick.best)
    return f"{name} takes the trick, since the {card} is {why}."


def _worth(deal: TrickDeal, trick: Trick) -> list[str]:
    if not deal.rules.counts_points:
        return []
    points, total = trick.ranking.points, deal.rules.values.points_of(trick)
    parts = [f"{points[c]} for the {deal.words.card(c)}" for c in trick.cards() if points[c]]
    if bonus := total - trick.count_cards()[0]:
        parts.append(f"{bonus} for the trick itself")
    sum_ = f": {in_words(parts)}" if parts else ""
    return [f"It is worth {counted(total, 'point')}{sum_}."]


def _choice(deal: TrickDeal, states: list[Layout]) -> list[Picture]:
    """The hand of a player who was denied some card, if possible for more than its suit."""
    bound = [each for each in states if _hand(each) & ~each.lawful()]
    bound = [each for each in bound if count(_hand(each)) <= _HANDFUL]
    if not bound:
        return []
    state = min(bound, key=lambda each: each.lawful() == _hand(each) & each.trick.suit_led)
    lawful, name = state.lawful(), deal.name(state.to_move)
    cards = sorted(spread(_hand(state)), key=lambda card: state.ranking.places[card])
    piles = [
        pile([card for card in cards if holds(lawful, card)], "allowed", is_marked=True),
        pile([card for card in cards if not holds(lawful, card)], "not allowed"),
    ]
    return [Picture([Row(f"What {name} could play to that trick", piles)], [])]


def _hand(state: Layout) -> Cards:
    return state.hands[state.to_move].cards


def _ending(deal: TrickDeal) -> list[Event]:
    last = deal.places_of("trick", "tied-trick")[-1]
    return [
        each
        for each in deal.events[last + 1 :]
        if each.kind not in ("draw", "turn", "decide")
        and (each.kind, each.numbers) != ("leftovers", [0])
    ]


def _score(deal: TrickDeal, state: Layout) -> list[str]:
    """The events that one rule causes are told together, and then how it reckons the sum."""
    said = []
    for rules, group in groupby(_ending(deal), lambda event: event.rules):
        events = list(group)
        if events[0].kind.startswith("contract-"):
            said += _goal(state.bid.contract)
        if [each.kind for each in events] == ["declare", "score"]:
            told = [f"{deal.tell(events[1])[:-1]}, with {deal.words.the_cards(events[0].cards)}."]
        else:
            told = deal.tell_all(events)
        said += told
        if events[-1].kind in ("score", "pay"):
            said += _rate(deal.rules, rules, state.bid.contract)
    return said


def _goal(contract: Contract) -> list[str]:
    tricks = counted(contract.number, "trick")
    needs = {
        "tricks": f"at least {tricks}",
        "few-tricks": f"at most {tricks}" if contract.number else "losing every trick",
        "points": f"at least {counted(contract.number, 'point')}",
        "most-points": "more points than the other side has",
        "most-tricks": "the most tricks",
    }.get(contract.goal)
    return [f"The contract calls for {needs}."] if needs else []


def _rate(rules: TrickRules, causes: list[str], contract: Contract) -> list[str]:
    """For a sum that is so much for each of something."""
    payments = [each for each in rules.payments if each.why == causes]
    if len(payments) != 1 or (payment := payments[0]).per not in EACH:
        return []
    value = f" The contract’s value is {contract.value}." * (payment.times == "value")
    return [f"That is {reckoning(payment, rules)}.{value}"]
