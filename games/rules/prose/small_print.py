"""Which rules a player need not read.

Evidence is always told, and so is any guess that asks something of the players, whether it is a
variant's own or a convention's. The rest say that nothing happens, or serve only a computer.
"""

from collections.abc import Mapping

from games.models import Claim
from games.rules.rulebook import Ground

#: Answers that any player would take for granted, whoever gives them.
_TAKEN_FOR_GRANTED = {
    "draw-from": "top",
    "eldest-fee": 0,
    "exchange-fee": 0,
    "played-for": "points",
    "revoke": "taken-back",
}
#: Questions that do not arise when another has this answer.
_MOOT = {
    "choosing-partners": ("players", 2),
    "early-showing": ("showing-penalty", "no-showing"),
    "partner-draw-undecided": ("players", 2),
    "partners-sit": ("players", 2),
}
#: A convention's answers that leave a game as it would be had the question not been asked.
_NOTHING: tuple[object, ...] = (False, [], {}, "none", "never")
_DEFAULTS = {
    "closed-win": "nothing-opened",
    "counting-out": "all-together",
    "first-trick-points": True,
    "game-values": [0],
    "kot": "no-choice",
    "leftover-points": "nobody",
    "off-suit-card": "face-up",
    "old-hands": "gathered",
    "out-of-chips": "on-account",
    "pack-copies": 1,
    "players-hands": "one-each",
    "request-overcall": "not-by-suit",
    "ruined-player-deals": True,
    "score-aim": "highest",
    "showing-penalty": "no-showing",
    "trump-lead": "free",
}
#: Questions to which “no” is itself a rule that a player must know.
_ALWAYS_TOLD = (
    *("ace-as-zero", "baratto-kept", "codille", "court-pips", "four-tricks-win", "hand-drawing"),
    *("hands-concealed", "matador-privilege", "must-capture", "must-trump", "partnerships"),
    *("partner-exempts-cover", "partner-exempts-trump", "passing-the-word", "request-again"),
    *("standing-overcalls", "standing-takes-pot", "taking-discards", "trump-card"),
)
#: A limit of so many deals only keeps a computer's match from going on for ever.
_ENDLESS = 100


def is_small_print(ground: Ground, answers: Mapping[str, object]) -> bool:
    slug, value = ground.parameter.slug, ground.value
    is_own = isinstance(ground, Claim)
    if isinstance(ground, Claim) and (ground.is_evidence or ground.stands_in_for_id):
        return False
    if slug == "deal-limit" and isinstance(value, int):
        return value >= _ENDLESS and answers.get("match-end") != "deals"
    if (slug, value) in _TAKEN_FOR_GRANTED.items():
        return True
    if slug in _MOOT and _MOOT[slug] in answers.items():
        return True
    if is_own or slug in _ALWAYS_TOLD:
        return False
    return value in _NOTHING or (slug, value) in _DEFAULTS.items()
