"""The events and refusals of a fishing game in words."""

from games.engine.core.card_words import card_words
from games.engine.core.events import NOBODY, Event
from games.engine.core.notation import CARDS_BY_CODE, counted, the_seats
from games.engine.families.fishing.assembly import FishingAssembly
from games.engine.families.fishing.score_questions import scored_for

_REFUSALS = {
    "not-held": "{seat} does not hold {card}.",
    "turned-first": "The card turned from the stock must first take, or be laid down.",
    "nothing-begun": "A card must first be played to take or to build.",
    "unfinished": "The card that has been played must first be given its cards from the table.",
    "takes-nothing": "There is nothing on the table that {card} can take.",
    "no-second-value": "There is no second value of {total} for {card}.",
    "not-loose": "Only loose cards can be added, and {card} does not lie loose on the table.",
    "does-not-fit": "No match or sum that is wanted can be made with {card}.",
    "no-build-to-add": "There is no {build} that the card played can take.",
    "lot-is-short": "More cards from the table are needed to make up the match or the sum.",
    "match-is-left": "Every card that matches the one played must be taken.",
    "card-must-take": "A card that can take must do so, and {card} can.",
    "hand-must-take": "{seat} holds a card that can take, and so may not lay one down.",
    "builder-must-act": "{seat} has a {build} on the table, and so must take or build.",
    "no-building": "There is no building in this game.",
    "no-card-for-build": "{seat} would have no card left to take a {build} of {total}.",
    "no-such-total": "The loose cards do not make a {build} of {total} with {card}.",
    "no-doubling": "A {build} may make its total only once, and no two may have the same total.",
    "nothing-to-raise": "There is no {build} that {card} would bring to {total}.",
    "no-raising": "{seat} may not raise that {build}.",
    "double-is-fixed": "A double {build} cannot be raised.",
    "second-build": "{seat} has a {build} on the table already, and may not have another.",
}


def narrate(event: Event, assembly: FishingAssembly) -> str:
    if event.kind in _REFUSALS:
        return _REFUSALS[event.kind].format(
            seat=f"Seat {event.seat}",
            card=card_words(assembly).the_cards(event.cards),
            total=event.numbers[0],
            build=assembly.word_for("build", "build"),
        )
    return _of_the_play(event, assembly) or _of_the_count(event, assembly)


def _of_the_play(event: Event, assembly: FishingAssembly) -> str:
    seat, cards, named = f"Seat {event.seat}", event.cards, card_words(assembly).the_cards
    build = assembly.word_for("build", "build")
    match event.kind, event.numbers:
        case "lay-out", _:
            return f"The table gets {named(cards)}, face up."
        case "first", _:
            return f"{seat} plays first."
        case "trail", _:
            return f"{seat} lays down {named(cards)}{_aside(assembly.word_for('trail', ''))}."
        case "capture", _:
            word = _aside(assembly.word_for("capture", ""))
            return f"{seat} plays {named(cards[:1])} and takes {named(cards[1:])}{word}."
        case "raise", [before, after]:
            return f"{seat} raises the {build} of {before} to {after}."
        case "build", [total, lots]:
            what = f"double {build}, {lots} lots of" if lots > 1 else f"{build} of"
            return f"{seat} puts {named(cards[-1:])} on {named(cards[:-1])}: a {what} {total}."
        case "turn-up", _:
            return f"{seat} turns up {named(cards)} from the stock."
        case "draw", _:
            return f"{seat} draws a card."
        case "refill", [left]:
            rest = f"which leaves {counted(left, 'card')}" if left else "which are the last"
            return f"{seat} deals fresh hands, {rest}."
        case "shared-out", [left]:
            return f"{seat} shares out what is left of the stock, {counted(left, 'card')}."
        case "undealt", [left]:
            return f"The stock, of {counted(left, 'card')}, is too small for another round."
        case "last-cards", _ if event.seat == NOBODY:
            return f"Nobody gets the {counted(len(cards), 'card')} left on the table."
        case "last-cards", _:
            return f"{seat} was the last to take, and gets what is left: {named(cards)}."
    return ""


def _of_the_count(event: Event, assembly: FishingAssembly) -> str:
    rows, sweep = assembly.answers["capture-points"], assembly.word_for("sweep", "sweep")
    match event.kind, event.numbers:
        case "feat", [place] if rows[place]["for"] == "sweep":
            return f"Seat {event.seat} clears the table: a {sweep}."
        case "feat", [place]:
            word = _aside(rows[place].get("called", ""))
            return f"The cards that seat {event.seat} has taken are all identical{word}."
        case "late-sweep", _:
            return f"Seat {event.seat} clears the table, but the last card makes no {sweep}."
        case "tied", [place, number]:
            return f"Nobody scores for {_earned_by(place, assembly)}: it is a tie at {number}."
        case "count", [place, points, number]:
            gets = f"{_side(event.seat, assembly, 'get')} {counted(points, 'point')}"
            if rows[place]["for"] == "most":
                return f"{gets} for {_earned_by(place, assembly)}, with {number}."
            each = f", at {rows[place]['points']}" if number > 1 else ""
            return f"{gets}{each} for {_earned_by(place, assembly)}."
        case "counted-out", _:
            return "That is enough to win the game, so nothing more is counted."
        case "lurch", [score, games]:
            return (
                f"With fewer than {score} the losers are lurched, so this game counts as {games}."
            )
        case "total", [points, gain]:
            scored = f", and so {'score' + 's' * (not assembly.match.two_sides)} {gain}"
            total = f"{_side(event.seat, assembly, 'count')} {counted(points, 'point')}"
            return f"{total}{scored if gain and gain != points else ''}."
    return ""


def _earned_by(place: int, assembly: FishingAssembly) -> str:
    row, words = assembly.answers["capture-points"][place], card_words(assembly)
    cards = [words.card(CARDS_BY_CODE[code]) for code in row.get("cards", [])]
    what = scored_for(row, dict(words.suits), dict(words.ranks), cards)
    return what + _aside(row.get("called", ""))


def _side(seat: int, assembly: FishingAssembly, verb: str) -> str:
    seats = [other for other in range(assembly.players) if assembly.match.same_side(seat, other)]
    return f"{the_seats(seats).capitalize()} {verb}{'s' if len(seats) == 1 else ''}"


def _aside(word: str) -> str:
    return f" ({word})" if word else ""
