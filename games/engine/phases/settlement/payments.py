"""One rule of scoring or paying. Rows of `payments` and of `declarations` both become these."""

from sys import intern

from mypy_extensions import i64

from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.values import LARGEST_NUMBER, Row
from games.engine.phases.declarations import Holding
from games.engine.phases.settlement.shorthand import shorthand_rows
from games.engine.phases.trumps.ranking import SUITS_BY_NAME


class Payment:
    """Each party that is `who`, and meets the conditions, `does` something with a sum.

    The sum is `amount`, for each of `per` beyond so many, times `times`, over `divisor`. Its words
    are interned, which makes them quicker to compare.
    """

    def __init__(self, row: Row, why: list[str], holding: Holding | None = None) -> None:
        self.why = why
        self.holding = holding
        self.time: str = row.get("time", "after-play")
        self.step: int = row.get("step", 1)
        self.who = intern(row["who"])
        self.is_for_several: bool = self.who in ("each-player", "everyone", "each-side", "losers")
        self.is_for_several = self.is_for_several or self.who == "all-but-eldest"
        self.needs = [intern(each) for each in row.get("if", []) if each != "only-one"]
        self.is_for_one_only: bool = "only-one" in row.get("if", [])
        self.unless = [intern(each) for each in row.get("unless", [])]
        self.contract: str = row.get("contract", "")
        #: The suit that must be trumps, or -1 for any.
        self.trumps: i64 = SUITS_BY_NAME.get(row.get("trumps", ""), -1)
        self.measure = intern(row.get("measure", ""))
        self.least: i64 = row.get("least", -LARGEST_NUMBER * LARGEST_NUMBER)
        self.most: i64 = row.get("most", LARGEST_NUMBER * LARGEST_NUMBER)
        self.does = intern(row["does"])
        self.heap: str = row.get("heap", "")
        self.amount: i64 = row.get("amount", 1)
        self.per = intern(row.get("per", ""))
        self.beyond: i64 = row.get("beyond", 0)
        self.times = intern(row.get("times", ""))
        self.divisor: i64 = row.get("divided-by", 1)
        self.with_dealer: bool = row.get("with-dealer", False)

    def moves_chips(self) -> bool:
        return self.does not in ("scores", "loses", "opponents-score", "counts", "wins-deal")

    def punishes_taking(self) -> bool:
        is_loss = self.does in ("pays", "pays-pot", "loses", "opponents-score")
        return is_loss and self.per in ("tricks", "points") and self.who.startswith("each")


def every_payment(answers: Answers) -> list[Payment]:
    """In the order in which they are made: the shorthand first, and then step by step."""
    payments = [Payment(row | {"step": 0}, why) for row, why in shorthand_rows(answers)]
    contracts = [row["name"] for row in answers.get("contracts", [])]
    for row in answers.get("payments", []):
        rule = f"payments/{row['name']}"
        if "contract" in row and row["contract"] not in contracts:
            raise ImpossibleRulesError(
                f"The payment {row['name']} is for the contract {row['contract']}, "
                "which the game does not have.",
                [rule, "contracts"],
            )
        payments.append(Payment(row, [rule]))
    payments += [each for row in answers.get("declarations", []) for each in _declared(row)]
    return [payments[at] for _, at in sorted([(each.step, at) for at, each in enumerate(payments)])]


def every_heap(payments: list[Payment], answers: Answers) -> list[str]:
    """The names of the heaps in which the pot is kept, if it is divided."""
    heaps = sorted({payment.heap for payment in payments if payment.heap})
    if heaps and (
        answers["deal-score"] == "pot" or any("pot" in p.does and not p.heap for p in payments)
    ):
        raise ImpossibleRulesError(
            "The pot is kept in heaps, so every payment to it or from it must name one.",
            ["payments", "declarations", "deal-score"],
        )
    return heaps


def _declared(row: Row) -> list[Payment]:
    rule, kind = f"declarations/{row['name']}", row["holding"]
    time = "turning" if kind == "turned" else row.get("time", "after-play")
    if time == "after-play" and row["does"] in ("counts", "wins-deal"):
        raise ImpossibleRulesError(
            f"The declaration {row['name']} would decide a deal that is already over.", [rule]
        )
    is_one_hand = kind in ("set", "top-run", "flush", "trump-flush")
    who = "dealer" if kind == "turned" else "each-player" if is_one_hand else "each-side"
    general: Row = row | {"who": who, "time": time}
    if "barred-from" in row:
        general |= {"measure": "score", "most": row["barred-from"] - 1}
    turns: list[Row] = [general]
    if time.startswith("eldest"):
        turns = [general | {"who": "eldest", "time": "before-play"}]
    if time == "eldest-first":
        if row["does"] == "wins-deal":
            raise ImpossibleRulesError(
                f"The declaration {row['name']} would win without play after a trick.", [rule]
            )
        turns.append(general | {"who": "all-but-eldest", "time": "after-first-trick"})
    return [Payment(turn, [rule], Holding(row)) for turn in turns]
