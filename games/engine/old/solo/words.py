"""Solo's events and refusals in words."""

from games.engine.core.notation import MATCH_OVER, counted, in_words, standings
from games.engine.old.point_trick_words import narrate_point_trick
from games.engine.old.solo.moves import SUITS_CALLED
from games.engine.old.solo.rules import HAND_SIZE, PLAYERS, Rules
from games.engine.old.state import Event, Seat


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives the others {HAND_SIZE} cards each, and sits out."
        case "left-over", [cards]:
            return f"The {cards} cards left over stay out of play, unseen."
        case "first-word", _:
            return f"{seat} speaks first."
        case "pass", _:
            return f"{seat} passes."
        case "request", [call]:
            return f"{seat} requests {SUITS_CALLED[call]}."
        case "overcall", [call, beaten]:
            return f"{seat} requests {SUITS_CALLED[call]}, which outrank {SUITS_CALLED[beaten]}."
        case "all-pass", _:
            return "All three have passed, so the deal is not played."
        case "solo", [call, dealer]:
            against = _allies(event.seat, dealer)
            return f"{seat} plays alone against seats {against}: {SUITS_CALLED[call]} are trumps."
        case "made" | "lost", _:
            return _result(event, rules)
        case "level", [score]:
            return f"The leaders are level at {score}, so another deal is played."
        case "match", [score]:
            return f"{seat} wins the match, with {counted(score, 'point')}."
        case "limit", scores:
            limit = counted(rules.deal_limit, "deal")
            return f"Nobody has won in {limit}. {standings(scores, 'point')}"
        case "match-over", _:
            return MATCH_OVER
        case "too-soon", _:
            return f"{seat} may not play a card before trumps are settled: request a suit, or pass."
        case "too-late", _:
            return f"{seat} has to play a card: the requests are over."
        case "too-low", [call, best]:
            return (
                f"{seat} may not request {SUITS_CALLED[call]}: {SUITS_CALLED[best]} have been "
                "requested, and only a higher suit can overcall them."
            )
    return narrate_point_trick(event, rules.cover_target)


def _allies(solo: Seat, dealer: Seat) -> str:
    return in_words([str(seat) for seat in range(PLAYERS) if seat not in (solo, dealer)])


def _result(event: Event, rules: Rules) -> str:
    dealer, alone, allied, tricks, gain = event.numbers
    taken = counted(tricks, "trick")
    count = f"Seat {event.seat}, alone, takes {taken} and counts {alone} against {allied}"
    if event.kind == "made":
        scored = f"scores {gain}" if gain else "has no lead in points to score"
        return f"{count}. Seat {event.seat} wins the deal, and {scored}."
    wanted = {
        "most-points": "more than the other two",
        "thirty-six-points": "36 points",
        "seven-tricks": "seven tricks",
    }[rules.solo_contract]
    allies = f"Seats {_allies(event.seat, dealer)}"
    scored = f"score {gain} each" if gain else "have no lead in points to score"
    return f"{count}, but needed {wanted}. {allies} {scored}."
