"""What a deal is worth, and who gains by it."""

from games.engine.families.melds.assembly import MeldsAssembly
from games.engine.families.melds.questions.scoring import FEATS, ONE_RUN_DOUBLE
from games.engine.families.melds.words import amount, is_paid
from games.reading.teaching.scoring.line import Line, as_label, line_for_choice, lines_for

_COUNTED = {
    "outside-groups": "the cards outside finished groups",
    "outside-one-group": "the cards outside one finished group",
    "outside-any-run": "the cards outside finished groups and runs",
    "outside-begun": "the cards outside groups that are finished or one card short",
    "all-in-hand": "every card still in the hand",
}
_CHARGED = {"difference": "the difference from the lowest count", "whole-count": "the whole count"}
_CREDITED = {
    "paid-to-winner": "are paid to the winner by each loser",
    "credited-to-winner": "go to the winner’s score",
    "added-to-score": "go against the loser, and the lowest score wins",
}
_EXTRAS = {
    "score-card-counts": ("The card turned up", "its own value"),
    "showdown-limit": ("Calling for a showdown", "with {} or less"),
    "undercut-penalty": ("A caller who is beaten", "owes {} more"),
    "closed-win-double": ("A closed win", "double"),
    ONE_RUN_DOUBLE: ("A hand that is one run", "double"),
}
_SUMS = {
    "stake": "A deal lost",
    "void-stake": "A void deal, each into the pool",
    "game-stake": "A game lost",
    "margin-stake": "Each point by which it is lost",
}


def lines(rules: MeldsAssembly) -> list[Line]:
    answers = rules.answers
    found = line_for_choice(rules, "loose-cards", "A loser counts", _COUNTED)
    for row in sorted(answers.get("win-points", []), key=lambda row: [*FEATS].index(row["for"])):
        parts = [str(row["points"])] * bool(row["points"])
        parts += [f"the whole × {row['times']}"] if "times" in row else []
        if parts:
            label = as_label(FEATS[row["for"]])
            found.append(Line(label, ", and ".join(parts), [f"win-points/{row['for']}"]))
    found += line_for_choice(rules, "showdown-count", "A loser owes", _CHARGED)
    found += lines_for(rules, _EXTRAS)
    if (times := answers.get("undercut-times", 1)) > 1:
        found.append(Line("A caller who is beaten", f"owes {times} times over", ["undercut-times"]))
    for row in answers.get("winning-shapes", []):
        if row.get("times", 1) > 1:
            shape = next(each for each in rules.hands.shapes.listed if each.number == row["shape"])
            rule = f"winning-shapes/{row['shape']}"
            found.append(Line(as_label(shape.name), f"{row['times']} times over", [rule]))
    found += line_for_choice(rules, "dealt-complete", "Dealt complete", {"wins-double": "double"})
    if answers.get("deal-value") != "fixed-stake" or not is_paid(rules):
        found += line_for_choice(rules, "loser-points", "Points", _CREDITED)
    if is_paid(rules) and "point-stake" in answers:
        found.append(Line("Each point", amount(rules.price, rules), ["point-stake"]))
    return found + [
        Line(label, amount(answers[name], rules), [name])
        for name, label in _SUMS.items()
        if answers.get(name)
    ]
