"""Reading a claim's value from a cell, as a person writes it or as a variant's page shows it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from games.desk.wording import column_label, column_options
from games.engine.core.card_words import CARD_WORDS, USUAL_FACES
from games.engine.core.cards import RANKS
from games.engine.core.notation import CARDS_BY_CODE, card_name, in_words
from games.engine.core.questions import values
from games.engine.core.questions.question import WITH_PLAYERS, Question
from games.engine.registry import questions_named
from games.models import Kind, Parameter
from games.models.parameter import WITH_CHOICES, WITH_COLUMNS
from games.notebook.cards import code_in
from games.rules.rulebook import DraftRulebook
from games.rules.wording import value_words
from sources.bibliography.readers.problems import quoted
from sources.records.untrusted.json_text import read_json

ValueT = TypeVar("ValueT")

YES_OR_NO = {"yes": True, "y": True, "true": True, "1": True} | dict.fromkeys(
    ("no", "n", "false", "0"), False
)
_OF_RANKS = (values.RANK_SET, values.RANK_ORDER, values.RANK_POINTS)
_OF_CARDS = (values.CARD_SET, values.CARD_ORDER, values.CARD_POINTS)
_STEP = re.compile(r"(?:\A|;)\s*(?:from\s+)?([0-9]{1,2})\s+players\s*:", re.IGNORECASE)
_RANGE = re.compile(r"(\S+?)\s*(?:(?:to|[-–—])\s*(\S+)|or more|\+)", re.IGNORECASE)
_MAX_SUGGESTED = 12
#: How to write each kind of answer, unless its choices say it all.
_HINTS = {
    Kind.STATEMENT: "leave this empty, and write the statement",
    values.BOOLEAN: "yes or no",
    values.INTEGER: "a whole number",
    values.RANGE: "a number, or as in 2 to 4, or 2 or more",
    values.NUMBERS: "numbers in order, as in 1, 2, 4",
    values.PACKETS: "the cards for each time round, as in 3, then 2",
    values.NAME: "a short name",
    values.TEXT: "a few words",
    values.RANK_SET: "ranks, as in 8, 9, 10; or none",
    values.RANK_ORDER: "ranks from high to low, as in A > K > Q",
    values.RANK_POINTS: "points for ranks, as in A = 11, K = 4",
    values.CARD_SET: "cards, as in QS, 2C; or none",
    values.CARD_ORDER: "cards from high to low, as in JC > 9D",
    values.CARD_POINTS: "points for cards, as in QS = 13, 2C = 1",
    values.CHOICE_SET: "any of these, with commas between, or none",
    values.CHOICE_ORDER: "some of these, in order, with commas between",
    values.RANKING: "these, best first, as in one > two = three",
}


def normalize(text: str) -> str:
    """Drop case, hyphens, the kind of apostrophe and a final stop."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(plain.replace("-", " ").replace("_", " ").split()).removesuffix(".")


@dataclass(frozen=True)
class Notation:
    """How one kind of answer is written. `options` has the names of each item that it may hold.

    Its methods raise `ValueError` with a phrase that follows “The value”.
    """

    kind: str
    options: Mapping[str, list[str]]
    columns: Mapping[str, tuple[str, "Notation"]]

    @property
    def hint(self) -> str:
        if self.columns:
            parts = (f"{name}: {notation.hint}" for name, (_, notation) in self.columns.items())
            return "Those of these parts that apply, with semicolons between:\n" + "\n".join(parts)
        if self.kind in (*_OF_RANKS, *_OF_CARDS):
            return _HINTS[self.kind]
        listed = (
            f"{value} ({label})" if normalize(label) != normalize(value) else value
            for value, (label, *_) in self.options.items()
        )
        hint = "" if self.kind == values.BOOLEAN and self.options else _HINTS.get(self.kind)
        return ": ".join(filter(None, [hint, " | ".join(listed)]))

    def read(self, text: str) -> object:
        if text.startswith(("[", "{")):
            try:
                return read_json(text)
            except ValueError as error:
                raise ValueError(f"begins as JSON, and is not valid: {error}") from None
        if self.columns:
            return self._row(text)
        before, *steps = _STEP.split(text)
        if before or not steps:
            return self._plain(text.strip())
        pairs = zip(steps[::2], steps[1::2], strict=True)
        return {WITH_PLAYERS: _once_each((size, self._plain(each.strip())) for size, each in pairs)}

    def _plain(self, text: str) -> object:
        readers: dict[str, Callable[[str], object]] = {
            values.BOOLEAN: self._boolean,
            values.INTEGER: _integer,
            values.RANGE: _range,
            values.NUMBERS: _numbers,
            values.PACKETS: _numbers,
            values.NAME: lambda name: normalize(name).replace(" ", "-"),
            values.TEXT: str,
            values.CHOICE: self._option,
            values.PACK: self._option,
            values.RANKING: self._ranking,
            values.RANK_POINTS: self._points,
            values.CARD_POINTS: self._points,
        }
        return readers.get(self.kind, self._items)(text)

    def _matches(self, text: str) -> list[str]:
        """An item's own code comes before another's name."""
        wanted = normalize(text)
        if self.kind in _OF_CARDS and (code := code_in(text.replace(" ", "").strip("\ufe0f"))):
            return [code]
        own = [value for value in self.options if normalize(value) == wanted]
        return own or [v for v, names in self.options.items() if wanted in map(normalize, names)]

    def _option(self, text: str) -> str:
        found = self._matches(text)
        if len(found) > 1:
            raise ValueError(f"{quoted(text)} could be {in_words(found, 'or')}: write one of those")
        if found:
            return found[0]
        if self.kind in (*_OF_RANKS, *_OF_CARDS, values.BOOLEAN):
            raise ValueError(f"must be {_HINTS[self.kind]}, and cannot have {quoted(text)}")
        known = list(self.options)
        more = ["another in the template"] if known[_MAX_SUGGESTED:] else []
        listed = in_words([*known[:_MAX_SUGGESTED], *more], "or")
        raise ValueError(f"must be {listed}, not {quoted(text)}")

    def _boolean(self, text: str) -> bool:
        plain = text.casefold().removesuffix(".")
        return YES_OR_NO[plain] if plain in YES_OR_NO else self._option(text) == "yes"

    def _items(self, text: str, separators: tuple[str, ...] = (">|;", ",", " ")) -> list[str]:
        """A label may hold a comma or a space, so divide the text no further than needed."""
        text = re.sub(r"\A(then|and)\s+", "", text.strip(), flags=re.IGNORECASE)
        if self._matches(text) or not separators:
            return [self._option(text)]
        if normalize(text) == "none" and separators[2:]:
            return []
        pieces = [piece for piece in re.split(separators[0], text) if piece.strip()]
        if not separators[1:] and not any(map(self._matches, pieces)):
            pieces = [text]
        pieces = [piece for piece in pieces if piece.casefold() not in ("and", "then")] or [text]
        return [item for piece in pieces for item in self._items(piece, separators[1:])]

    def _ranking(self, text: str) -> list[list[str]]:
        return [[self._option(each) for each in tier.split("=")] for tier in text.split(">")]

    def _points(self, text: str) -> dict[str, int]:
        pairs = [] if normalize(text) == "none" else re.split(r";|,(?!\d+\s*(?:[,;]|\Z))", text)
        split = [re.split("[=:]", pair) for pair in pairs if pair.strip()]
        if any(len(pair) != 2 for pair in split):
            raise ValueError(f"must be {_HINTS[self.kind]}, not {quoted(text)}")
        return _once_each((self._option(item.strip()), _integer(points)) for item, points in split)

    def _row(self, text: str) -> values.Row:
        names = {normalize(label): name for name, (label, _) in self.columns.items()}
        names |= {normalize(name): name for name in self.columns}
        parts = []
        for part in filter(str.strip, text.split(";")):
            heading, *given = (each.strip() for each in re.split("[:=]", part, maxsplit=1))
            if not given or (name := names.get(normalize(heading))) is None:
                raise ValueError(
                    f"has no part {quoted(heading)}. Write “part: answer”, with semicolons "
                    f"between, for those that apply of {', '.join(self.columns)}"
                )
            try:
                parts.append((name, self.columns[name][1].read(given[0]) if given[0] else None))
            except ValueError as error:
                raise ValueError(f"has a part {name}, which {error}") from None
        return _once_each(parts)


class AnswerReader:
    """Reads the answers of one variant, whose pack may have its own names for the cards."""

    def __init__(self, rulebook: DraftRulebook, faces: str = "") -> None:
        self._rulebook, self.faces = rulebook, faces or rulebook.faces

    def read(self, parameter: Parameter, text: str) -> values.Value:
        """The canonical value. Raises `ValueError` with a phrase that follows “The value”."""
        if parameter.kind == Kind.STATEMENT:
            raise ValueError("must be empty: this question is answered by the statement alone")
        for value, label in parameter.extra_choices.items():
            if normalize(text) in (normalize(value), normalize(label)):
                return value
        return parameter.read(self.notation(parameter).read(text))

    def notation(self, parameter: Parameter) -> Notation:
        if parameter.kind in WITH_COLUMNS:
            engine = self._rulebook.engine
            own = engine.question(parameter.slug) if engine else None
            question = own or next(iter(questions_named(parameter.slug)), None)
            columns = {c.name: self._column(c) for c in question.columns} if question else {}
            return Notation(parameter.kind, {}, columns)
        options = self._card_options(parameter.kind)
        if parameter.kind == Kind.BOOLEAN:
            options = {"yes": self._words(parameter, True), "no": self._words(parameter, False)}
        elif parameter.kind == Kind.PACK:
            options = {slug: [pack.name] for slug, pack in self._rulebook.packs.items()}
        elif parameter.kind in WITH_CHOICES:
            options = {c.value: self._words(parameter, c.value) for c in parameter.choices.all()}
        return Notation(parameter.kind, options, {})

    def _words(self, parameter: Parameter, value: object) -> list[str]:
        return [value_words(parameter, value, faces) for faces in (self.faces, USUAL_FACES)]

    def _column(self, column: Question) -> tuple[str, Notation]:
        labels = {value: [label] for value, label in column_options(column).items()}
        options = self._card_options(column.kind) or labels
        return column_label(column), Notation(column.kind, options, {})

    def _card_options(self, kind: str) -> dict[str, list[str]]:
        words, french = CARD_WORDS[self.faces], CARD_WORDS[USUAL_FACES]
        if kind in _OF_CARDS:
            return {code: [words.card(c), card_name(c)] for code, c in CARDS_BY_CODE.items()}
        return {
            rank: [
                rank.replace("T", "10"),
                *(n for w in (words, french) for n in (w.ranks[rank], w.plural(rank))),
            ]
            for rank in (RANKS if kind in _OF_RANKS else ())
        }


def _integer(text: str) -> int:
    """A spreadsheet may add decimals. Three noughts could be those or thousands, so are refused."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if whole := re.fullmatch(r"([-+]?[0-9]{1,9})(?:[.,]0{0,2})?", plain):
        return int(whole[1])
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(?: |[.,](?!000))[0-9]{3}", plain):
        return int(re.sub("[ .,]", "", plain))
    raise ValueError(f"must be a whole number, in figures with no separator, not {quoted(text)}")


def _range(text: str) -> object:
    if ends := _RANGE.fullmatch(text):
        return [_integer(ends[1]), _integer(ends[2]) if ends[2] else None]
    if not re.fullmatch(r"[\d.,]+", text):
        raise ValueError(f"must be {_HINTS[values.RANGE]}, not {quoted(text)}")
    return _integer(text)


def _numbers(text: str) -> list[int]:
    if re.search(r"\d,0", text):
        raise ValueError(f"{quoted(text)} could be one number or two: put a space after a comma")
    words = re.split(r"[\s,;]+|(?<=\d)[-–](?=\d)", text)
    return [_integer(word) for word in words if word.casefold() not in ("", "then", "and")]


def _once_each(pairs: Iterable[tuple[str, ValueT]]) -> dict[str, ValueT]:
    found: dict[str, ValueT] = {}
    for name, value in pairs:
        if name in found:
            raise ValueError(f"gives {quoted(name)} twice")
        found[name] = value
    return found
