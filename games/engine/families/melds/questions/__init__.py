"""The family's questions, in the order of a deal."""

from games.engine.core.questions import common
from games.engine.families.melds.questions import groups, play, scoring

QUESTIONS = (
    common.players(10),
    common.partnerships("none", "two-pairs"),
    common.DEALER_SITS_OUT,
    *common.PACK,
    common.PACK_COPIES,
    *common.DEAL,
    common.next_dealer(),
    *play.TURNS,
    *groups.SHAPES,
    *groups.GROUPS,
    *play.LAYING,
    *play.ENDING,
    *scoring.VALUES,
    *scoring.MATCH,
)
