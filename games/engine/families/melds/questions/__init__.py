"""The family's questions, in the order of a deal."""

from dataclasses import replace

from games.engine.core.questions import common
from games.engine.families.melds.questions import groups, play, scoring

#: Ten hands of fourteen may be dealt from a dozen small packs.
_MOST_PACKS = 16

QUESTIONS = (
    common.players(10),
    common.partnerships("none", "two-pairs"),
    common.DEALER_SITS_OUT,
    *common.PACK,
    replace(common.PACK_COPIES, bounds=(1, _MOST_PACKS)),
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
