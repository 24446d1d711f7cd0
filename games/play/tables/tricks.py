"""The table for trick-taking games."""

from typing import Any

from games.engine.core.card_words import card_words
from games.engine.core.cards import codes_of
from games.engine.core.notation import counted
from games.engine.families.tricks.rules import TrickRules
from games.engine.families.tricks.state import TrickState
from games.engine.phases import calls, slugs
from games.engine.phases.settlement.words import in_units
from games.engine.phases.trumps.ranking import NO_TRUMPS
from games.play.tables import tricks_account
from games.play.tables.layouts.heaps import Heap
from games.play.tables.layouts.oval import seat_round_the_oval
from games.play.tables.layouts.square import SIDES, seat_round_the_square
from games.play.tables.scene import Place, Scene
from games.play.tables.tricks_controls import controls
from games.play.tables.tricks_seats import describe_seats

REMINDERS = (
    *("top-ranks", "lower-ranks", "contracts", slugs.DECLARERS_GOAL, slugs.PLURALITY_WINS),
    *("called-ranks", "going-alone", "passed-to", "unbroken-suit", slugs.CHIEFS_HELD_BACK),
    *(slugs.ASKING, slugs.TRICKS_TO_STOP, slugs.PLAYING_ON, "card-points", "extra-card-points"),
    *("trick-bonus", "marriage-points", "going-out-points", "declarations", "deal-won-by"),
    *(slugs.DRAWN_DEAL, "ties", "deal-score", slugs.PLAYING_ON_SCORE, slugs.DECLARER_LOSES),
    *(slugs.PLAYING_ON_MISSED, "standing-premium", "target-score", "match-rounds"),
)
#: The suits in which the lower number wins, by the answer to `lower-ranks`.
_LOW_WINS = {"by-colour": "HD", "by-colour-high-in-red": "SC"}


def layout(scene: Scene) -> dict[str, Any]:
    state = scene.match.state
    assert isinstance(state, TrickState)
    table, rules = scene.table, state.trick_rules
    is_by_payments = rules.answers["deal-score"] == "payments"
    describe_seats(scene, rules)
    return {
        **_seating(scene),
        **controls(scene, rules),
        **_trumps(scene, state),
        **_pot(scene, rules),
        "sides": scene.pairs_as_sides() if rules.match.two_sides else scene.seats_as_sides(),
        "reminders": (*REMINDERS, "payments") if is_by_payments else REMINDERS,
        "in_play": table["phase"] in ("play", "deciding") or bool(table["trick"]),
        "trick": _trick(scene),
        "stock_is_used": rules.draws or bool({calls.DRAW, calls.SPARE_HAND} & set(rules.calls)),
        "face_up": [(f"pick {code}", code) for code in table.get("face_up", [])],
        "discards": table["discards"][scene.viewer] if "discards" in table else [],
        "passing": table["passing"][scene.viewer] if "passing" in table else [],
        "order_notes": _order_notes(scene, rules),
        "score_notes": _score_notes(scene, rules),
        "deals_are_counts": rules.scores_the_count,
        "news": tricks_account.news(scene),
        "reckoning": tricks_account.reckoning(scene),
    }


def _seating(scene: Scene) -> dict[str, Any]:
    if len(scene.places) not in SIDES:
        return {"seating": "games/tables/oval.html", **seat_round_the_oval(scene)}
    seat_round_the_square(scene)
    return {"seating": "games/tables/square.html"}


def _trick(scene: Scene) -> list[tuple[Place, bool, str | None]]:
    """Each place in play, from the leader, with whether it has played, and its card if face up.

    Even one who may know a face-down card sees its back here, and is told at the seat what it is.
    """
    table, leader = scene.table, scene.table["leader"]
    places = [*scene.places[leader:], *scene.places[:leader]]
    playing = [place for place in places if place.seat in table["playing"]]
    hidden = table.get("face_down") or [False] * len(table["trick"])
    cards = [None if down else code for code, down in zip(table["trick"], hidden, strict=True)]
    return [
        (place, turn < len(cards), cards[turn] if turn < len(cards) else None)
        for turn, place in enumerate(playing)
    ]


def _trumps(scene: Scene, state: TrickState) -> dict[str, Any]:
    """The order of trumps is drawn only where some are out of their usual place."""
    table, answers = scene.table, state.rules.answers
    is_shown = table.get("turned_lies") or answers["trump-card"] == "last-dealt"
    turned = table.get("turned") if is_shown else None
    return {
        "turned": turned,
        "trump_sign": None if turned and turned[1] == table["trump"] else table["trump"],
        "no_trumps": state.ranking.suit == NO_TRUMPS,
        "trump_order": codes_of(state.ranking.order) if answers.get("top-trumps") else [],
    }


def _pot(scene: Scene, rules: TrickRules) -> dict[str, Any]:
    if "pot" not in scene.table:
        return {}
    pot = scene.table["pot"]
    heaps = ", ".join(f"{name} {held}" for name, held in scene.table.get("heaps", {}).items())
    return {
        "pot": in_units(pot, rules) + f" ({heaps})" * bool(heaps) if pot else "empty",
        "pot_heap": Heap(sum(divmod(pot, rules.greater_counter))),
    }


def _order_notes(scene: Scene, rules: TrickRules) -> list[str]:
    answers, suits, notes = rules.answers, card_words(rules).suits, []
    if scene.table["phase"] == "bidding" and "suit-order" in answers:
        names = ", ".join(suits[name[0].upper()] for name in answers["suit-order"])
        notes.append(f"The suits, from the highest: {names}.")
    if low_wins := _LOW_WINS.get(answers.get("lower-ranks", "")):
        notes.append(f"In {' and '.join(suits[suit] for suit in low_wins)} the lower number wins.")
    if low_wins or answers.get("top-trumps"):
        notes.append("Your hand is sorted from high to low in each suit.")
    return notes


def _score_notes(scene: Scene, rules: TrickRules) -> list[str]:
    table, target, notes = scene.table, rules.answers.get("target-score"), []
    if "games" in table:
        notes.append(f"A game is to {target}. Games won: {_by_side(scene, rules, 'games')}.")
    elif target:
        notes.append(f"The match is to {target}.")
    if "rubber_points" in table:
        notes.append(f"Rubber points: {_by_side(scene, rules, 'rubber_points')}.")
    if rules.match.lowest_wins:
        notes.append("The lowest score is the best.")
    if "pot" in table:
        lesser = counted(rules.greater_counter, "lesser counter")
        notes.append(
            "The score shows gains and losses"
            + (f" in lesser counters: a greater one is {lesser}" * (rules.greater_counter > 1))
            + ". What is in the pot counts as lost until someone takes it."
        )
    return notes


def _by_side(scene: Scene, rules: TrickRules, key: str) -> str:
    sides = scene.pairs_as_sides() if rules.match.two_sides else scene.seats_as_sides()
    figures = zip(sides, scene.table[key], strict=False)
    return "; ".join(f"{figure} for {name.lower()}" for (name, _), figure in figures)
