"""The two sentences with which a game is introduced: its kind, players and pack, and its aim."""

from games.engine.core.notation import in_words
from games.models.pack import Faces
from games.rules.prose.document import Sentence
from games.rules.prose.joining import adds_nothing
from games.rules.rulebook import Ground, Rulebook

#: Each family's kind of game, and its aim where no claim gives one.
_FAMILIES = {
    "tricks": ("a trick-taking game", "It is won and lost by the tricks that are taken."),
    "melds": ("a game of the rummy kind", "The aim is to arrange one’s cards in groups."),
    "banking": ("a banking game", "The aim is to win the stakes with the better hand."),
    "vying": ("a betting game", "The aim is to win the bets that are made on the hands."),
    "fishing": ("a fishing game", "The aim is to take cards from the table."),
}
_CARDS = {
    Faces.FRENCH: "French-suited",
    Faces.ITALIAN: "Italian-suited",
    Faces.SPANISH: "Spanish-suited",
    Faces.PORTUGUESE: "Portuguese-suited",
    Faces.GERMAN: "German-suited",
    Faces.CHEKI: "cheki",
}
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve"),
)
_SIDES = {"two-pairs": " in two pairs", "none": ", each playing alone"}
#: The rules that the first sentence draws on, and the words by which each may only restate it.
_RESTATING = {
    "players": "people play from",
    "partnerships": "they play plays everyone form against as two",
    "pack": "starts from ordinary common pack one used",
    "removed-ranks": "all every card used no taken out pack",
}
_SIZED_BY = ("removed-ranks", "removed-cards", "pack-copies")


def write_opening(rulebook: Rulebook, told: dict[str, Ground]) -> list[Sentence]:
    """The rules that it says in full are taken out of `told`."""
    variant = rulebook.variant
    kind, usual_aim = _FAMILIES.get(variant.family or "", ("a card game", ""))
    if rulebook.values().get("settlement") == "pool":
        kind = "a game of comparing hands"
    parts = {"players": _players(told), "partnerships": _sides(told), "pack": _pack(rulebook, told)}
    first = Sentence(f"{variant.game} is {kind}{''.join(parts.values())}.")
    for rule, words in _RESTATING.items():
        ground = told.get(rule)
        if ground is None or not parts.get(rule, parts["pack"]):
            continue
        if rule == "removed-ranks" and ground.value:
            continue
        if adds_nothing(ground.statement, f"{first.text} {words} {_counts(ground)}"):
            first.claims.append(told.pop(rule))
        elif rule in parts and not ground.is_evidence:
            first.claims.append(ground)
    if aim := told.pop("aim", None):
        return [first, Sentence(aim.statement, [aim])]
    if rulebook.values().get("what-counts") == "card-points":
        usual_aim = "It is won and lost by the points in the cards that are taken."
    return [first, Sentence(usual_aim)] if usual_aim else [first]


def _value(told: dict[str, Ground], rule: str) -> object:
    return told[rule].value if rule in told else None


def _number(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def _counts(ground: Ground) -> str:
    """The words in which a range of players may be spelt out, as in “two, three or four”."""
    match ground.value:
        case [int(fewest), int(most)]:
            return " ".join(["or", *map(_number, range(fewest, most + 1))])
    return ""


def _players(told: dict[str, Ground]) -> str:
    match _value(told, "players"):
        case int(number):
            return f" for {_number(number)} players"
        case [int(fewest), None]:
            return f" for {_number(fewest)} or more players"
        case [int(fewest), int(most)] if most - fewest == 1:
            return f" for {in_words([_number(fewest), _number(most)], 'or')} players"
        case [int(fewest), int(most)]:
            return f" for {_number(fewest)} to {_number(most)} players"
    return ""


def _sides(told: dict[str, Ground]) -> str:
    sides, players = _value(told, "partnerships"), _value(told, "players")
    if players is None or players == 2 or (sides == "two-pairs" and players != 4):
        return ""
    return _SIDES.get(sides, "") if isinstance(sides, str) else ""


def _pack(rulebook: Rulebook, told: dict[str, Ground]) -> str:
    pack = rulebook.packs.get(str(_value(told, "pack")))
    if pack is None:
        return ""
    if not rulebook.readiness.is_playable:
        article, _, rest = pack.name.partition(" ")
        return f", played with the {rest}" if article == "The" else f", played with {pack.name}"
    rules = rulebook.rules()
    sizes = {rules.seated(players).dealing.size for players in rules.seats}
    is_known = len(sizes) == 1 and all(told[r].is_evidence for r in _SIZED_BY if r in told)
    size = f"{sizes.pop()} " if is_known else ""
    return f", played with {size}{_CARDS[Faces(pack.faces)]} cards"
