"""What is asked about changing cards."""

from games.engine.core.questions import values
from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered, boolean, choice, integer
from games.engine.core.questions.question import Question
from games.engine.phases.questions import contracts, hands, has_begging, has_declarer, plays_for_pot


def _may_propose(a: Answers) -> bool:
    return a.get("auction") == "none" and not a.get("dealer-sits-out")


def _draws_for_discards(a: Answers) -> bool:
    return a.get("exchange") in ("stock", "open-stock")


EXCHANGE = (
    choice(
        "proposal",
        *("none", "exchange", "begging", "limited-begging", "challenge"),
        when=_may_propose,
    ),
    integer("begging-points", 1, 10, when=has_begging),
    integer("run-cards", 1, 10, when=has_begging),
    boolean("run-discarded", when=has_begging),
    boolean(
        "run-thrown-in", when=lambda a: a.get("proposal") == "limited-begging" and hands(a) == 2
    ),
    choice("exchange", "none", "stock", "open-stock", "widow", "passing"),
    choice(
        "exchange-order",
        *("declarer-first", "declarer-only"),
        when=lambda a: a.get("exchange") == "stock" and has_declarer(a),
    ),
    boolean(
        "must-take-in",
        when=lambda a: _draws_for_discards(a) and any(c.get("exchanges") for c in contracts(a)),
    ),
    integer("exchange-fee", 0, 30, when=lambda a: _draws_for_discards(a) and plays_for_pot(a)),
    boolean("widow-shown", when=answered("exchange", "widow")),
    integer("cards-passed", 1, 13, when=answered("exchange", "passing"), by_players=True),
    Question(
        "passed-to",
        values.NUMBERS,
        bounds=(0, 9),
        when=answered("exchange", "passing"),
        by_players=True,
    ),
)
