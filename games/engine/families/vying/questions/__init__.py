"""The questions of a vying game, in the order of a deal."""

from games.engine.families.vying.questions.course import BETTING, DEALING, ENDING, STAKES, TABLE
from games.engine.families.vying.questions.hands import HANDS
from games.engine.families.vying.questions.names import LOCAL_NAMES

QUESTIONS = (*TABLE, *STAKES, *DEALING, *BETTING, *HANDS, *ENDING, LOCAL_NAMES)
