"""Telling once what two claims both say.

A rule gives way only to claims of like standing that have all its words between them. Its claim
then goes into their note, where its own statement is still shown.
"""

import re

from games.rules.prose.document import Paragraph, Section, Sentence
from games.rules.prose.joining import adds_nothing, words_of

_TRUMPS = "top-trumps manille chief-trumps"
#: A rule that may say what others do: those others, and the further words in which it would.
_OVERLAPS = {
    "matadors": (_TRUMPS, "top and"),
    "red-trump-ace": (_TRUMPS, "when comes ranks next after above and king"),
    "named-keels": ("named-hands", "three keels have names has but"),
    "stake-choice": ("stake", "everyone same fixed sum"),
    "sweep-takes-pot": ("vole-payment", "or without taking"),
    "top-trumps": ("manille", "low card trump whose rank depends on colour"),
}
_PLACES = {"first-trump": 1, "second-trump": 2, "third-trump": 3}
_TRUMP_NAME = r"The \w+(?: trump)? is (?:called )?((?:the )?{word}(?:, or [^.]+)?)\."


def merge_overlaps(sections: list[Section]) -> None:
    for section in sections:
        for paragraph in section.paragraphs:
            for sentence in list(paragraph.sentences):
                if sentence.slug == "top-trumps":
                    _name_trump(sentence, paragraph)
        for paragraph in section.paragraphs:
            for sentence in list(paragraph.sentences):
                if sentence.slug in _OVERLAPS:
                    _give_way(sentence, paragraph, section)


def _row(sentence: Sentence) -> dict[str, object]:
    value = sentence.claims[0].value if sentence.claims else None
    return value if isinstance(value, dict) else {}


def _name_trump(trump: Sentence, paragraph: Paragraph) -> None:
    """Give a top trump's name where its card is told, and not after all the others."""
    row, told = _row(trump), trump
    if row.get("which") == "rank-by-colour":
        told = next((each for each in paragraph.sentences if each.slug == "manille"), trump)
    for name in list(paragraph.sentences):
        if name.slug != "local-names" or name.is_guess != told.is_guess:
            continue
        thing, word = (str(_row(name).get(each)) for each in ("thing", "word"))
        called = re.fullmatch(_TRUMP_NAME.format(word=re.escape(word)), name.text)
        if called and _PLACES.get(thing, 0) == row.get("place"):
            if not adds_nothing(called[1], told.text):
                told.text += f" It is called {called[1]}."
            told.claims += name.claims
            paragraph.sentences.remove(name)


def _give_way(sentence: Sentence, paragraph: Paragraph, section: Section) -> None:
    slugs, words = _OVERLAPS[sentence.slug]
    others = [
        other
        for each in section.paragraphs
        for other in each.sentences
        if other.slug in slugs.split() and other.is_guess == sentence.is_guess
    ]
    if not others:
        return
    said = " ".join([words, *(other.text for other in others)])
    new = [part for part in re.split(r"(?<=\.) ", sentence.text) if not adds_nothing(part, said)]
    if new:
        sentence.text = " ".join(new)
        return
    nearest = max(others, key=lambda other: len(words_of(other.text) & words_of(sentence.text)))
    nearest.claims += sentence.claims
    paragraph.sentences.remove(sentence)
