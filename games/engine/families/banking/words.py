"""Events and refusals in words, with the players' own where claims give them."""

from games.engine.core.card_words import card_words
from games.engine.core.events import NOBODY, Event
from games.engine.core.notation import counted, the_seats
from games.engine.families.banking.assembly import BankingAssembly
from games.engine.families.banking.hand_words import dealt_name, label

_OF_A_HAND = ("look", "natural", "draw", "stand", "bust", "early-show", "penalty", "show")
_PLAIN = {
    "no-bid": "{seat} does not bid.",
    "bid": "{seat} bids {0} for the bank.",
    "bank-sold": "{seat} buys the bank, and is now the dealer.",
    "bank-offer": "{seat} offers to hold a bank of {0}.",
    "bank-opened": "{seat} holds the bank, and puts {0} in it.",
    "bank-kept": "{seat} keeps the bank, which stands at {0}.",
    "retire": "{seat} offers to give up the bank, which stands at {0}.",
    "bank-declined": "{seat} will not take it.",
    "bank-taken-over": "{seat} takes over the bank at {0}, and is now the dealer.",
    "no-challenge": "{seat} does not go bank.",
    "bank-covered": "The stakes now equal the bank, so no more are laid.",
    "stakes-remain": "The last deal was tied, so its stakes are played for again.",
    "shuffle": "For this deal the whole pack has been gathered and shuffled.",
    "split": "{seat} splits a pair, stakes {0} on the second card too, and gets a card on each.",
    "next-hand": "{seat} turns to the next hand.",
    "drawing-ends": "Nobody draws any more.",
    "double": "{seat} calls for the stakes to be doubled.",
    "no-double": "{seat} does not double.",
    "double-accepted": "{seat} doubles the stake.",
    "double-refused": "{seat} will not double, and gives up the stake and the hand.",
    "no-drawing": "Nobody draws, and the hands are settled as they were dealt.",
    "last-card": "That was the last card of the pack.",
    "void": "{seat} wants a card and there is none, so the deal is void.",
    "both-stakes": "{seat}’s second stake is settled as well as the first.",
    "best-hand": "{seat} has the winning hand.",
    "unwon-taken-back": "No hand wins, so each player takes back the stake.",
    "unwon-shared": "No one hand wins, so the best share the others’ stakes.",
    "unwon-left-in-pot": "No hand wins, so the stakes are left for the next winner.",
    "unwon-doubled": "No hand wins, so the next deal is for double the stakes.",
    # Refusals
    "only-bidding": "{seat} must bid for the bank, or decline.",
    "only-opening": "{seat} must first say how much to put in the bank.",
    "only-retiring": "{seat} must first answer whether to hold the bank.",
    "only-challenging": "{seat} must first answer whether to go bank.",
    "over-the-bank": "{seat} may stake at most {0}, or the bank could not pay.",
    "must-take-the-card": "{seat} must take the card, which nobody else would have.",
    "splitting": "{seat} may not split this hand.",
    "only-staking": "{seat} must stake first.",
    "only-doubling": "{seat} must first answer whether the stakes are doubled.",
    "only-drawing": "{seat} must draw or stand.",
    "only-showing": "{seat} must declare the hand: no cards are drawn in this game.",
    "no-staking-now": "{seat} may not stake now.",
    "bid-too-high": "{seat} may not bid more than {0}.",
    "bid-too-low": "{seat} must bid more than {0}, or decline.",
    "two-stakes": "{seat} may lay only one stake.",
    "single-stake": "{seat} must lay two stakes.",
    "must-draw": "{seat} may not stand on less than {0}.",
    "must-stand": "{seat} may not draw on {0} or more.",
    "must-take-a-card": "{seat} must take at least one card.",
    "stock-out": "{seat} may not draw: the pack has run out.",
    "showing-penalty": "{seat} may not show the hand: these rules have no early showing.",
    "early-showing": "{seat} has already shown the hand.",
}


def narrate(event: Event, rules: BankingAssembly) -> str:
    if event.kind in _PLAIN:
        return _PLAIN[event.kind].format(*event.numbers, seat=f"Seat {event.seat}")
    if event.kind in _OF_A_HAND:
        return _of_a_hand(event, rules) if event.cards else _of_a_hidden_hand(event, rules)
    return _of_the_deal(event, rules) or _refusal(event, rules)


def aside(rules: BankingAssembly, thing: str) -> str:
    """The players' word in brackets, if they have one."""
    word = rules.word_for(thing, "")
    return f" ({word})" if word else ""


def _of_the_deal(event: Event, rules: BankingAssembly) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "deal", [number, _] if rules.shares_hands:
            return f"Deal {number}. {seat} has the bank."
        case "restock", [cards]:
            which = "that were thrown in" if event.rules == ["stock-out"] else "of earlier deals"
            return f"The {cards} cards {which} are shuffled, to be drawn from."
        case "challenge", [capital]:
            return f"{seat} goes bank{aside(rules, 'going-bank')}, and alone stakes {capital}."
        case "stake", [only, 0] if rules.answers.get("two-stakes"):
            return f"{seat} lays a single stake{aside(rules, 'single-stake')} of {only}."
        case "stake", [only, 0]:
            return f"{seat} stakes {counted(only, 'counter')}."
        case "stake", [first, second]:
            names = _stake_names(rules)
            return f"{seat} stakes {first} as {names[0]} and {second} as {names[1]}."
        case "holder", [_]:
            return f"{seat} holds the cards, with nobody else on that side."
        case "holder", seats:
            return f"{seat} holds the cards for {the_seats(seats)}."
        case "best-card", _:
            return (
                f"{seat} has the best card turned up, {card_words(rules).the_cards(event.cards)}."
            )
        case "throw", _:
            return f"{seat} throws the hand down unseen and is out{aside(rules, 'out')}."
        case "tie", seats:
            return f"{the_seats(seats).capitalize()} hold equal hands{_tie_decided(event, rules)}."
        case "all-out", seats:
            won = "" if event.seat == NOBODY else ", and then the dealer wins"
            return f"{the_seats(seats).capitalize()} are {'all' if seats[2:] else 'both'} out{won}."
        case "stand-off", _:
            return f"{seat} takes back the stake{aside(rules, 'stand-off')}."
        case "odds", [number, payer]:
            named = rules.ranking.names[number]
            return f"For the {named.word}, seat {payer} owes {named.odds} times the stake."
    return ""


def _tie_decided(event: Event, rules: BankingAssembly) -> str:
    if event.seat == NOBODY:
        return ""
    reasons = {
        "tie-breaks/holding": "holds the deciding card",
        "tie-breaks/fewest-cards": "has fewer cards",
    }
    first = "passed first" if rules.draws else "is earlier in turn"
    by_custom = first if rules.answers["ties"] == "first-wins" else "wins as the dealer"
    return f", and seat {event.seat} {reasons.get(event.rules[0], by_custom)}"


def _of_a_hand(event: Event, rules: BankingAssembly) -> str:
    seat, hand, words = f"Seat {event.seat}", event.cards, card_words(rules)
    cards, name = words.the_cards(hand if rules.draws else sorted(hand)), dealt_name(hand, rules)
    match event.kind:
        case "look":
            return f"{seat} has {cards}" + (f": {name}." if name else ".")
        case "natural":
            return f"{seat} shows {cards} at once: {label(hand, rules)}."
        case "draw":
            count = rules.ranking.worth_of(hand).count
            return f"{seat} draws the {words.card(hand[-1])}{_whence(rules)}, and counts {count}."
        case "stand":
            return f"{seat} stands on {label(hand, rules)}."
        case "bust":
            return f"{seat} is over {rules.counting.best}, and throws the hand in{_over(rules)}."
        case "early-show":
            return f"{seat} lays open {cards}. The others have finished, so it costs nothing."
        case "penalty":
            return (
                f"{seat} lays open {cards} before the others have finished"
                f"{aside(rules, 'early-show')}, and must pay each of them "
                f"{counted(rules.answers['stake'], 'counter')}."
            )
    words_shown = f"{seat} shows {cards}: {label(hand, rules)}"
    if rules.ranking.sweeps(rules.ranking.worth_of(hand)):
        words_shown += f", which is {rules.word_for('sweeping', 'a sweeping hand')}"
    if name and len(hand) > rules.hand_size:
        words_shown += f". The {rules.word_for('dealt-cards', 'hand as dealt')} was {name}"
    return words_shown + "."


def _of_a_hidden_hand(event: Event, rules: BankingAssembly) -> str:
    seat, (held, *face_up), words = f"Seat {event.seat}", event.numbers, card_words(rules)
    match event.kind:
        case "look":
            showing = f", with {words.the_cards(face_up)} face up" if face_up else ""
            seen = "first card" if held < rules.hand_size else rules.word_for("dealt-cards", "hand")
            return f"{seat} looks at the {seen}{showing}."
        case "draw" if rules.drawn_face_up:
            return f"{seat} draws the {words.card(face_up[-1])}{_whence(rules)}, face up."
        case "draw":
            return f"{seat} draws a card{_whence(rules)}."
        case "stand":
            return f"{seat} stands, holding {counted(held, 'card')}."
    return f"{seat} throws in {counted(held, 'card')}, face down{_over(rules)}."


def _whence(rules: BankingAssembly) -> str:
    return " from the bottom" if rules.from_bottom else ""


def _over(rules: BankingAssembly) -> str:
    word = rules.word_for("over-target", "")
    return f": {word}" if word else ""


def _stake_names(rules: BankingAssembly) -> tuple[str, str]:
    return rules.word_for("first-stake", "first stake"), rules.word_for("second-stake", "second")


def _refusal(event: Event, rules: BankingAssembly) -> str:
    seat, target, out = f"Seat {event.seat}", rules.counting.best, aside(rules, "out")
    match event.kind:
        case "stake-limit":
            return f"{seat} may not put more than {rules.answers['stake-limit']} in one stake."
        case "stake-order":
            first, second = _stake_names(rules)
            is_greater = rules.answers["stake-order"] == "first-greater"
            proportion = "be greater than" if is_greater else "not exceed"
            return f"{seat} may not stake that: the {first} must {proportion} the {second}."
        case "card-limit":
            return f"{seat} may not draw: a hand holds at most {rules.ranking.card_limit} cards."
        case "draw-at-target" if rules.players_duties.stops_at_target:
            return f"{seat} may not draw: the hand is {target}."
        case "draw-at-target":
            return f"{seat} may not draw: the hand is {target} even at its lowest count."
        case "pip-target":
            return f"{seat} may not draw: the hand is over {target}."
        case "is-out":
            return f"{seat} holds a hand that is out{out}, and must throw it down."
        case "not-out":
            return f"{seat} may not throw the hand down: it is not out{out}, and must be shown."
    return ""
