"""Answers that rest on something which the other answers do not provide."""

from collections.abc import Iterator

from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.questions import conditions as if_


def check_coherent(answers: Answers) -> None:
    for said, lacking, rules in _gaps(answers):
        raise ImpossibleRulesError(f"{said} ({rules[0]}), but {lacking} ({rules[1]}).", rules)


def _gaps(answers: Answers) -> Iterator[tuple[str, str, list[str]]]:
    face_up = answers.get("cards-face-up", "")
    if face_up == "drawn" and not if_.draws(answers):
        yield "Drawn cards lie face up", "none is drawn", ["cards-face-up", "hand-drawing"]
    if answers["next-dealer"] == "holder-of-natural" and not if_.has_naturals(answers):
        yield "A natural wins the deal", "no hand is a natural", ["next-dealer", "named-hands"]
    is_shared = answers.get("players-hands", "one-each") != "one-each"
    if is_shared and answers.get("players-natural") == "all-pay-the-holder":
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
