"""Answers that rest on something which the other answers do not provide."""

from collections.abc import Iterator

from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.questions import conditions as if_
from games.engine.families.banking.slugs import ALL_PAY, PASSED_BY_A_NATURAL


def check_coherent(answers: Answers) -> None:
    for said, lacking, rules in _gaps(answers):
        other = f" ({rules[1]})" if rules[1:] else ""
        raise ImpossibleRulesError(f"{said} ({rules[0]}), but {lacking}{other}.", rules)


def _gaps(answers: Answers) -> Iterator[tuple[str, str, list[str]]]:
    face_up = answers.get("cards-face-up", "")
    if face_up == "drawn" and not if_.draws(answers):
        yield "Drawn cards lie face up", "none is drawn", ["cards-face-up", "hand-drawing"]
    if answers["next-dealer"] in PASSED_BY_A_NATURAL and not if_.has_naturals(answers):
        yield "A natural wins the deal", "no hand is a natural", ["next-dealer", "named-hands"]
    is_shared = answers.get("players-hands", "one-each") != "one-each"
    if is_shared and answers.get("players-natural") in ALL_PAY:
        rules = ["players-natural", "players-hands"]
        yield "All pay the holder of a natural", "the players share their hands", rules
    occasions = [row["occasion"] for row in answers["side-payments"]]
    if "best-upturned-card" in occasions and (answers["hands-concealed"] or face_up == "drawn"):
        rules = ["side-payments", "hands-concealed", "cards-face-up"]
        yield "The best card turned up is paid", "none is dealt face up", rules
    if "over-target" in occasions and not if_.has_target(answers):
        yield "Going over the target is paid for", "there is none", ["side-payments", "pip-count"]
    if "level-with-dealer" in occasions and not if_.has_bank(answers):
        rules = ["side-payments", "settlement"]
        yield "A tie with the dealer is paid for", "the dealer holds no bank", rules
    yield from _gaps_in_the_bank(answers)
    shuffled = [row["occasion"] for row in answers["shuffles"]]
    if shuffled and "stock-low" not in shuffled:
        yield "The stock is dealt on", "no row says what is done when it runs low", ["shuffles"]
    if "natural" in shuffled and not if_.has_naturals(answers):
        yield "A natural brings a shuffle", "no hand is a natural", ["shuffles", "named-hands"]


def _gaps_in_the_bank(answers: Answers) -> Iterator[tuple[str, str, list[str]]]:
    limited = "The stakes are limited by the bank"
    if not if_.has_capital(answers):
        if answers["next-dealer"] == "next-when-bank-is-broken":
            yield "A broken bank passes", "it has no fixed sum", ["next-dealer", "stake-choice"]
    elif not if_.has_bank(answers):
        yield limited, "the dealer holds none", ["stake-choice", "settlement"]
    elif any(row.get("odds", 1) > 1 for row in answers["named-hands"]):
        yield limited, "a hand may win more than its stake", ["stake-choice", "named-hands"]
    elif answers.get("players-natural") in ALL_PAY:
        yield limited, "the players pay each other", ["stake-choice", "players-natural"]
