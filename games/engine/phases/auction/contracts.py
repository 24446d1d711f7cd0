"""What a declarer may undertake, and the bids by which it is offered."""

from sys import intern
from typing import Final

from mypy_extensions import i64

from games.engine.core.cards import Cards, gathered
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import Move
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.values import Row
from games.engine.phases.calls import BID
from games.engine.phases.slugs import DECLARERS_GOAL
from games.engine.phases.trumps.ranking import SUITS_BY_NAME, UNNAMED, Suit

#: Room for the suits between one rank of contract and the next.
RANK_HEIGHT: Final = 4


def usual_trumps(answers: Answers) -> str:
    """What `trump-card` says, in the words of a contract's `trumps`."""
    how: str = answers["trump-card"]
    if how == "fixed":
        return str(answers["trump-suit"])
    if how == "named" and answers.get("request-overcall") == "higher-suit":
        return "named-in-bid"
    return "turned" if how in ("last-dealt", "turned-from-stock") else how


class Contract:
    """A row of `contracts`. One with no name stands for a deal that has no declarer."""

    def __init__(self, row: Row, answers: Answers) -> None:
        self.name: str = row.get("name", "")
        self.rule = f"contracts/{self.name}"
        self.rank: i64 = row.get("rank", 0)
        self.round: i64 = row.get("round", 1)
        self.is_forced: bool = row.get("forced", False)
        self.forced_by: Cards = gathered([CARDS_BY_CODE[c] for c in row.get("forced-by", [])])
        self.helped_by = intern(row.get("help", ""))
        self.trumps = intern(row.get("trumps", usual_trumps(answers)))
        self.barred: str = row.get("barred-suit", "")
        self.exchanges: bool = row.get("exchanges", False)
        self.leads: bool = row.get("leads", False)
        self.is_open: bool = row.get("open", False)
        self.stops: bool = row.get("stops", False)
        self.value: i64 = row.get("value", 1)
        self.own_tricks: i64 = row.get("own-tricks", 0)
        task: Row = row if "goal" in row else answers.get(DECLARERS_GOAL, {})
        self.goal = intern(task.get("goal", ""))
        self.number: i64 = task.get("number", 0)
        self.goal_rule = self.rule if "goal" in row else DECLARERS_GOAL


class Bid:
    """A contract, with its suit if that is named in the bid. The greater `height` outbids."""

    def __init__(self, move: Move, contract: Contract, suit: Suit, height: i64) -> None:
        self.move = move
        self.contract = contract
        self.suit = suit
        self.height = height


def every_bid(answers: Answers, suits: list[Suit]) -> list[Bid]:
    """From the lowest to the highest. A bid's move is `BID` and its place here."""
    rows: list[Row] = answers.get("contracts", [])
    ranked = [SUITS_BY_NAME[name] for name in answers.get("suit-order", [])][::-1]
    if "suit-order" in answers and not all(suit in ranked for suit in suits):
        raise ImpossibleRulesError("suit-order must place every suit.", ["suit-order"])
    bids: list[Bid] = []
    for _, at in sorted([(rows[at]["rank"], at) for at in range(len(rows))]):
        contract = Contract(rows[at], answers)
        _check(contract, answers)
        height = contract.rank * RANK_HEIGHT
        if contract.trumps != "named-in-bid" or contract.is_forced:
            bids.append(Bid(BID + len(bids), contract, UNNAMED, height))
            continue
        for place, suit in enumerate(ranked or [int(suit) for suit in suits]):
            if suit in suits:
                bids.append(Bid(BID + len(bids), contract, suit, height + place * bool(ranked)))
    return bids


def _check(contract: Contract, answers: Answers) -> None:
    fault, causes = "", []
    if contract.trumps == "turned" and usual_trumps(answers) != "turned":
        fault, causes = "is played in the turned suit, but no card is turned", ["trump-card"]
    elif contract.barred == "turned" and usual_trumps(answers) != "turned":
        fault, causes = "bars the turned suit, but no card is turned", ["trump-card"]
    elif contract.helped_by in ("called-card", "volunteer") and (
        answers.get("partnerships") != "declarer-against-rest"
    ):
        fault, causes = "finds a partner, but the sides are not made anew", ["partnerships"]
    elif contract.trumps == "named-by-partner" and contract.helped_by != "called-card":
        fault = "has trumps named by a called partner, but calls none"
    elif contract.is_forced and contract.helped_by == "volunteer":
        fault = "is forced, and so cannot wait for a volunteer"
    if fault:
        raise ImpossibleRulesError(
            f"The contract {contract.name} {fault}.", [contract.rule, *causes]
        )
