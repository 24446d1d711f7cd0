"""Plain answers for trick games of many kinds, none of which the engine knows by name.

The pages are those of Foster's Complete Hoyle (1914). `PLAIN` answers what the texts leave unsaid.
"""

from benchmarks import peer_rules
from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.match import Match
from games.engine.record import FORMAT, GameRecord
from games.engine.registry import ENGINES

ENGINE = ENGINES["tricks"]

PLAIN = {
    "pack": "french",
    "pack-cards": FULL_FRENCH_PACK,
    "pack-copies": 1,
    "removed-ranks": [],
    "removed-cards": [],
    "dealer-sits-out": False,
    "partnerships": "none",
    "top-ranks": list("AKQJ"),
    "lower-ranks": "by-number",
    "auction": "none",
    "what-counts": "tricks",
    "deal-score": "payments",
    "score-aim": "highest",
    "next-dealer": "next-player",
    "deal-packet": 1,
    "play-direction": "left",
    "deal-direction": "left",
    "first-turn": "after-dealer",
    "request-overcall": "not-by-suit",
    "request-again": False,
    "bid-held": False,
    "all-pass": "deal-passes",
    "proposal": "none",
    "exchange": "none",
    "lead": "after-dealer",
    "trump-lead": "free",
    "unbroken-suit": "none",
    "first-trick-points": True,
    "follow-suit": "always",
    "matador-privilege": False,
    "must-cover": False,
    "must-trump": False,
    "off-suit-card": "face-up",
    "drawing": False,
    "duties-while-drawing": True,
    "stock-closing": False,
    "swapping-ranks": [],
    "gano": False,
    "kot": "no-choice",
    "card-points": {},
    "trick-bonus": 0,
    "last-trick-points": 0,
    "marriage-points": 0,
    "going-out-points": 0,
    "leftover-points": "nobody",
    "ties": "stand-off",
    "tied-deal": "no-score",
    "match-end": "rounds",
    "match-rounds": 1,
    "target-tie": "higher-or-play-on",
    "deal-limit": 200,
    "counting-out": "all-together",
}


def pays(name, who, does, amount=None, *, given=None, **columns):
    """A row of `payments`. `given` is its column `if`."""
    row = {"name": name, "who": who, "does": does, "amount": amount, "if": given}
    row |= {column.replace("_", "-"): value for column, value in columns.items()}
    return {column: value for column, value in row.items() if value is not None}


def both_ways(name, amount, **columns):
    """What a declarer's side wins from each opponent, or loses to each."""
    return [
        pays(f"{name}-won", "declaring-side", "collects", amount, given=["made"], **columns),
        pays(f"{name}-lost", "declaring-side", "pays", amount, given=["failed"], **columns),
    ]


def to_target(score):
    return {"match-end": "target-score", "target-score": score}


def trump(place, which, **card):
    return {"place": place, "which": which, **card}


THIRTY_TWO = {"removed-ranks": list("23456")}
FORTY = {"removed-ranks": list("89T")}
TURNED = {"trump-card": "turned-from-stock", "turned-trump": "set-aside"}
ACE_TEN = {
    "top-ranks": list("ATKQJ"),
    "what-counts": "card-points",
    "card-points": {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2},
}
HEARTS_COUNT = {"which": "suit", "suit": "hearts", "points": 1}

#: The English game, pp. 60-65.
WHIST = {
    "players": 4,
    "partnerships": "two-pairs",
    "hand-size": 13,
    "trump-card": "last-dealt",
    "payments": [pays("odd-tricks", "each-side", "scores", 1, per="tricks", beyond=6)],
    "declarations": [
        {"name": name, "holding": "trumps", "ranks": list("AKQJ"), "number": held}
        | {"time": "after-play", "step": 2, "does": "scores", "amount": points, "barred-from": 4}
        for name, held, points in [("three-honours", 3, 2), ("four-honours", 4, 4)]
    ],
    "match-end": "rubber",
    "target-score": 5,
    "rubber-games": 2,
    "counting-out": "in-order",
    "game-values": [3, 2, 2, 1],
    "rubber-bonus": 2,
}

#: Sweepstake settling, pp. 349-352.
_CLEAR = {"measure": "points", "most": 0, "step": 2}
HEARTS = {
    "players": [3, 6],
    "removed-cards": {
        "with-players": {3: ["2S"], 4: [], 5: ["2S", "2C"], 6: ["2S", "2H", "2D", "2C"]}
    },
    "hand-size": {"with-players": {3: 17, 4: 13, 5: 10, 6: 8}},
    "trump-card": "none",
    "what-counts": "card-points",
    "extra-card-points": [HEARTS_COUNT],
    "payments": [
        pays("hearts", "each-player", "pays-pot", 1, per="points"),
        pays("clear", "each-player", "shares-pot", unless=["pot-stood", "points-swept"], **_CLEAR),
        pays("jack", "each-player", "shares-pot", given=["pot-stood", "only-one"], **_CLEAR),
    ],
}

#: Paying the pool and taking from it as on p. 353 comes to this.
HOWELLS_HEARTS = HEARTS | {"payments": [pays("hearts", "each-player", "pays", 1, per="points")]}

#: For four, pp. 264-270.
EUCHRE = {
    "players": 4,
    "partnerships": "two-pairs",
    **THIRTY_TWO,
    "hand-size": 5,
    "deal-packet": [3, 2],
    "trump-card": "turned-from-stock",
    "turned-trump": "dealer-takes",
    "top-trumps": [trump(1, "trump-rank", rank="J"), trump(2, "colour-rank", rank="J")],
    "auction": "contracts",
    "contracts": [
        {"name": "order", "rank": 1},
        {"name": "make", "rank": 1, "round": 2, "trumps": "named-in-bid", "barred-suit": "turned"},
    ],
    "solo-contract": {"goal": "tricks", "number": 3},
    "going-alone": "with-the-bid",
    "payments": [
        pays("point", "declaring-side", "scores", 1, given=["made"], unless=["all-tricks"]),
        pays("march", "declaring-side", "scores", 2, given=["all-tricks"], unless=["alone"]),
        pays("lone-march", "declaring-side", "scores", 4, given=["all-tricks", "alone"]),
        pays("euchre", "opponents", "scores", 2, given=["failed"]),
    ],
    "match-end": "rubber",
    "target-score": 5,
    "rubber-games": 2,
    "game-values": [3, 2, 2, 1],
    "rubber-bonus": 2,
}

_CALLING = {"help": "called-card"}
_CODILLE = {"measure": "tricks", "most": 3}
#: Encyclopaedia Britannica (1810), without the mediateur. It gives no sums, so these are supplied.
QUADRILLE = {
    "players": 4,
    "partnerships": "declarer-against-rest",
    **FORTY,
    "top-ranks": list("KQJ"),
    "lower-ranks": "by-colour",
    "plain-red-ace": "below-jack",
    "hand-size": 10,
    "deal-packet": [3, 3, 4],
    "play-direction": "right",
    "deal-direction": "right",
    "trump-card": "named",
    "top-trumps": [
        trump(1, "card", card="AS"),
        trump(2, "rank-by-colour"),
        trump(3, "card", card="AC"),
        trump(4, "trump-rank", rank="A"),
    ],
    "manille": {"black": "2", "red": "7"},
    "matador-privilege": True,
    "matador-forced-by": "higher-lead",
    "matador-count": "unbroken-run",
    "chief-trumps": 3,
    "contracts": [
        {"name": "leave", "rank": 1, "own-tricks": 3, **_CALLING},
        {"name": "sans-appeller", "rank": 2},
        {"name": "forced-spadill", "rank": 1, "forced": True, **_CALLING},
    ],
    "solo-contract": {"goal": "tricks", "number": 6},
    "standing-overcalls": True,
    "request-again": True,
    "bid-held": True,
    "all-pass": "holder-must-play",
    "forcing-cards": ["AS"],
    "called-ranks": list("KQ"),
    "called-trump": False,
    "called-own": True,
    "payments": [
        pays("stake", "everyone", "pays-pot", 1, time="dealing"),
        pays("stakes-won", "declaring-side", "shares-pot", given=["made"]),
        pays("codill", "opponents", "shares-pot", measure="tricks", least=7),
        pays("beast", "declaring-side", "pays-pot", 1, given=["failed"], per="pot", step=2),
        pays("game-won", "declaring-side", "collects", 1, given=["made"]),
        pays("game-lost", "declaring-side", "pays", 1, **_CODILLE),
        *both_ways("consolation", 2),
        *both_ways("matadores", 1, per="chief-trumps"),
        *both_ways("sans-appeller", 4, contract="sans-appeller"),
    ],
}

OPEN_SPIEL_HEARTS = peer_rules.HEARTS
OPEN_SPIEL_EUCHRE = peer_rules.EUCHRE
OPEN_SPIEL_OH_HELL = peer_rules.OH_HELL

_MISERE = {"goal": "few-tricks", "number": 0, "trumps": "none", "stops": True}
#: Pp. 144-148, in white counters.
SOLO_WHIST = {
    "players": 4,
    "partnerships": "declarer-against-rest",
    "hand-size": 13,
    "deal-packet": [3, 3, 3, 3, 1],
    "trump-card": "last-dealt",
    "contracts": [
        {"name": name, "rank": rank, "value": value, "goal": "tricks"} | terms
        for rank, (name, value, terms) in enumerate(
            [
                ("proposal", 1, {"number": 8, "help": "volunteer"}),
                ("solo", 2, {"number": 5}),
                ("misere", 3, _MISERE),
                ("abundance", 4, {"number": 9, "trumps": "named", "barred-suit": "turned"}),
                ("abundance-in-trumps", 4, {"number": 9}),
                ("spread", 6, _MISERE | {"open": True}),
                ("slam", 8, {"number": 13, "trumps": "named", "leads": True, "stops": True}),
            ],
            start=1,
        )
    ],
    "standing-overcalls": True,
    "request-again": True,
    "late-acceptance": True,
    "payments": [
        *both_ways("call", 5, per="value"),
        pays("over", "declaring-side", "collects", 1, per="tricks-over"),
        pays("under", "declaring-side", "pays", 1, per="tricks-short", measure="value", most=4),
    ],
}

#: Pp. 307-310.
NAPOLEON = {
    "players": [2, 6],
    "dealer-sits-out": {"with-players": {3: False, 5: True}},
    "auction": "contracts",
    "hand-size": 5,
    "deal-packet": [3, 2],
    "trump-card": "first-lead",
    "contracts": [
        {"name": name, "rank": n, "goal": "tricks", "number": n, "value": n, "stops": True}
        for n, name in enumerate(["one", "two", "three", "four", "nap"], start=1)
    ],
    "standing-overcalls": True,
    "all-pass": "last-must-bid",
    "lead": "declarer",
    "payments": [
        *both_ways("bid", 1, per="value"),
        pays("nap", "declarer", "collects", 5, given=["made"], contract="nap"),
    ],
}

#: Pp. 441-442.
FROG = {
    "players": [3, 4],
    "dealer-sits-out": {"with-players": {3: False, 4: True}},
    "partnerships": "declarer-against-rest",
    "removed-ranks": list("2345"),
    **ACE_TEN,
    "hand-size": 11,
    "deal-packet": [3, 4],
    "trump-card": "fixed",
    "trump-suit": "hearts",
    "contracts": [
        {"name": "frog", "rank": 1, "value": 1, "exchanges": True},
        {"name": "chico", "rank": 2, "value": 2, "trumps": "named", "barred-suit": "hearts"},
        {"name": "grand", "rank": 3, "value": 4},
    ],
    "solo-contract": {"goal": "points", "number": 61},
    "standing-overcalls": True,
    "request-again": True,
    "exchange": "widow",
    "widow-shown": True,
    "must-trump": True,
    "partner-exempts-trump": False,
    "overtrump": "any-trump",
    "leftover-points": "declarer",
    "payments": [
        pays("won", "declarer", "collects", 1, per="points", beyond=60, times="value"),
        pays("lost", "declarer", "pays", 1, per="opponents-points", beyond=60, times="value")
        | {"with-dealer": True},
    ],
}

_LEAD = {"per": "points-lead", "with_dealer": True}
#: Pp. 489-491.
CALABRASELLA = {
    "players": 3,
    "partnerships": "declarer-against-rest",
    **FORTY,
    "top-ranks": list("32AKQJ"),
    "what-counts": "card-points",
    "card-points": {"A": 3} | dict.fromkeys("32KQJ", 1),
    "last-trick-points": 3,
    "leftover-points": "last-trick",
    "hand-size": 12,
    "deal-packet": 4,
    "trump-card": "none",
    "contracts": [{"name": "stand", "rank": 1, "help": "bought-card", "exchanges": True}],
    "solo-contract": {"goal": "most-points"},
    "called-ranks": list("32"),
    "exchange": "open-stock",
    "must-take-in": True,
    "payments": [
        pays("lead", "each-side", "collects", 1, **_LEAD),
        pays("double", "each-side", "collects", 1, measure="points", least=35, **_LEAD),
    ],
}

_FAILED_CLOSER = {"given": ["closed"], "unless": ["wins"]}
#: Pp. 408-412. A count of 66 is claimed at once.
SIXTY_SIX = {
    "players": 2,
    "removed-ranks": list("2345678"),
    **ACE_TEN,
    "hand-size": 6,
    "deal-packet": 3,
    "trump-card": "turned-from-stock",
    "turned-trump": "drawn-last",
    "drawing": True,
    "duties-while-drawing": False,
    "stock-closing": True,
    "swapping-ranks": ["9"],
    "last-trick-points": 10,
    "marriage-points": 20,
    "trump-marriage-points": 40,
    "going-out-points": 66,
    "deal-won-by": "enough-points",
    "winning-number": 66,
    "payments": [
        pays("game", "winner", "scores", 1, unless=["stock-closed"]),
        pays("closed-game", "winner", "scores", 1, given=["closed"]),
        *(
            pays(f"{how}{name}", "winner", "scores", 1, measure=measure, most=most, **closing)
            for name, measure, most in [
                ("schneider", "opponents-points", 32),
                ("schwartz", "opponents-tricks", 0),
            ]
            for how, closing in [
                ("", {"unless": ["stock-closed"]}),
                ("closed-", {"given": ["closed"]}),
            ]
        ),
        pays("failed-closing", "each-side", "opponents-score", 2, **_FAILED_CLOSER),
        pays("after-a-tie", "winner", "scores", 1, given=["after-tie"]),
    ],
    **to_target(7),
}

#: Pp. 293-298.
ECARTE = {
    "players": 2,
    **THIRTY_TWO,
    "top-ranks": list("KQJA"),
    "hand-size": 5,
    "deal-packet": [3, 2],
    **TURNED,
    "proposal": "exchange",
    "must-cover": True,
    "must-trump": True,
    "deal-score": "for-winning",
    "deal-won-by": "most-tricks",
    "win-score": 1,
    "declarations": [
        {"name": "king-turned", "holding": "turned", "ranks": ["K"], "does": "scores", "amount": 1},
        {"name": "king", "holding": "trumps", "ranks": ["K"], "number": 1, "time": "before-play"}
        | {"does": "scores", "amount": 1},
    ],
    "payments": [
        pays("vole", "winner", "scores", 1, given=["all-tricks"]),
        pays("stood", "losers", "opponents-score", 1, given=["stood"], measure="tricks", least=1),
    ],
    **to_target(5),
    "counting-out": "in-order",
}

_A_POINT = {"does": "scores", "amount": 1}
#: Pp. 325-328.
ALL_FOURS = {
    "players": 2,
    "hand-size": 6,
    "deal-packet": 3,
    **TURNED,
    "proposal": "begging",
    "begging-points": 1,
    "run-cards": 3,
    "run-discarded": True,
    "follow-suit": "or-trump",
    "what-counts": "card-points",
    "card-points": {"T": 10, "A": 4, "K": 3, "Q": 2, "J": 1},
    "declarations": [
        {"name": "jack-turned", "holding": "turned", "ranks": ["J"], **_A_POINT},
        {"name": "high", "holding": "highest-trump", "step": 1, **_A_POINT},
        {"name": "low", "holding": "lowest-trump", "step": 2, **_A_POINT},
        {"name": "jack", "holding": "trump-won", "ranks": ["J"], "step": 3, **_A_POINT},
    ],
    "payments": [pays("game", "winner", "scores", 1, step=4)],
    "deal-won-by": "most-points",
    "ties": "first-wins",
    **to_target(7),
    "counting-out": "in-order",
}

#: Pp. 312-315.
SPOIL_FIVE = {
    "players": [2, 10],
    "top-ranks": list("KQJ"),
    "lower-ranks": "by-colour-high-in-red",
    "hand-size": 5,
    "deal-packet": [2, 3],
    "trump-card": "turned-from-stock",
    "turned-trump": "holder-may-take",
    "robbing-ranks": ["A"],
    "top-trumps": [
        trump(1, "trump-rank", rank="5"),
        trump(2, "trump-rank", rank="J"),
        trump(3, "card", card="AH"),
        trump(4, "trump-rank", rank="A"),
    ],
    "follow-suit": "or-trump",
    "matador-privilege": True,
    "matador-forced-by": "higher-lead",
    "chief-trumps": 3,
    "kot": "play-for-all",
    "kiler-tricks": 3,
    "kot-after-lost-trick": False,
    "deal-won-by": "enough-tricks",
    "winning-number": 3,
    "payments": [
        pays("new-pool", "everyone", "pays-pot", 1, time="dealing", given=["pot-was-empty"]),
        pays("deal", "dealer", "pays-pot", 1, time="dealing", unless=["pot-was-empty"]),
        pays("pool", "winner", "shares-pot"),
        pays("jink", "winner", "collects", 1, given=["all-tricks"]),
    ],
}

#: Pp. 317-318, without the general rams.
RAMS = {
    "players": [3, 5],
    **THIRTY_TWO,
    "top-ranks": list("KQJA"),
    "hand-size": 5,
    "deal-packet": [2, 3],
    "trump-card": "turned-from-stock",
    "turned-trump": "dealer-may-take",
    "auction": "play-or-pass",
    "spare-hand": True,
    "fresh-pot-binds": True,
    "fresh-pot-spare-hand": True,
    "dropping-out": "anyone",
    "last-must-defend": True,
    "declining-fee": 5,
    "all-tricks-call": False,
    "must-cover": True,
    "cover-target": "winning-card",
    "must-trump": True,
    "overtrump": "higher-else-lower",
    "payments": [
        pays("deal", "dealer", "pays-pot", 5, time="dealing"),
        pays("tricks", "each-player", "takes-from-pot", 1, per="tricks", times="pot", divided_by=5),
        pays("ramsed", "each-player", "pays-pot", 5, measure="tricks", most=0, step=2),
    ],
}

#: Cotton (1674), pp. 131-132.
PUTT = {
    "players": 2,
    "top-ranks": list("32AKQJ"),
    "hand-size": 3,
    "trump-card": "none",
    "proposal": "challenge",
    "follow-suit": "no-suits",
    "deal-won-by": "most-tricks",
    "payments": [
        pays("deal", "winner", "scores", 1, unless=["challenged"]),
        pays("putt", "winner", "scores", 5, given=["challenged"]),
    ],
    **to_target(5),
}

#: P. 183.
GERMAN_WHIST = {
    "players": 2,
    "hand-size": 13,
    "trump-card": "turned-from-stock",
    "turned-trump": "drawn-first",
    "drawing": True,
    "deal-score": "difference",
}

#: The answers of `bisca-macao`, with two at the table.
BISCA_FOR_TWO = {
    "players": 2,
    "removed-ranks": ["T"],
    "top-ranks": list("7AKJQ"),
    "hand-size": 3,
    "trump-card": "last-dealt",
    "lead": "dealer",
    "follow-suit": "never",
    "drawing": True,
    "what-counts": "card-points",
    "card-points": {"7": 5, "A": 4, "K": 3, "J": 2, "Q": 1},
    "trick-bonus": 1,
    "bonus-tricks": "every-trick",
    "deal-score": "excess",
    **to_target(36),
}

GAMES = {
    name.lower().replace("_", "-"): PLAIN | answers
    for name, answers in list(globals().items())
    if name.isupper() and isinstance(answers, dict) and "players" in answers
}


def match_at(game, hands=None, moves="", changes=None, *, players=None, seed=1, **start):
    """`hands` are parted by `|`, and `moves` by commas or, where they are cards, by spaces."""
    answers = GAMES[game] | (changes or {})
    if hands:
        start["hands"] = [hand.split() or None for hand in hands.split("|")]
        players = len(start["hands"])
    said = [part.strip() for part in moves.split(",") if part.strip()]
    record = {
        "format": FORMAT,
        "variant": game,
        "engine": ENGINE.name,
        "rules": answers,
        "players": players or ENGINE.rules(answers).usual_players,
        "seed": seed,
        "start": start or None,
        "moves": [move for part in said for move in (part.split() if part.isupper() else [part])],
    }
    return Match(GameRecord.from_json(record))
