"""What an engine does in every game of its family, and so no claim has to say.

Each sentence has a place in the family's outline, and gives way to any claim that takes it.
"""

from collections.abc import Callable, Mapping
from typing import Any

from games.rules.rulebook import Rulebook

Answers = Mapping[str, Any]


def common_rules(rulebook: Rulebook) -> dict[str, str]:
    """By place in the outline. A variant that cannot be played has only what its claims say."""
    family = rulebook.variant.family
    if family is None or not rulebook.readiness.is_playable:
        return {}
    answers = {name: value for name, value in rulebook.values().items() if name in rulebook.asked}
    rules = _OF_FAMILY[family](answers) if family in _OF_FAMILY else {}
    if answers.get("partnerships") == "two-pairs":
        rules["partners-sit"] = "The two sides sit alternately."
    if answers.get("match-end") in ("rounds", "deals"):
        rules["(best-score)"] = "The best score then wins."
    if "match-rounds" in answers and answers.get("next-dealer", "next-player") != "next-player":
        rules["(rounds)"] = (
            "Since the deal does not simply go round, only the number of deals counts, whoever "
            "deals them."
        )
    return rules


def _tricks(answers: Answers) -> dict[str, str]:
    if answers.get("follow-suit") == "no-suits":
        winner = "The highest card takes the trick."
    elif answers.get("trump-card") == "none":
        winner = "The highest card of the suit led takes the trick."
    else:
        winner = "The highest trump takes the trick, or else the highest card of the suit led."
    rules = {
        "(trick)": "The cards are played in tricks: one player leads a card, each of the others "
        "plays one to it in turn, and the best card takes them all.",
        "trick-winner": winner,
        "next-lead": "Whoever takes a trick leads to the next.",
    }
    if answers.get("must-trump") and answers.get("follow-suit") == "always":
        rules["(no-trump)"] = "A player who has neither the suit led nor a trump may play any card."
    return rules


def _banking(answers: Answers) -> dict[str, str]:
    rules = {}
    if answers["settlement"] == "bank":
        rules["(bank)"] = "The dealer holds the bank, and the others play against it."
    if "hand-ranking" not in answers or "pip-target" in answers:
        over = ", but a hand that has gone over loses to any that has not"
        rules["winning-total"] = (
            f"{'Special hands apart, the' if answers.get('named-hands') else 'The'} higher count "
            f"is the better{over if 'pip-target' in answers else ''}."
        )
    if "draws-per-turn" in answers:
        rules["(turn)"] = (
            "Each in turn may draw a card, or take no more, which is to stand or pass."
        )
    return rules


def _vying(answers: Answers) -> dict[str, str]:
    if answers.get("contest-claim") != "bet-see-or-raise":
        return {}
    return {
        "(betting)": "The players bet on their hands, and all that is staked goes into a pool. To "
        "meet or see a stake is to make one’s own up to it, and to raise is to go beyond it. A "
        "player who folds, giving up the hand, leaves what is already staked in the pool. A call "
        "ends the betting, with the stakes level."
    }


def _fishing(answers: Answers) -> dict[str, str]:
    rules = {
        "(taken)": "The player keeps the cards that are taken, with the card that took them.",
        "(untaken)": "A card that takes nothing stays face up on the table.",
        "(counting)": "The cards that have been taken are scored.",
    }
    rows = answers["capture-points"]
    if answers.get("stock-card-played"):
        rules["(no-stock)"] = "Once the stock is gone, a turn is just a card from the hand."
    if any(row["for"] == "copies" for row in rows):
        rules["(copies)"] = (
            "Copies of a card need not be taken together, and score only for the number that a "
            "player ends with."
        )
    if answers["deal-score"] == "difference-paid":
        rules["(paying)"] = "If several are level with the most points, each of them is paid."
        if answers.get("partnerships", "none") != "none":
            sides = "Each loser pays one winner the difference between their sides’ points."
            rules["(paying)"] = f"{sides} {rules['(paying)']}"
    if any(row.get("reckoned") == "paid" for row in rows):
        rules["(paid-apart)"] = (
            "Bonuses that the other players pay are left out when the points are compared."
        )
    return rules


_OF_FAMILY: dict[str, Callable[[Answers], dict[str, str]]] = {
    "tricks": _tricks,
    "banking": _banking,
    "vying": _vying,
    "fishing": _fishing,
}
