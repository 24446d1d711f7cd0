"""How each engine's moves are written: an example, and what it means."""

_CARD = ("KH", "a card played")
_DRAW = ("draw", "takes the top card of the stock; give the card itself under the stock")
_TAKE = ("take", "takes the last discard")
_DISCARD = ("discard 4H", "throws a card, which ends the turn")

MOVE_HELP: dict[str, list[tuple[str, str]]] = {
    "fishing": [
        ("7H", "lays a card down; give the table’s first cards at the head of the stock"),
        ("take with 9S", "plays a card to take with"),
        ("build 9 with 2S", "plays a card to build that total"),
        ("raise to 10 with AS", "plays a card on a build, to raise it"),
        ("add 4H", "after any of those three, names each loose card that goes with it, sum by sum"),
        ("add build", "takes the build of the card’s value"),
        ("done", "ends a capture or a build to which more could have been added"),
    ],
    "manilha": [("KH", "a card played; drawing after a trick is no move")],
    "solo": [
        ("pass", "asks for no suit"),
        ("request hearts", "asks to play alone with that suit as trumps"),
        _CARD,
    ],
    "hombre": [
        ("pass", "does not bid"),
        ("take", "will be the hombre, and change cards"),
        ("stand", "will be the hombre without changing any"),
        ("trump S", "names trumps"),
        ("discard 4H 5C", "lays those cards aside; write ? for each that you did not see"),
        ("draw", "takes as many from the stock; write it too for one who changes none"),
        _CARD,
        ("gano", "before a card: asks the other opponent to leave the trick"),
        ("vole", "before a card: undertakes to win every trick"),
    ],
    "trup": [
        _CARD,
        ("kiler", "when asked, ends the deal"),
        ("kot", "when asked, plays on for every trick"),
    ],
    "sakopong": [("KH", "a card played, face up or face down")],
    "conquim": [_DRAW, _TAKE, _DISCARD],
    "rami": [
        _DRAW,
        _TAKE,
        ("take 3", "takes the last three discards"),
        ("meld 4H 5H 6H", "opens a group"),
        ("add 7H 1", "adds a card to the first group that was opened"),
        _DISCARD,
    ],
    "banking": [
        ("bid 3", "offers so much for the bank"),
        ("bet 2", "lays a stake"),
        ("stake 2 3", "lays two stakes"),
        ("double", "the dealer calls for the stakes to be doubled"),
        ("accept", "doubles the stake when called on"),
        ("decline", "does not bid, or will not double"),
        ("draw", "draws a card; give the card itself under the stock"),
        ("stand", "stops drawing; every hand that is not a natural or thrown in ends so"),
        ("show", "shows the hand; after drawing, write it only if that was too soon"),
        ("throw", "throws the hand down unshown, in a game with no drawing"),
    ],
    "daun-tiga": [
        ("stake 2 3", "lays two stakes: the kapala, then the ekor"),
        ("podul 2", "lays a single stake"),
        ("show", "shows the hand"),
        ("buta", "throws the hand down unshown"),
    ],
    "chabut": [
        ("draw", "draws a card; give the card itself under the stock"),
        ("pass", "stops drawing; every hand that is not mati ends so"),
        ("show", "lays the hand open before the end"),
    ],
    "gile": [
        ("passemo", "would have the deal thrown in"),
        ("play", "would have it played"),
        ("piccolo", "claims the piccolo"),
        ("punto", "claims the punto"),
        ("contest", "disputes a claim"),
        ("pass", "makes no claim, lets one stand, or declines a wager"),
        ("vada 10", "wagers so many points"),
        ("baratto 10", "wagers them on an exchange of hands"),
        ("resto", "wagers the rest of the game"),
        ("resto baratto", "the same, on an exchange of hands"),
        ("challenge", "takes up a wager"),
        ("accept", "takes up an exchange"),
    ],
}
