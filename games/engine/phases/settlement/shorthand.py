"""The common ways of scoring have questions of their own, which stand for rows of `payments`."""

from games.engine.core.questions.answers import Answers
from games.engine.core.questions.values import Row
from games.engine.phases import slugs

#: A row, and the questions that it comes from.
Caused = tuple[Row, list[str]]


def shorthand_rows(answers: Answers) -> list[Caused]:
    reading = answers["deal-score"]
    if reading == "pot":
        return _stakes(answers) + _pot(answers)
    if reading == "for-winning":
        return _for_winning(answers)
    if reading == "all-points":
        return [({"who": "each-side", "does": "scores", "per": "points"}, ["deal-score"])]
    return [] if reading == "payments" else _for_the_lead(answers)


def _for_the_lead(answers: Answers) -> list[Caused]:
    per = "points-over-share" if answers["deal-score"] == "excess" else "points-lead"
    lead: Row = {"who": "winner", "does": "scores", "per": per}
    rows: list[Caused] = [(lead, ["deal-score"])]
    if answers.get("tied-deal") == "next-doubled":
        rows.append((lead | {"if": ["after-tie"]}, ["tied-deal"]))
    return rows


def _for_winning(answers: Answers) -> list[Caused]:
    win: Row = {"who": "winner", "does": "scores"}
    plain = win | {"amount": answers["win-score"], "unless": ["announced"]}
    played_on = win | {"amount": answers.get(slugs.PLAYING_ON_SCORE, 0), "if": ["announced"]}
    return [
        (plain, ["win-score", "deal-score"]),
        (played_on, [slugs.PLAYING_ON_SCORE, "deal-score"]),
    ]


def _stakes(answers: Answers) -> list[Caused]:
    ante: Row = {"time": "dealing", "does": "pays-pot"}
    return [
        (ante | {"who": "everyone", "amount": _in_lesser("stake", answers)}, ["stake"]),
        (ante | {"who": "eldest", "amount": answers.get("eldest-fee", 0)}, ["eldest-fee"]),
    ]


def _pot(answers: Answers) -> list[Caused]:
    rows: list[Caused] = []
    if "contracts" in answers:
        rows += _for_chiefs(answers) + _for_making(answers) + _for_failing(answers)
        rows += _for_sweeping(answers)
    else:
        rows.append(({"who": "winner", "does": "shares-pot"}, ["deal-score", "stake"]))
    if answers["pot-unwon"] == "returned":
        back: Row = {"who": "everyone", "unless": ["decided"], "does": "shares-pot"}
        rows += [(back, ["pot-unwon"]), (back | {"time": "all-pass"}, ["pot-unwon"])]
    if answers.get("revoke") == "doubles-pot" and not answers["renounce-prevented"]:
        fine: Row = {"who": "each-player", "does": "pays-pot", "per": "renounces", "times": "pot"}
        rows.append((fine, ["revoke", "renounce-prevented"]))
    return rows


def _in_lesser(name: str, answers: Answers) -> int:
    return int(answers.get(name, 0) * answers.get("greater-counter", 1))


def _declarers(does: str, needs: list[str], unless: list[str]) -> Row:
    return {"who": "declaring-side", "does": does, "if": needs, "unless": unless}


def _chiefs(answers: Answers, multiple: int) -> Caused:
    amount = _in_lesser(slugs.CHIEF_FEE, answers) * multiple
    why = [slugs.CHIEF_FEE, slugs.CHIEFS_COUNTED, slugs.CHIEFS_PAID]
    return {"amount": amount, "per": "chief-trumps"}, why


def _premium(answers: Answers, multiple: int) -> list[Caused]:
    """The sums that make up the premium for playing on the hand as dealt."""
    amount = _in_lesser("standing-premium", answers) * multiple
    sums: list[Caused] = [({"amount": amount}, ["standing-premium"])]
    if answers.get(slugs.CHIEFS_PAID) == "with-premium":
        sums.append(_chiefs(answers, multiple))
    return sums


def _for_chiefs(answers: Answers) -> list[Caused]:
    if answers.get(slugs.CHIEFS_PAID) != "win-or-lose":
        return []
    amount, why = _chiefs(answers, 1)
    return [(_declarers("collects", [], []) | amount, why)]


def _for_making(answers: Answers) -> list[Caused]:
    rows: list[Caused] = []
    if answers.get("standing-takes-pot", True):
        rows.append((_declarers("shares-pot", ["made"], []), ["deal-score", "standing-takes-pot"]))
    else:
        rows.append((_declarers("shares-pot", ["made", "exchanged"], []), ["deal-score"]))
        if answers["sweep-takes-pot"]:
            swept = _declarers("shares-pot", ["made", "all-tricks"], ["exchanged"])
            rows.append((swept, ["sweep-takes-pot", "standing-takes-pot"]))
    unless = (
        ["exchanged"] if answers.get("sweep-and-premium", True) else ["exchanged", "all-tricks"]
    )
    premium = _declarers("collects", ["made"], unless)
    return rows + [(premium | amount, why) for amount, why in _premium(answers, 1)]


def _for_failing(answers: Answers) -> list[Caused]:
    beaten: Row = {"who": "winner", "unless": ["made"], "does": "shares-pot"}
    rows: list[Caused] = [(beaten, [slugs.OPPONENT_TAKES_POT])]
    if answers[slugs.DECLARER_LOSES] == "matches-pot":
        matched = _declarers("pays-pot", ["failed"], []) | {"per": "pot"}
        rows.append((matched, [slugs.DECLARER_LOSES, "pot-unwon"]))
    multiple, why = answers[slugs.FORFEIT_MULTIPLE], [slugs.FORFEIT, slugs.FORFEIT_MULTIPLE]
    if answers.get(slugs.FORFEIT) == "taking-in":
        forfeit = _declarers("pays", ["failed", "exchanged"], [])
        rows.append((forfeit | {"amount": multiple, "per": "pot"}, why))
    elif answers.get(slugs.FORFEIT) == "standing":
        forfeit = _declarers("pays", ["failed"], ["exchanged"])
        rows += [(forfeit | amount, why + more) for amount, more in _premium(answers, multiple)]
    return rows


def _for_sweeping(answers: Answers) -> list[Caused]:
    if answers[slugs.SWEEP_PAYMENT] == "nothing":
        return []
    amount: Row = {"amount": answers["greater-counter"]}
    why = [slugs.SWEEP_PAYMENT]
    if answers[slugs.SWEEP_PAYMENT] == "half-pot":
        amount, why = {"per": "pot", "divided-by": 2}, [*why, "odd-chips"]
    rows: list[Caused] = [(_declarers("collects", ["all-tricks"], []) | amount, why)]
    if answers.get(slugs.SWEEP_MISSED) == "pays-the-same":
        missed = _declarers("pays", ["announced"], ["all-tricks"])
        rows.append((missed | amount, [slugs.SWEEP_MISSED, *why]))
    return rows
