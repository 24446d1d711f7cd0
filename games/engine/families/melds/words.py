"""The family's hands, payments and events in words."""

from games.engine.core.card_words import card_words
from games.engine.core.events import Event
from games.engine.core.notation import counted, the_seats
from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.questions.groups import spelt
from games.engine.families.melds.questions.scoring import COINS_IN_LARGE_COIN
from games.engine.families.melds.refusal_words import refusal


def is_paid(rules: MeldsAssembly) -> bool:
    return bool(rules.answers["loser-points"] == "paid-to-winner")


def amount(number: int, rules: MeldsAssembly) -> str:
    coin = rules.word_for("coin", "counter" if is_paid(rules) or rules.game_ends_at else "point")
    if COINS_IN_LARGE_COIN not in rules.answers or number < rules.answers[COINS_IN_LARGE_COIN]:
        return counted(number, coin)
    large, rest = divmod(number, rules.answers[COINS_IN_LARGE_COIN])
    return counted(large, rules.word_for("large-coin", "")) + f" {counted(rest, coin)}" * bool(rest)


def called(rules: MeldsAssembly, thing: str) -> str:
    """The players' own word in brackets, if a claim gives one."""
    word = rules.word_for(thing, "")
    return word and f" ({word})"


def _times(times: int) -> str:
    return "double" if times == 2 else f"{times} times over"


def winning(rules: MeldsAssembly, shape: int, times: int) -> str:
    names = {each.number: each.name for each in rules.hands.shapes.listed}
    name = names.get(shape) or f"{spelt(rules.winning_size)} cards in groups"
    if times > 1 and "closed-win" in rules.answers:
        return f"{name}, counting {_times(times)} if closed"
    return name + f", paid {_times(times)}" * (times > 1)


def losing(rules: MeldsAssembly, loose: int, held: int | None) -> str:
    """`held` is given where even cards in groups count, unless they have been laid."""
    if held is not None and held != loose:
        return f"{counted(held, 'point')} closed, or {loose} with its groups opened"
    points = counted(loose, "loose point" if held is None else "point")
    if "showdown-limit" in rules.answers:
        enough: bool = loose <= rules.answers["showdown-limit"]
        return points + called(rules, "loose-cards") + ", few enough for a showdown" * enough
    return points + f", costing {amount(loose * rules.price, rules)}" * is_paid(rules)


def narrate(event: Event, rules: MeldsAssembly) -> str:
    return _play(event, rules) or _ending(event, rules) or refusal(event, rules)


def _play(event: Event, rules: MeldsAssembly) -> str:
    seat, cards = f"Seat {event.seat}", card_words(rules).the_cards(event.cards)
    stock, discards = rules.word_for("stock", "stock"), rules.word_for("discards", "discards")
    match event.kind, event.numbers:
        case "draw", _:
            return f"{seat} draws {cards if event.cards else 'a card'} from the {stock}."
        case "restock", [size]:
            how = "shuffling" if rules.stock_out == "reshuffle" else "turning over"
            return f"The {stock} is empty, and is made anew by {how} {counted(size, 'discard')}."
        case "meld", [group] if event.rules[0] == "exposing-sets":
            three = f"three of {card_words(rules).the_cards(event.cards[:1])}"
            return f"{seat} exposes {three}{called(rules, 'identical-set')}, as group {group}."
        case "meld", [group]:
            how = ", by borrowing" * (event.rules[0] == "borrowing")
            return f"{seat} opens {cards}, as group {group}{how}."
        case "add", [group]:
            return f"{seat} adds {cards} to group {group}."
        case "force", [group, other]:
            return f"{seat} forces seat {other} to take {cards} into group {group}."
        case "claim", [drawer]:
            return f"{seat}, who has called, claims {cards} from seat {drawer}."
    return {
        "starter": f"The {discards} begin with {cards}, turned from the {stock}.",
        "take": f"{seat} takes {cards} from the {discards}.",
        "discard": f"{seat} throws {cards}.",
        "turn": f"{seat} turns up {cards}.",
        "pass": f"{seat} passes {cards}.",
        "turn-down": f"{seat} passes {cards}, and turns it down among the {discards}.",
        "call": f"{seat} calls{called(rules, 'waiting-call')}, lacking just one card.",
    }.get(event.kind, "")


def _ending(event: Event, rules: MeldsAssembly) -> str:
    seat, cards = f"Seat {event.seat}", card_words(rules).the_cards(event.cards)
    match event.kind, event.numbers:
        case "win", [shape, times, _] if event.cards:
            dealt = " as dealt" * ("dealt-complete" in event.rules)
            return f"{seat} shows {cards}, and wins{dealt}: {winning(rules, shape, times)}."
        case "win", _ if rules.offers:
            return f"{seat} has {spelt(rules.winning_size)} cards down, and wins the deal."
        case "win", [_, times, closed]:
            how = "closed" + called(rules, "closed-win") if closed else "open"
            double = f": the others count {_times(times)}" * (times > 1)
            return f"{seat} has no card left, and wins the deal {how}{double}."
        case "knock", [points]:
            left = f"{counted(points, 'point')} for {cards}" if event.cards else "no loose card"
            return f"{seat} calls for a showdown, with {left}."
        case "lowest", [points, *winners]:
            return f"The lowest count is {points}, held by {the_seats(winners)}."
        case "score-cards", _:
            return f"{seat} turns up {cards} for the score."
        case "worth", [points]:
            return f"The winning hand is worth {counted(points, 'point')}."
        case "charge", _:
            return _charge(event, rules)
        case "won-game", [more, fewer, owed, *winners]:
            return (
                f"The game{called(rules, 'game')} goes to {the_seats(winners)}, by {more} to "
                f"{fewer}, and the other side pays {amount(owed, rules)}."
            )
        case "level-game", [each]:
            return f"The game{called(rules, 'game')} ends at {each} all, and nobody wins it."
        case "void", [turns]:
            return f"{_cut_short(event, turns)}, so the deal is void{called(rules, 'void-deal')}."
        case "unwon", [turns]:
            return f"{_cut_short(event, turns)}, so every hand is counted."
        case "out", _:
            return f"{seat} has reached {rules.match.elimination}, and drops out."
    return ""


def _cut_short(event: Event, turns: int) -> str:
    return {
        "stock-out": "The stock is empty and nobody has won",
        "voiding-ranks": "That card spoils the win",
    }.get(event.rules[0], f"Nobody has won in {counted(turns, 'turn')}")


def _charge(event: Event, rules: MeldsAssembly) -> str:
    points, owed, total, *winners = event.numbers
    seat, to, sum_ = f"Seat {event.seat}", the_seats(winners), amount(owed, rules)
    cards = card_words(rules).the_cards(event.cards)
    if rules.hands.loose_cards == "all-in-hand":
        cards = f"{counted(len(event.cards), 'card')} in hand"
    counts = (
        f"counts {counted(points, 'point')} for {cards}" if event.cards else "has no loose card"
    )
    if rules.match.lowest_wins:
        steps = [counts] * (points >= 0) + [f"adds {owed}"] * (owed != points)
        return f"{seat} {', '.join(steps)}, and stands at {total}."
    if not is_paid(rules):
        credit = f"the score of {to} rises by {owed}"
        if rules.game_ends_at:
            credit = f"{to} takes {counted(owed, 'point')} towards the game"
        return f"{seat} {counts}, and {credit}." if points >= 0 else f"{credit.capitalize()}."
    pays = f"pays {sum_} to {to}" if owed else "pays nothing"
    return f"{seat} {counts}, and {pays}." if points >= 0 else f"{seat} {pays}."
