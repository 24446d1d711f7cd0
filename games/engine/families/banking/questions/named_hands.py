"""The table of named hands. A hand has a name if it meets every condition that the row gives."""

from games.engine.core.notation import RANK_NAMES, counted, in_words
from games.engine.core.questions import values
from games.engine.core.questions.kinds import answered, boolean, integer, labelled, table
from games.engine.core.questions.question import Question
from games.engine.core.questions.values import Row
from games.engine.families.banking.hands import named
from games.engine.families.banking.questions.rows import MOST_PIPS

_STANDINGS = {
    named.BY_PIPS: "counts its pips",
    named.RANKED: "beats any hand that counts its pips",
    named.NATURAL: "is shown as soon as it is dealt, and beats any hand that counts its pips",
    named.NATURAL_EVEN_IF_DRAWN: (
        "is shown as soon as it is made, and beats any hand that counts its pips"
    ),
    named.MAY_BE_THROWN: "may be thrown down unseen",
    named.OUT_OF_PLAY: "is out",
}
_MADE = {"as-dealt": "as dealt", "at-any-time": "dealt or drawn"}
_NUMBERS = {"counts": "counting {}", "short-by": "{} short of the best", "sums": "adding up to {}"}


def _wording(hand: Row) -> str:
    usual = "at-any-time" if hand["standing"] == named.NATURAL_EVEN_IF_DRAWN else "as-dealt"
    marks = [_MADE[hand.get("made", usual)]]
    if "size" in hand:
        marks.append(f"of {counted(hand['size'], 'card')}")
    if cards := [_ranks(hand[name]) for name in named.CARD_COLUMNS if name in hand]:
        marks.append(f"with {in_words(cards)}")
    marks += [
        words.format(in_words([str(number) for number in hand[name]], "or"))
        for name, words in _NUMBERS.items()
        if name in hand
    ]
    effects = [_STANDINGS[hand["standing"]]]
    effects += [f"has place {hand['place']} among such hands"] if hand.get("place", 1) > 1 else []
    effects += [f"wins {hand['odds']} times the stake"] if hand.get("odds", 1) > 1 else []
    effects += ["is cancelled by another"] if hand.get("cancels") else []
    effects += ["takes the pot"] if hand.get("takes-pot") else []
    word = hand.get("word", hand["name"].replace("-", " "))
    return f"“{word}”: a hand {', '.join(marks)}. It {'; it '.join(effects)}"


def _ranks(ranks: list[str]) -> str:
    return "court" if ranks == list("JQK") else in_words([RANK_NAMES[r] for r in ranks], "or")


def _numbers(name: str, label: str) -> Question:
    return Question(name, values.NUMBERS, bounds=(0, MOST_PIPS), label=label, optional=True)


_CAN_WIN = answered("standing", named.BY_PIPS, named.RANKED, *named.NATURALS, named.MAY_BE_THROWN)
NAMED_HANDS = table(
    "named-hands",
    Question("name", values.NAME, label="Short name"),
    Question("word", values.TEXT, label="The players’ word, if it differs", optional=True),
    labelled("standing", _STANDINGS, label="Such a hand"),
    labelled(
        "made", _MADE, label="How it is made", when=lambda r: r["standing"] not in named.NATURALS
    ),
    integer(
        "size", 1, 12, label="Number of cards", optional=True, when=answered("made", "at-any-time")
    ),
    *(
        Question(name, values.RANK_SET, label=f"{which} card is one of", optional=True)
        for name, which in zip(named.CARD_COLUMNS, ("One", "Another", "A third"), strict=True)
    ),
    _numbers("counts", "It counts"),
    _numbers("short-by", "Or it falls short of the best count by"),
    _numbers("sums", "Its pips add up to, with no tens dropped"),
    integer(
        "place",
        1,
        20,
        label="Its place among such hands, 1 being the best",
        when=answered("standing", named.RANKED, *named.NATURALS),
    ),
    integer("odds", 1, 100, label="Times the stake that it wins", optional=True, when=_CAN_WIN),
    boolean("cancels", label="Two such hands cancel each other", optional=True, when=_CAN_WIN),
    boolean("takes-pot", label="It takes the pot", optional=True, when=_CAN_WIN),
    key=("name",),
    wording=_wording,
)
