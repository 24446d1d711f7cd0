"""What the answers so far say about the kind of game."""

from games.engine.core.questions.answers import Answers
from games.engine.core.questions.kinds import answered
from games.engine.core.questions.question import Condition

has_pool = answered("contest-claim", "bet-see-or-raise")
has_wagers = answered("contest-claim", "claim-contest-or-pass")
has_blind = answered("blind", "dealer", "dealer-names-it", "after-dealer")


def has_contest(name: str) -> Condition:
    return lambda answers: name in answers.get("contest-order", [])


def has_several_contests(answers: Answers) -> bool:
    return len(answers.get("contest-order", [])) > 1


def is_bet_on(name: str) -> Condition:
    return lambda a: has_contest(name)(a) and name not in a.get("unbet-contests", [])


def hand_size(answers: Answers) -> int:
    return int(answers.get("hand-size", 0))
