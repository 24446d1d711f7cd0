"""What is drawn on each card, in each pattern. The signs are in `games/parts/signs/`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from games.engine.core.card_words import CARD_WORDS
from games.engine.core.cards import EXTRA

MIDDLE = 50
COURTS = "JQK"
Centres = list[tuple[int, int]]


@dataclass(frozen=True)
class Mark:
    """A sign, placed on a card of 100 by 140. A negative scale turns it upside down."""

    sign: str
    x: float
    y: float
    scale: float

    @property
    def transform(self) -> str:
        """As text, so that no locale gives it a decimal comma."""
        return f"translate({self.x} {self.y}) scale({self.scale})"


@dataclass(frozen=True)
class Face:
    """`corner` is the sign under the index. `frame` and `border` are SVG paths."""

    classes: str
    index: str
    marks: list[Mark]
    corner: str = ""
    frame: str = ""
    border: str = ""


def _pairs(*heights: int, apart: int = 34) -> Centres:
    return [(x, y) for y in heights for x in (MIDDLE - apart // 2, MIDDLE + apart // 2)]


def _middle(*heights: int) -> Centres:
    return [(MIDDLE, y) for y in heights]


_FRENCH_PIPS = {
    "2": _middle(36, 104),
    "3": _middle(36, 70, 104),
    "4": _pairs(36, 104),
    "5": _pairs(36, 104) + _middle(70),
    "6": _pairs(36, 70, 104),
    "7": _pairs(36, 70, 104) + _middle(53),
    "8": _pairs(36, 70, 104) + _middle(53, 87),
    "9": _pairs(31, 57, 83, 109) + _middle(70),
    "T": _pairs(31, 57, 83, 109) + _middle(44, 96),
}

#: The other signs are finer, so they are drawn as large as their number allows: centres, and scale.
_LARGE_PIPS = {
    "A": (_middle(70), 0.84),
    "2": (_middle(41, 99), 0.5),
    "3": ([(68, 32), (50, 70), (32, 108)], 0.37),
    "4": (_pairs(48, 92, apart=40), 0.38),
    "5": (_pairs(44, 96, apart=48) + _middle(70), 0.33),
    "6": (_pairs(37, 70, 103), 0.3),
    "7": (_pairs(42, 70, 98, apart=52) + _middle(70), 0.255),
    "8": (_pairs(42, 70, 98, apart=52) + _middle(56, 84), 0.255),
    "9": (_pairs(42, 70, 98, apart=52) + _middle(42, 70, 98), 0.255),
    "T": (_pairs(42, 70, 98, apart=52) + _middle(28, 56, 84, 112), 0.255),
}

_PANEL = "M25 22H75V118H25Z"
_ARCH = "M16 112V66A34 34 0 0 1 84 66V112Z"
_RULED = "M28 6H94V112M72 134H6V28"
_BANDS = "M28 7H93M28 12H93M7 133H72M7 128H72"
#: The sign, the index and the class of each of the three cheki honours.
_HONOURS = {
    "1": ("thousand", "OT", ""),
    "2": ("flower", "WF", "white"),
    "3": ("flower", "RF", "red"),
}
_RED_STAMPED = ("9S", "X1", "X3")


def sign_of(faces: str, suit: str) -> str:
    """The id of a suit's sign."""
    word = CARD_WORDS[faces].suits[suit]
    if faces in ("spanish", "portuguese"):
        return f"iberian-{word}"
    return "cash" if (faces, word) == ("cheki", "coins") else word


def classes_of(faces: str, suit: str) -> str:
    """Those that colour a suit."""
    word = CARD_WORDS[faces].suits[suit]
    return word if faces == "french" else f"{word} {faces}"


def face_of(faces: str, code: str) -> Face:
    rank, suit = code[0], code[1]
    if rank != EXTRA:
        face = _PATTERNS[faces](faces, rank, suit)
    elif faces == "cheki" and suit in _HONOURS:
        sign, index, colour = _HONOURS[suit]
        face = Face(
            f"cheki honour {colour}".strip(), index, [Mark(sign, MIDDLE, 70, 0.75)], border=_BANDS
        )
    else:
        index = "★" if suit == "1" else str(int(suit, 16))
        face = Face("joker", index, [Mark("joker", MIDDLE, 73, 0.78)])
    if faces == "cheki" and code in _RED_STAMPED:
        return replace(face, marks=[Mark("stamp", MIDDLE, 70, 0.86), *face.marks])
    return face


def _index(rank: str) -> str:
    return "10" if rank == "T" else rank


def _pips(faces: str, rank: str, suit: str) -> Face:
    centres, scale = _LARGE_PIPS.get(rank, _LARGE_PIPS["A"])
    marks = [Mark(sign_of(faces, suit), x, y, scale) for x, y in centres]
    return Face(classes_of(faces, suit), _index(rank), marks)


def _french(faces: str, rank: str, suit: str) -> Face:
    sign = sign_of(faces, suit)
    if rank in COURTS:
        marks = [Mark(f"court-{rank}", MIDDLE, 54, 0.4), Mark(sign, MIDDLE, 95, 0.26)]
    elif rank == "A":
        marks = [Mark(sign, MIDDLE, 70, 0.46)]
    else:
        marks = [Mark(sign, x, y, -0.18 if y > 70 else 0.18) for x, y in _FRENCH_PIPS[rank]]
    return Face(sign, _index(rank), marks, sign, _PANEL if rank in COURTS else "")


def _bust(faces: str, rank: str, suit: str, figure: str, above: bool, below: bool) -> Face:
    sign = sign_of(faces, suit)
    marks = [Mark(figure, MIDDLE, 74.8, 0.62)]
    marks += [Mark(sign, 79, 24, 0.3)] * above + [Mark(sign, 21, 117, 0.3)] * below
    index = CARD_WORDS[faces].ranks[rank][0].upper()
    return Face(classes_of(faces, suit), index, marks, frame=_ARCH)


def _italian(faces: str, rank: str, suit: str) -> Face:
    if rank in COURTS:
        return _bust(faces, rank, suit, CARD_WORDS[faces].ranks[rank], True, True)
    return _pips(faces, rank, suit)


def _german(faces: str, rank: str, suit: str) -> Face:
    """The ober has his sign above him, and the unter below."""
    if rank in COURTS:
        figure = {"J": "unter", "Q": "ober", "K": "re"}[rank]
        return _bust(faces, rank, suit, figure, rank != "J", rank != "Q")
    return _pips(faces, rank, suit)


def _iberian(faces: str, rank: str, suit: str, indices: tuple[str, ...]) -> Face:
    if rank not in COURTS:
        return _pips(faces, rank, suit)
    marks = [Mark(f"iberian-{rank}", 44, 83, 0.76), Mark(sign_of(faces, suit), 76, 31, 0.38)]
    return Face(classes_of(faces, suit), indices[COURTS.index(rank)], marks)


def _spanish(faces: str, rank: str, suit: str) -> Face:
    return replace(_iberian(faces, rank, suit, ("S", "C", "R")), border=_RULED)


def _portuguese(faces: str, rank: str, suit: str) -> Face:
    """Each ace has a dragon."""
    face = _iberian(faces, rank, suit, ("J", "Kn", "K"))
    if rank != "A":
        return face
    return replace(
        face, marks=[Mark("dragon", 54, 84, 0.7), Mark(sign_of(faces, suit), 70, 28, 0.4)]
    )


def _cheki(faces: str, rank: str, suit: str) -> Face:
    face = _pips(faces, rank, suit)
    return replace(face, index="1" if rank == "A" else face.index, border=_BANDS)


_PATTERNS: dict[str, Callable[[str, str, str], Face]] = {
    "french": _french,
    "italian": _italian,
    "spanish": _spanish,
    "portuguese": _portuguese,
    "german": _german,
    "cheki": _cheki,
}
