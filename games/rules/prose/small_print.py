"""Which rules a player need not read.

Evidence is always told, and so is any guess that asks something of the players, whether it is a
variant's own or a convention's. The rest say that nothing happens, or serve only a computer.
"""

from games.rules.rulebook import Ground

_NOTHING = (False, [], {}, "none", "never")
#: Answers that leave a game as any player would take it to be.
_DEFAULTS: dict[str, object] = {
    "closed-win": "nothing-opened",
    "counting-out": "all-together",
    "draw-from": "top",
    "first-trick-points": True,
    "game-values": [0],
    "greater-counter": 1,
    "kot": "no-choice",
    "leftover-points": "nobody",
    "off-suit-card": "face-up",
    "old-hands": "gathered",
    "out-of-chips": "on-account",
    "pack-copies": 1,
    "played-for": "points",
    "players-hands": "one-each",
    "request-overcall": "not-by-suit",
    "revoke": "taken-back",
    "ruined-player-deals": True,
    "score-aim": "highest",
    "showing-penalty": "no-showing",
    "trump-lead": "free",
}
#: Limits that only keep a computer's game from going on for ever.
_GUARDS = ("deal-limit", "most-raises")
#: Questions to which “no” is itself a rule that a player must know.
_ALWAYS_TOLD = (
    *("ace-as-zero", "baratto-kept", "codille", "court-pips", "duties-while-drawing"),
    *("hand-drawing", "hands-concealed", "matador-privilege", "must-capture", "must-trump"),
    *("partner-exempts-cover", "partner-exempts-trump", "partnerships", "piccolo-third-card"),
    *("request-again", "standing-overcalls", "standing-takes-pot", "taking-discards"),
    *("trump-card", "vada-raised", "kot-after-lost-trick", "four-tricks-win", "passing-the-word"),
)


def is_small_print(ground: Ground) -> bool:
    slug, value = ground.parameter.slug, ground.value
    if ground.is_evidence or getattr(ground, "stands_in_for_id", None) or slug in _ALWAYS_TOLD:
        return False
    return slug in _GUARDS or value in _NOTHING or (slug, value) in _DEFAULTS.items()
