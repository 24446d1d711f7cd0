"""Gile's hands, events and refusals in words."""

from collections.abc import Sequence

from games.engine.core.cards import Card, Cards, count, gathered, of_ranks, rank_of, spread
from games.engine.core.notation import MATCH_OVER, PAIRS, counted, in_words, standings
from games.engine.old.gile.calls import PASSEMO, PICCOLO, WORDS, is_barter, is_resto
from games.engine.old.gile.hands import pair_in, punto_of
from games.engine.old.gile.rules import Rules
from games.engine.old.italian_words import card_name, rank_in_plural
from games.engine.old.state import Event

#: The players until they have seats.
LETTERS = "ABCD"


def is_gilon(hand: Cards) -> bool:
    return count(hand & of_ranks(rank_of(spread(hand)[0]))) == 3


def label(hand: Cards, rules: Rules) -> str:
    return f"{_pair(hand)}; punto {punto_of(hand, rules)}"


def narrate(event: Event, rules: Rules) -> str:
    return (
        _seating(event)
        or _dealing(event, rules)
        or _betting(event, rules)
        or _refusal(event, rules)
    )


def _pair(hand: Cards) -> str:
    if not (pair := pair_in(hand)):
        return "no pair"
    return f"a {'gilon' if is_gilon(hand) else 'pair'} of {rank_in_plural(spread(pair)[0])}"


def _the(cards: Sequence[Card]) -> str:
    return f"the {in_words([card_name(card) for card in cards])}"


def _who_has(players: Sequence[int], cards: Sequence[Card]) -> str:
    held = zip(players, cards, strict=False)
    return in_words([f"{LETTERS[player]} the {card_name(card)}" for player, card in held])


def _seating(event: Event) -> str:
    match event.kind, event.numbers:
        case "draw", pair:
            drawn = _who_has([*range(len(LETTERS))] * 2, event.cards)
            partners = in_words(sorted(LETTERS[player] for player in pair))
            outcome = f"{partners} are partners" if pair else "No two match, so they begin again"
            return f"Players A to D draw for partners from six cards: {drawn}. {outcome}."
        case "cut", players:
            who = in_words([LETTERS[player] for player in players])
            return f"Players {who} cut for the deal: {_who_has(players, event.cards)}."
        case "seats", [dealer, *others]:
            rest = [f"{LETTERS[player]} seat {seat}" for seat, player in enumerate(others, 1)]
            seats = in_words([f"{LETTERS[dealer]} takes seat 0", *rest])
            return f"{LETTERS[dealer]} has cut highest and will deal. {seats}."
    return ""


def _dealing(event: Event, rules: Rules) -> str:
    seat, passemo = f"Seat {event.seat}", event.numbers == [PASSEMO]
    match event.kind, event.numbers:
        case "deal", [number, size, shuffled]:
            pack = "a fresh shuffle" if shuffled else "the stock"
            return f"Deal {number}. {seat} gives each player {counted(size, 'card')} from {pack}."
        case "takes-turned", _:
            return f"{seat} gets the card that lay face up, {_the(event.cards)}."
        case "turn", [left]:
            return f"{seat} turns up {_the(event.cards)}, on a stock of {left}."
        case "proposes", _ if passemo:
            return f"{seat} says passemo, and would have the deal thrown in."
        case "proposes", _:
            return f"{seat} would have the last cards of the stock shown."
        case "agrees", _:
            return f"{seat} agrees."
        case "objects", _:
            return f"{seat} wants the {'deal played' if passemo else 'stock left as it lies'}."
        case "stock", _:
            return f"The last cards are turned over: {_the(event.cards)}."
        case "passed-out", _:
            back = "Every card goes" if rules.passemo_cards == "whole-pack" else "These hands go"
            return f"The deal is passed out. {back} back to the stock."
        case "face-up", _:
            return "The hands are laid face up."
        case "match", scores:
            return _end(scores, rules)
    return ""


def _end(scores: list[int], rules: Rules) -> str:
    best, winner = max(scores), scores.index(max(scores))
    sides = sorted(scores[:2] if rules.in_pairs() else scores, reverse=True)
    who = f"{PAIRS[winner % 2]} win" if rules.in_pairs() else f"Seat {winner} wins"
    margin = f"{best} to {sides[1]}" if len(sides) == 2 else f"with {counted(best, 'point')}"
    won = f"{who} the match, {margin}."
    if best >= rules.target_score:
        return won
    unfinished = f"Nobody has made game in {counted(rules.deal_limit, 'deal')}."
    if sides[0] > sides[1]:
        return f"{unfinished} {won}"
    if len(sides) == 2:
        return f"{unfinished} The match is over, drawn at {best} all."
    return f"{unfinished} {standings(scores, 'point')}"


def _betting(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "no-claim", [claim]:
            return f"{seat} makes no claim to the {WORDS[claim]}."
        case "claim", [claim]:
            return f"{seat} claims the {WORDS[claim]}."
        case "buono", _:
            return f"{seat} passes: buono."
        case "contest", _:
            return f"{seat} contests it: un altro."
        case "wager", [claim, call, points]:
            stake = f"{counted(points, 'point')} on the {WORDS[claim]}"
            if is_resto(call):
                how = "barter" if is_barter(call) else "challenge"
                return f"{seat} bets the rest of the game (resto) by {how}: {stake}."
            if is_barter(call):
                return f"{seat} offers to barter hands (baratto) for {stake}."
            return f"{seat} wagers {stake} (vada)."
        case "decline", _:
            return f"{seat} declines the wager."
        case "challenge", _:
            return f"{seat} challenges: accuso."
        case "barter", [bettor]:
            return f"{seat} accepts the barter, and exchanges hands with seat {bettor}."
        case "show", _ if not event.cards:
            return f"{seat} has no pair to show."
        case "show", [claim]:
            hand = gathered(event.cards)
            worth = _pair(hand) if claim == PICCOLO else f"punto {punto_of(hand, rules)}"
            return f"{seat} shows {_the(event.cards)}: {worth}."
        case "level", _:
            return f"The hands are level, and seat {event.seat} is the elder."
        case "hands-back", _:
            return "The bartered hands go back to their owners."
        case "unclaimed", [claim, _]:
            return f"Nobody claims the {WORDS[claim]}."
        case "void", _:
            return "With no pair on either side, the wager is off."
        case "gain", [claim, points]:
            side = f" to {PAIRS[event.seat % 2].lower()}" if rules.in_pairs() else ""
            return f"{seat} takes the {WORDS[claim]}: {counted(points, 'point')}{side}."
    return ""


def _refusal(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "must-agree", [proposal]:
            what = "pass out the deal" if proposal == PASSEMO else "turn over the last cards"
            return f'{seat} must first say whether to {what}: "{WORDS[proposal]}" or "play".'
        case "wrong-contest", [claim]:
            return f"{seat} may not claim that: the contest is now for the {WORDS[claim]}."
        case "must-claim", [claim]:
            return f"{seat} must claim the {WORDS[claim]} or pass: nobody has claimed it yet."
        case "must-answer", [claim]:
            return f"{seat} must contest the claim to the {WORDS[claim]}, or pass."
        case "must-reply", [wager]:
            take = "accept the barter" if is_barter(wager) else "challenge the wager"
            return f"{seat} must {take}, or pass."
        case "stake-limit", [points]:
            return f"{seat} may wager from 1 to {rules.stake_limit}, not {points}."
    return {
        "match-over": MATCH_OVER,
        "stock-untouched": f"{seat} may not have the stock shown in this deal.",
        "show-too-late": f"{seat} may not ask to see the stock: that question is settled.",
        "passemo-too-late": f"{seat} may not say passemo: the deal is already to be played.",
        "needs-a-pair": f"{seat} holds no pair, and may not compete for the piccolo.",
        "wager-too-soon": f"{seat} may not wager until a claim has been made and contested.",
        "resto-too-soon": f"{seat} may not bet the resto until a claim has been contested.",
        "resto-stands": f"{seat} may not bet the resto: it has been bet, and awaits a reply.",
        "must-wager": f"{seat} has been contested, and must now name a wager.",
        "no-raising": f"{seat} may not answer one wager by naming another sum.",
    }[event.kind]
