"""The things of a vying game for which players have words of their own."""

from games.engine.core.questions.common import local_names

LOCAL_NAMES = local_names(
    {
        "combination": "the contest for the best combination",
        "suit-count": "the contest for the best count in one suit",
        "best-card": "the contest for the best card",
        "total": "the contest for the best total",
        "wild-card": "a wild card",
        "throw-in": "the call to throw a deal in",
        "contest": "the call that contests a claim",
        "give-way": "the call that lets a claim stand",
        "wager": "a wager",
        "barter": "a wager on an exchange of hands",
        "rest": "a wager of the rest of the game",
        "challenge": "the call that takes up a wager",
        "blind": "a stake laid before the cards are seen",
    }
)
