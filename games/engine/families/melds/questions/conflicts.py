"""Answers that can each be played, but not together."""

from collections.abc import Iterator

from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.melds.questions.groups import LISTED, copies_of_each, largest_set
from games.engine.families.melds.questions.play import KNOCKED, LAID, OFFERED, WON_BY_DRAWING
from games.engine.families.melds.questions.scoring import IN_GAMES

Conflict = tuple[str, list[str]]


def winning_size(answers: Answers) -> int:
    """How many cards a complete hand has."""
    return int(answers["hand-size"]) + bool(OFFERED(answers) or WON_BY_DRAWING(answers))


def check_they_make_a_game(answers: Answers) -> None:
    for find in _of_turns, _of_shapes, _of_groups, _of_scores:
        for words, rules in find(answers):
            raise ImpossibleRulesError(f"{words} ({', '.join(rules)}).", rules)


def _of_turns(answers: Answers) -> Iterator[Conflict]:
    how = "winning-hands" if KNOCKED(answers) else "going-out"
    if answers["draw-and-discard"] == "discard-first" and answers[how] != "when-complete":
        yield (
            "Throwing before drawing suits only a hand that wins as soon as it is complete",
            ["draw-and-discard", how],
        )
    if answers.get("taking-discards") == "several" and not LAID(answers):
        yield (
            "A player who takes several discards must be able to lay cards down",
            ["taking-discards", how],
        )
    if OFFERED(answers) and copies_of_each(answers) > 1:
        yield (
            "Cards that are turned up and offered are played from a single pack",
            ["draw-and-discard", "pack-copies", "pack"],
        )
    if OFFERED(answers) and answers.get("suitless-cards") == "wild":
        yield (
            "Cards that are turned up and offered are played with no wild card",
            ["draw-and-discard", "suitless-cards"],
        )


def _of_shapes(answers: Answers) -> Iterator[Conflict]:
    if LISTED(answers) and LAID(answers):
        yield "A listed shape is shown whole, and never laid down", ["winning-hands", "going-out"]
    size = winning_size(answers)
    for shape in answers.get("winning-shapes", []):
        rule, runs = f"winning-shapes/{shape['shape']}", shape.get("runs", [])
        if (cards := sum([*shape.get("sets", []), *runs])) != size:
            yield (
                f"Shape {shape['shape']} has {cards} cards, but a winning hand has {size}",
                [rule, "hand-size", "going-out"],
            )
        if max([len(shape.get("lowest", [])), *shape.get("mixed", [])]) > len(runs):
            yield f"Shape {shape['shape']} describes a run that it does not have", [rule]
    if answers.get("loose-cards") in ("outside-any-run", "outside-begun") and not LISTED(answers):
        yield "That count needs a list of winning shapes", ["loose-cards", "winning-hands"]


def _of_groups(answers: Answers) -> Iterator[Conflict]:
    if "meld-groups" not in answers:
        return
    size = winning_size(answers)
    sizes = {
        *range(3, largest_set(answers) + 1),
        *range(answers.get("shortest-run", 14), 14),
    }
    totals = {0}
    for total in range(size):
        totals |= {total + each for each in sizes} if total in totals else set()
    must_fit = not (KNOCKED(answers) or LAID(answers))
    if size < min(sizes) or (must_fit and size not in totals):
        yield f"No groups add up to a hand of {size}", ["hand-size", "meld-groups", "largest-set"]
    if answers.get("identical-sets", 0) * 3 > size:
        yield f"A hand of {size} cannot hold so many sets", ["identical-sets", "hand-size"]


def _of_scores(answers: Answers) -> Iterator[Conflict]:
    in_sides = answers.get("partnerships") == "two-pairs"
    if answers["stock-out"] == "hands-stand" and answers.get("deal-value") in (
        *("fixed-stake", "winners-hand"),
    ):
        yield "Hands that are never counted cannot stand", ["stock-out", "deal-value"]
    if answers["match-end"] == "elimination" and answers["loser-points"] != "added-to-score":
        yield "Players drop out only where points count against them", ["match-end", "loser-points"]
    if in_sides and answers["match-end"] == "elimination":
        yield "Partners cannot drop out one by one", ["partnerships", "match-end"]
    if IN_GAMES(answers) and answers["loser-points"] != "credited-to-winner":
        yield "A game is made of points that go to the winner", ["match-end", "loser-points"]
    if IN_GAMES(answers) and not (in_sides or answers.players == 2):
        yield "A game is settled between two sides", ["match-end", "partnerships", "players"]
    if in_sides and KNOCKED(answers):
        yield "A showdown is each player’s own", ["partnerships", "winning-hands"]
    if answers.get("deal-value") == "winners-hand" and not (
        answers["win-points"] or answers.get("score-card-counts")
    ):
        yield "Nothing in the winner’s hand earns a point", ["deal-value", "win-points"]
