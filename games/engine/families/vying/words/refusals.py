"""Why a move is refused, in words."""

from games.engine.core.card_words import card_words
from games.engine.core.events import Event
from games.engine.core.notation import counted, in_words
from games.engine.families.vying import calls
from games.engine.families.vying.assembly import VyingAssembly
from games.engine.families.vying.words.hands import contest_name, least_combination

_PLAIN = {
    "stock-untouched": "may not have the stock shown in this deal",
    "show-too-late": "may not ask to see the stock now",
    "no-barter": "may not wager on an exchange of hands",
    "no-rest": "may not bet the rest of the game",
    "rest-too-soon": "may not bet the rest of the game until a claim has been contested",
    "rest-stands": "may not bet the rest of the game: it has been bet, and awaits a reply",
    "wager-too-soon": "may not wager until a claim has been made and contested",
    "must-wager": "has been contested, and must now name a wager",
    "no-larger-wager": "may not answer this wager by naming another sum",
    "must-straddle": "must first straddle, or pass",
    "no-more-raises": "may not raise: the betting can go no higher",
    "must-exchange": "must now discard, or draw to end the turn",
    "nothing-to-draw": "may not discard: there is no card to draw in its place",
    "must-compel": "must first choose whether to have these cards played, or to deal again",
    "must-draw": "must draw a card, or pass",
}


def narrate(event: Event, rules: VyingAssembly) -> str:
    words = _PLAIN.get(event.kind) or _with_figures(event, rules)
    return words and f"Seat {event.seat} {words}."


def _with_figures(event: Event, rules: VyingAssembly) -> str:
    match event.kind, event.numbers:
        case "no-throwing-in", _:
            return "may not have the deal thrown in: it is already to be played"
        case "must-agree", [proposal]:
            what = "throw in the deal" if proposal == calls.THROW_IN else "turn over the last cards"
            return f"must first say whether to {what}"
        case "wrong-contest", [contest]:
            return f"may not claim that: the contest is now for the {contest_name(rules, contest)}"
        case "must-claim", [contest]:
            name = contest_name(rules, contest)
            return f"must claim the {name} or pass: nobody has claimed it yet"
        case "must-answer", [contest]:
            return f"must contest the claim to the {contest_name(rules, contest)}, or pass"
        case "must-reply", [wager]:
            take = "accept the barter" if calls.is_barter(wager) else "challenge the wager"
            return f"must {take}, or pass"
        case "needs-combination", _:
            name = contest_name(rules, calls.COMBINATION)
            return f"holds no {least_combination(rules)}, and may not bid for the {name}"
        case "limit", [call, least, most]:
            verb = (
                "wager" if calls.wagers_a_sum(call) else "raise" if call >= calls.RAISE else "bet"
            )
            return f"may {verb} from {least} to {most}, not {calls.sum_named(call)}"
        case "must-blind", _:
            return f"must first put up the {rules.word_for('blind', 'blind')}"
        case "must-bet", choices:
            words = calls.WORDS | calls.WORDS_WITH_A_SUM
            return f"must now {in_words([words[call] for call in choices], 'or')}"
        case "not-held", _:
            return f"does not hold {card_words(rules).the_cards(event.cards)}"
        case "exchange-limit", [most]:
            return f"may change no more than {counted(most, 'card')}"
    return ""
