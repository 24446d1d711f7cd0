"""The stakes, each hand with its count, and who pays whom."""

from games.engine.core.cards import Card
from games.engine.core.events import Seat
from games.engine.core.notation import in_words
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.hand_words import dealt_name, label
from games.engine.families.banking.hands.worth import OUT
from games.engine.families.banking.state import BankingState
from games.reading.teaching.examples.deal import Deal
from games.reading.teaching.pictures import Picture, Row, pile
from games.reading.teaching.ranks.banking import pips

PLAYERS = 3
TRIES = 16

BankingDeal = Deal[BankingAssembly, BankingState]
_PLAYED = ("natural", "draw", "stand", "bust", "early-show", "penalty", "throw")
_OF_A_HAND = ("look", "show", *_PLAYED)
_UNSAID = ("no-bid", "no-challenge", "no-double", "bank-offer", "bank-kept", "holder", "shuffle")


def faults(deal: BankingDeal) -> int | None:
    if deal.of_kind("split", "void") or not deal.of_kind("pay") or len(_hands(deal)) < 2:
        return None
    rules, hands = deal.rules, _hands(deal).values()
    standing = [hand for hand in hands if _strength(hand, rules) != OUT]
    is_odd = deal.of_kind("natural", "tie", "double", "challenge", "early-show", "penalty", "throw")
    return (
        2 * bool(is_odd)
        + 2 * (len(standing) < 2)
        + any(dealt_name(hand, rules) or not _is_by_count(hand, rules) for hand in standing)
        + (rules.has_bank and len(standing) < len(hands))
        + (rules.draws and not deal.of_kind("draw"))
    )


def _strength(hand: list[Card], rules: BankingAssembly) -> int:
    return rules.ranking.worth_of(hand).strength


def _is_by_count(hand: list[Card], rules: BankingAssembly) -> bool:
    worth = rules.ranking.worth_of(hand)
    return worth.strength == rules.ranking.least_by_pips + worth.count


def pictures(deal: BankingDeal) -> list[Picture]:
    hands, dealer = _hands(deal), _dealer(deal)
    first = min(deal.places_of(*_PLAYED, "show"), default=len(deal.events))
    rest = [(at, e) for at, e in enumerate(deal.events) if e.kind not in (*_OF_A_HAND, *_UNSAID)]
    opening = deal.tell_all(event for at, event in rest[1:] if at < first)
    if not deal.of_kind("bank-opened", "bank-sold"):
        opening.insert(0, f"{deal.name(dealer)} deals{', and is the bank' * deal.rules.has_bank}.")
    if deal.rules.shares_hands:
        opening += deal.tell_all(each for each in deal.of_kind("holder") if each.numbers[1:])
    closing = deal.tell_all(event for at, event in rest if at >= first)
    best = sorted(hands, key=lambda seat: -_strength(hands[seat], deal.rules))
    shown = best if deal.rules.has_bank else best[:PLAYERS]
    others = ["No other hand is better than these."] * (shown != best)
    return [
        Picture([], [deal.company(), *opening]),
        *(_hand(deal, seat, hand) for seat, hand in hands.items() if seat in shown),
        Picture([], others + _comparison(deal, hands, dealer) + closing),
    ]


def _dealer(deal: BankingDeal) -> Seat:
    return deal.of_kind("deal", "bank-opened", "bank-sold", "bank-taken-over")[-1].seat


def _hands(deal: BankingDeal) -> dict[Seat, list[Card]]:
    """As each was at the end."""
    return {event.seat: event.cards for event in deal.of_kind(*_OF_A_HAND) if event.cards}


def _hand(deal: BankingDeal, seat: Seat, hand: list[Card]) -> Picture:
    rules, name, dealt = deal.rules, deal.name(seat), deal.rules.hand_size
    piles = [pile([card], pips(card, rules), at >= dealt) for at, card in enumerate(hand)]
    draws = [
        f"the {deal.words.card(hand[at])} (making {_count(hand[: at + 1], rules)})"
        for at in range(dealt, len(hand))
    ]
    named = dealt_name(hand, rules) if rules.draws else ""
    has = "starts with" if rules.draws else "has"
    said = [f"{name} {has} a count of {_count(hand[:dealt], rules)}{f': {named}' * bool(named)}."]
    said += [f"{name} draws {in_words(draws)}."] * bool(draws)
    played = [each for each in deal.of_kind(*_PLAYED) if each.seat == seat and each.kind != "draw"]
    if not played and not _is_by_count(hand, rules):
        said.append(f"That is {label(hand, rules)}.")
    row = Row(f"{name}’s hand{', with what was drawn outlined' * bool(draws)}", piles)
    return Picture([row], said + deal.tell_all(played))


def _count(hand: list[Card], rules: BankingAssembly) -> str:
    total, count = rules.counting.sum_of(hand), rules.ranking.worth_of(hand).count
    is_last_figure = not rules.counting.has_target and total > count == total % 10
    return f"{count}, the last figure of {total}" if is_last_figure else str(count)


def _comparison(deal: BankingDeal, hands: dict[Seat, list[Card]], dealer: Seat) -> list[str]:
    """Of each hand that is still in with the bank's."""
    strength = {seat: _strength(hand, deal.rules) for seat, hand in hands.items()}
    if not deal.rules.has_bank or strength.get(dealer, OUT) == OUT:
        return []
    others = [seat for seat in hands if seat != dealer and strength[seat] != OUT]
    better = [seat for seat in others if strength[seat] > strength[dealer]]
    worse = [seat for seat in others if strength[seat] < strength[dealer]]
    return [
        f"{deal.names(seats)} {'have' if seats[1:] else 'has a'} {how} hand{'s' * bool(seats[1:])} "
        f"than {deal.name(dealer)}, the bank."
        for seats, how in ((better, "better"), (worse, "worse"))
        if seats
    ]
