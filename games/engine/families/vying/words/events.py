"""What happens at the table, in words."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import gathered
from games.engine.core.events import NOBODY, Event
from games.engine.core.notation import counted, the_seats
from games.engine.families.vying import calls, slugs
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.words.hands import (
    amount_of,
    contest_name,
    least_combination,
    worth_label,
)


def narrate(event: Event, rules: VyingAssembly) -> str:
    for part in _dealing, _agreeing, _exchanging, _wagering, _betting, _showing:
        if words := part(event, rules, f"Seat {event.seat}"):
            return words
    return ""


def _said(rules: VyingAssembly, thing: str, form: str) -> str:
    """The players' own word set in `form`, or nothing if they have none."""
    word = rules.word_for(thing, "")
    return word and form.replace("…", word)


def _cards(event: Event, rules: VyingAssembly) -> str:
    return card_words(rules).the_cards(event.cards)


def _dealing(event: Event, rules: VyingAssembly, seat: str) -> str:
    match event.kind, event.numbers:
        case "deal", [number, _, size, shuffled]:
            pack = "the unused cards, shuffled" if shuffled else "the stock"
            return f"Deal {number}. {seat} gives each player {counted(size, 'card')} from {pack}."
        case "deal", [number, _] if rules.held_back:
            first = counted(rules.dealing.hand_size - rules.held_back, "card")
            return f"Deal {number}. {seat} gives each player {first}, with more to come."
        case "pack-out", _:
            return "Too few cards are left, so the whole pack is gathered and shuffled."
        case "takes-turned", _:
            return f"{seat} gets the card that lay face up, {_cards(event, rules)}."
        case "faced", _:
            return f"{seat} is dealt {_cards(event, rules)} face up."
        case "turn", [left]:
            return f"{seat} turns up {_cards(event, rules)}, on a stock of {left}."
        case "face-up", _:
            return "The hands are laid face up."
    return ""


def _agreeing(event: Event, rules: VyingAssembly, seat: str) -> str:
    to_throw_in = event.numbers == [calls.THROW_IN]
    match event.kind:
        case "proposes" if to_throw_in:
            return (
                f"{seat} {_said(rules, 'throw-in', 'says …, and ')}would have the deal thrown in."
            )
        case "proposes":
            return f"{seat} would have the last cards of the stock shown."
        case "agrees":
            return f"{seat} agrees."
        case "objects":
            return f"{seat} wants the {'deal played' if to_throw_in else 'stock left as it lies'}."
        case "stock":
            return f"The last cards are turned over: {_cards(event, rules)}."
        case "thrown-in":
            only_these = rules.answers.get(slugs.THROWN_IN_CARDS) == "this-deal"
            back = "These hands go" if only_these else "Every card goes"
            return f"The deal is thrown in. {back} back to the stock."
    return ""


def _exchanging(event: Event, rules: VyingAssembly, seat: str) -> str:
    match event.kind, event.numbers:
        case "discard", _:
            return f"{seat} discards {_cards(event, rules) if event.cards else 'a card'}."
        case "draw", [0]:
            return f"{seat} changes no card."
        case "draw", [number]:
            drawn = _cards(event, rules) if event.cards else counted(number, "card")
            return f"{seat} draws {drawn}."
        case "stands", [total]:
            return f"{seat} stands on {total}."
        case "restock", _:
            return "The stock is short, so the discards are shuffled and put under it."
        case "completed", _:
            return f"{seat} deals the rest of each hand."
    return ""


def _wagering(event: Event, rules: VyingAssembly, seat: str) -> str:
    match event.kind, event.numbers:
        case "no-claim", [contest]:
            return f"{seat} makes no claim to the {contest_name(rules, contest)}."
        case "claim", [contest]:
            return f"{seat} claims the {contest_name(rules, contest)}."
        case "gives-way", _:
            return f"{seat} passes{_said(rules, 'give-way', ': …')}."
        case "contest", _:
            return f"{seat} contests it{_said(rules, 'contest', ': …')}."
        case "wager", [contest, call, points]:
            return _wager(rules, seat, contest, call, points)
        case "replaced", [points, standing]:
            fate = "still stands beside it" if standing else "is cancelled"
            return f"The wager of {amount_of(rules, points)} {fate}."
        case "decline", _:
            return f"{seat} declines the wager."
        case "challenge", _:
            return f"{seat} challenges{_said(rules, 'challenge', ': …')}."
        case "barter", [bettor]:
            return f"{seat} accepts the barter, and exchanges hands with seat {bettor}."
        case "hands-back", _:
            return "The bartered hands go back to their owners."
        case "unclaimed", [contest]:
            return f"Nobody claims the {contest_name(rules, contest)}."
        case "void", _:
            return "The wager is off."
        case "gain", [contest, points]:
            side = [each for each in rules.rounds[0] if rules.match.same_side(each, event.seat)]
            gain = amount_of(rules, points) + (f" to {the_seats(side)}" if len(side) > 1 else "")
            paid = ", from those who lost it" if rules.answers["points-from"] == "losers" else ""
            return f"{seat} takes the {contest_name(rules, contest)}: {gain}{paid}."
        case "game-made", _:
            return "That makes game, and ends the deal."
    return ""


def _wager(rules: VyingAssembly, seat: str, contest: int, call: int, points: int) -> str:
    stake = f"{amount_of(rules, points)} on the {contest_name(rules, contest)}"
    if calls.is_rest(call):
        how = "barter" if calls.is_barter(call) else "challenge"
        return f"{seat} bets the rest of the game{_said(rules, 'rest', ' (…)')} by {how}: {stake}."
    if calls.is_barter(call):
        return f"{seat} offers to barter hands{_said(rules, 'barter', ' (…)')} for {stake}."
    return f"{seat} wagers {stake}{_said(rules, 'wager', ' (…)')}."


def _betting(event: Event, rules: VyingAssembly, seat: str) -> str:
    blind = rules.word_for("blind", "blind")
    match event.kind, event.numbers:
        case "buys", [chips]:
            return f"{seat} has nothing left, and buys {amount_of(rules, chips)}."
        case "antes", [each, pools]:
            where = "the pool" if pools == 1 else f"each of {pools} pools"
            return f"Each player puts {amount_of(rules, each)} in {where}."
        case "blind", [amount]:
            return f"{seat} puts up the {blind}, unseen: {amount_of(rules, amount)}."
        case "straddle", [amount]:
            return f"{seat} straddles, and doubles the {blind} to {amount}."
        case "no-straddle", _:
            return f"{seat} does not straddle."
        case "next-contest", [contest]:
            return f"Now for the {contest_name(rules, contest)}."
        case "check", _:
            return f"{seat} passes, and stays in."
        case "has-word", _:
            return f"The stakes are level, and it is seat {event.seat}’s turn to raise them."
        case "passes-word", [0, _]:
            return f"{seat} will not raise either, and that is a call."
        case "passes-word", _:
            return f"{seat} does not raise, and passes the word."
        case "compels", _:
            return f"All have passed, but seat {event.seat} makes them keep their cards."
        case "deals-again", _:
            return f"All have passed, and seat {event.seat} chooses to deal again."
        case "fold", _:
            return f"{seat} folds."
        case "bet", [_, more]:
            return f"{seat} bets {amount_of(rules, more)}."
        case "see", [level, _]:
            return f"{seat} sees, at {amount_of(rules, level)}."
        case "raise", [level, more]:
            return f"{seat} raises by {more}, to {amount_of(rules, level)}."
        case "sight", [staked, _]:
            return f"{seat} has no more, and calls for a sight for {amount_of(rules, staked)}."
        case "unopened", _:
            return "Nobody has opened the betting, and the pool stays for the next deal."
        case "unwon", [amount]:
            return f"Nobody takes the pool of {amount}, which stays for the next deal."
        case "takes", [_, amount, shown]:
            unseen = "" if shown else ", with no showdown"
            return f"{seat} takes {amount_of(rules, amount)} from the pool{unseen}."
    return ""


def _showing(event: Event, rules: VyingAssembly, seat: str) -> str:
    match event.kind, event.numbers:
        case "show", [contest, _] if not event.cards:
            what = least_combination(rules) if contest == calls.COMBINATION else "card"
            return f"{seat} has no {what} to show."
        case "show", [contest, turned]:
            worth = worth_label(rules, contest, gathered(event.cards), turned)
            return f"{seat} shows {_cards(event, rules)}: {worth}."
        case "second-turn", [helped]:
            use = "helps nobody" if helped == NOBODY else f"gives seat {helped} the best hand"
            return f"{seat} turns up the next card, {_cards(event, rules)}, which {use}."
        case "expose", _:
            return f"{seat} lays down {_cards(event, rules)}."
        case "winning-suit", [card, total]:
            suit = card_words(rules).suit(card)
            return f"Of the suits held by those still in, {suit} count most, with {total}."
        case "worthless", [calls.COMBINATION]:
            return f"No hand that is shown has any {least_combination(rules)}."
        case "worthless", _:
            return f"Every hand that is shown is over {rules.by_total.target}."
        case "tie", _ if event.seat == NOBODY:
            return "The best hands are level."
        case "tie", _:
            return f"The hands are level, and seat {event.seat} has precedence."
    return ""
