"""The play of tricks in words."""

from games.engine.core.card_words import card_words
from games.engine.core.cards import holds
from games.engine.core.events import Event
from games.engine.core.notation import counted
from games.engine.families.tricks.rules import TrickRules
from games.engine.phases.auction import words as auction
from games.engine.phases.exchange import words as exchange
from games.engine.phases.settlement import words as settlement
from games.engine.phases.words import also_called, filled

_TITLED_TRUMPS = ("first-trump", "second-trump", "third-trump")

_EVENTS = {
    "lead": "{seat} leads to the first trick.",
    "play": "{seat} plays {cards}.",
    "throw": "{seat} throws {cards} face down{face_down}.",
    "play-asking": "{seat} plays {cards}, asking to be left the trick{asking}.",
    "tied-trick": "The trick is tied, and {seat_} leads again.",
    "draw": "{seat} draws {cards}.",
    "last-trick": "{seat} counts {0} for the last trick.",
    "ask": "{seat} asks to be left the trick{asking}.",
    "announce": "{seat} undertakes to win every trick{all_tricks}.",
    "close": "{seat} closes the stock: no more cards are drawn.",
    "marry": "{seat} shows {cards}, a marriage worth {0}.",
    "decided": "The contract is decided, so play stops.",
    "go-out": "{seat} has counted {0}, and goes out.",
    "claim": "{seat} claims to have enough, and has {0}.",
    "wrong-claim": "{seat} claims to have enough, but has only {0}, and forfeits the deal.",
    "closing-failed": "{seat} closed the stock and has not won, and so forfeits the deal.",
    "to-draw": "{seat} must first draw, or else close the stock or claim.",
    "no-claiming": "Only a player who has the lead may claim to have enough.",
    "decide": "{seat} is asked whether to stop{stop} or to play on for every trick{all_tricks}.",
    "stop": "{seat} stops{stop}, and the deal is over.",
    "continue": "{seat} plays on{all_tricks}: that side must take every trick that is left.",
    "all-taken": "{seat} played on, and that side has taken every trick since{all_tricks}.",
    "all-missed": "{seat} played on, and that side has lost a trick{all_missed}.",
    "to-play": "That move cannot be made now: {seat_} is to play a card.",
    "to-decide": "{seat} must first say whether to stop{stop} or to play on{all_tricks}.",
    "too-late-to-play-on": "{seat} may not play on{all_tricks}: the others already have a trick.",
    "answered": "{seat} must play a card: a side has played on, and is not asked again.",
    "not-asked": "{seat} must play a card: no side has yet won enough tricks to stop.",
    "asked": "{seat} has already asked, and must now play a card.",
    "no-asking": "Only an opponent of the declarer may ask{asking}, while an ally has yet to play.",
    "announced": "Every trick{all_tricks} has already been undertaken.",
    "no-swapping": "The turned card is taken only for the right trump, by a side that has a trick.",
    "no-closing": "The stock is closed only by the leader, while cards are still drawn from it.",
    "no-marriage": "A marriage is shown only by a leader who may lead its king or its queen.",
}
_FORBIDDEN = {
    "not-in-pack": "it is not in this variant's pack",
    "not-held": "it is not in that hand",
    "follow-suit": "a player who holds {led}, the suit led, must follow suit",
    "forced-out": "trumps were led, and a higher chief trump{chief_trump} forces out a lower",
    "must-cover": "a player who can beat {target} in {led} must do so",
    "must-trump": "a player with no {led} must play a trump",
    "overtrump": "a player who can beat the trump already played must do so",
    "first-trick-points": "no card that counts may be thrown on the first trick",
    "opening-card": "the first trick is opened with a set card",
    "trump-lead": "a trump must be led, and at times the best of them",
    "unbroken-suit": "that suit may not be led until it has been broken",
    "marriage-points": "a card of the marriage must be led",
}


def narrate(event: Event, rules: TrickRules) -> str:
    if event.kind in _EVENTS:
        return filled(_EVENTS[event.kind], event, rules)
    if event.kind in _FORBIDDEN:
        return _forbidden(event, rules)
    return (
        _in_play(event, rules)
        or auction.narrate(event, rules)
        or exchange.narrate(event, rules)
        or settlement.narrate(event, rules)
    )


def _in_play(event: Event, rules: TrickRules) -> str:
    seat, names = f"Seat {event.seat}", card_words(rules)
    match event.kind, event.numbers:
        case "lead-trump", _:
            word = also_called("trump-lead", rules)
            told = f"{seat} leads a trump{word}:" if word else f"{seat} plays"
            return f"{told} {names.the_cards(event.cards)}."
        case "trick", [points, place]:
            title = rules.word_for(_TITLED_TRUMPS[place], "") if 0 <= place < 3 else ""
            card = (f"{title}, " if title else "") + names.the_cards(event.cards)
            worth = f"; it is worth {counted(points, 'point')}" if rules.counts_points else ""
            return f"{seat} takes the trick with {card}{worth}."
        case "left-over", [cards]:
            fate = "the stock" if rules.draws else "out of play, unseen"
            return f"That leaves {counted(cards, 'card')} {'in ' * rules.draws}{fate}."
        case "swap", _:
            given, taken = map(names.card, event.cards)
            return f"{seat} gives the {given} for the turned card, the {taken}."
        case "no-announcing", _ if not rules.announces_before:
            return filled("Every trick{all_tricks} need not be undertaken here.", event, rules)
        case "no-announcing", _:
            return (
                f"Every trick{also_called('all-tricks', rules)} is undertaken only on leading to "
                f"trick {rules.announces_before}, by a declarer’s side that has lost none."
            )
    return ""


def _forbidden(event: Event, rules: TrickRules) -> str:
    names, card, led = card_words(rules), event.cards[0], event.cards[-1]
    trumps = rules.rankings[event.numbers[0]].trumps if event.numbers else 0
    is_promoted = holds(trumps, led) and led // 13 != event.numbers[0]
    reason = _FORBIDDEN[event.kind].format(
        led="trumps" if is_promoted else names.suit(led),
        target="the card just played" if rules.duties.covers_previous_card else "the winning card",
        chief_trump=also_called("chief-trump", rules),
    )
    words = f"Seat {event.seat} may not play the {names.card(card)}: {reason}."
    if event.kind == "follow-suit" and card // 13 == led // 13:
        words += f" The {names.card(card if holds(trumps, card) else led)} is a trump."
    if "revoke" in event.rules:
        words += " The fine for such a renounce would be as much as the pot holds."
    return words
