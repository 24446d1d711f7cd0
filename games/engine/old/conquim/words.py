"""Conquim's hands, payments and events in words."""

from games.engine.core.notation import balances, counted, the_cards
from games.engine.old.conquim.hands import FOUR_AND_THREE, RUN_OF_SEVEN, TRIO_AND_RUN, TWO_RUNS
from games.engine.old.conquim.rules import SENES_TO_PATACA, Rules
from games.engine.old.draw_words import cut_short, narrate_turn
from games.engine.old.state import Event

SHAPES = {
    FOUR_AND_THREE: "four of a kind and three of a kind",
    TRIO_AND_RUN: "three of a kind and a run of four",
    TWO_RUNS: "a run of four and a run of three",
    RUN_OF_SEVEN: "a run of seven",
}


def money(senes: int) -> str:
    patacas, rest = divmod(senes, SENES_TO_PATACA)
    if not patacas:
        return counted(rest, "sene")
    return counted(patacas, "pataca") + (f" {counted(rest, 'sene')}" if rest else "")


def winning(shape: int, times: int) -> str:
    return SHAPES[shape] + (", paid double" if times > 1 else "")


def losing(points: int, senes: int) -> str:
    return f"{counted(points, 'loose point')}, costing {money(senes)}"


def narrate(event: Event, rules: Rules) -> str:
    seat = f"Seat {event.seat}"
    match event.kind, event.numbers:
        case "deal", [number]:
            return f"Deal {number}. {seat} gives each player seven cards."
        case "win", [shape, times]:
            dealt = " as dealt" if "dealt-complete" in event.rules else ""
            return (
                f"{seat} shows {the_cards(event.cards)}, and wins{dealt}: {winning(shape, times)}."
            )
        case "pay", _ if not event.cards:
            return f"{seat} has no loose card, and pays nothing."
        case "pay", [points, senes, winner]:
            return (
                f"{seat} counts {counted(points, 'point')} for {the_cards(event.cards)}, "
                f"and pays {money(senes)} to seat {winner}."
            )
        case "void", _:
            return f"{cut_short(event)}, so the deal is void."
        case "match", scores:
            return balances(scores, money)
    return narrate_turn(event, rules.taking_discards)
