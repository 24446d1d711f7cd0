"""Explaining each term before it is used.

A rule that introduces a term explains it. Otherwise a word of the players' is explained by the
variant's own claim to it, or else from the glossary, and a word of card play from `_GENERAL`.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Protocol

from games.rules.prose.document import Paragraph, Section, Sentence
from games.rules.rulebook import Rulebook

#: The words of card play: a pattern, the families that use it so (or all), and its meaning.
_GENERAL = [
    (
        "tricks?",
        "",
        "In a trick one player leads, the others play in turn, and one takes the cards.",
    ),
    (
        "(?<!no )trumps?",
        "",
        "Trumps are a suit whose cards beat those of the other suits, the plain ones, for a deal.",
    ),
    (r"follow(?:s|ing)? suit", "", "To follow suit is to play a card of the suit that was led."),
    ("stock", "", "The stock is the rest of the pack, which lies face down after the deal."),
    (
        "elde(?:r|st)",
        "",
        "The eldest hand is the player next after the dealer, and of any two players the one "
        "whose turn comes sooner is the elder.",
    ),
    ("courts?", "", "The court cards are those that show figures, such as the king."),
    ("pips?", "", "Pips are the suit signs on a number card, so a seven has seven."),
    ("widow", "", "The widow is a spare lot of cards, dealt face down."),
    ("declarer", "tricks", "The declarer is the player who undertakes to win the deal."),
    ("defenders?", "tricks", "The defenders are those who play against the bidder."),
    ("revokes?", "", "A revoke is a failure to play the suit or card that the rules require."),
    ("rubber", "", "A rubber is a series of games."),
    ("pool", "tricks melds banking", "The pool is the stakes that lie on the table to be won."),
    ("pot", "", "The pot is the stakes that lie on the table to be won."),
    ("runs?", "melds", "A run is a series of cards whose ranks follow one another."),
    ("sets?", "melds", "A set is a number of cards of one rank."),
    ("discards", "melds", "The discards are the cards that have been thrown, face up."),
    ("punters?", "", "The punters are those who play against the bank."),
    ("coups?", "", "A coup is one deal."),
    ("naturals?", "banking", "A natural is a winning hand that is made by the cards as dealt."),
    ("blind", "vying", "A blind is a stake that is laid before any card is seen."),
    ("straddles?", "vying", "To straddle is to double the stake before seeing any card."),
]
_LEADS_IN = (
    r"(?:\(|\bcalled |\bknown as |\bsay(?:s|ing)? |\bsaid to |\bthe (?:answer|call|words?) |"
    r"[,:] (?:or |for )?|\b(?:is|are) (?:to )?)(?:an? |the )?"
)
_LOCAL_NAMES = "local-names"


class LocalTerm(Protocol):
    @property
    def slug(self) -> str: ...

    @property
    def definitions(self) -> list[str]: ...


class LocalTerms(Protocol):
    """A game's glossary."""

    def split(self, text: str) -> Iterable[tuple[str, LocalTerm | None]]: ...


def explain_terms(sections: list[Section], rulebook: Rulebook, glossary: LocalTerms | None) -> None:
    """Insert each explanation before the rule, or the list, that first needs it."""
    paragraphs = [paragraph for section in sections for paragraph in section.paragraphs]
    explainer = _Explainer(paragraphs, rulebook.variant.family or "", glossary)
    for section in sections:
        for at, paragraph in enumerate(section.paragraphs):
            rules, paragraph.sentences = paragraph.sentences, []
            lead = section.paragraphs[at - 1] if paragraph.is_list else paragraph
            # A list's own introduction stays next to it.
            introduction = []
            if paragraph.is_list and lead.sentences and not lead.sentences[-1].claims:
                introduction = [lead.sentences.pop()]
            for sentence in rules:
                if explainer.is_still_needed(sentence):
                    lead.sentences += explainer.before(sentence)
                    paragraph.sentences.append(sentence)
            lead.sentences += introduction


@lru_cache(maxsize=1024)
def _word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w’-])(?:{pattern})(?![\w-])", re.IGNORECASE)


def introduces(text: str, term: str) -> bool:
    """Whether a sentence is worded so as to say what the term means, as in “a wager, the vada”."""
    term = re.escape(term)
    named = rf"{_LEADS_IN}{term}s?(?:[.,:;)]| \(| of | or )"
    defined = rf"(?:\A|\. )(?:An? |The |To )?{term}s?(?: (?:is|are)\b|,)|\b{term} \("
    return bool(re.search(f"{named}|{defined}", text, re.IGNORECASE))


class _Explainer:
    """Remembers which terms the reader has met."""

    def __init__(self, paragraphs: list[Paragraph], family: str, glossary: LocalTerms | None):
        self._glossary = glossary
        self._general = {
            pattern: meaning
            for pattern, families, meaning in _GENERAL
            if not families or family in families.split()
        }
        sentences = (sentence for paragraph in paragraphs for sentence in paragraph.sentences)
        #: The claims to local words that no rule has used yet.
        self._names = {word: each for each in sentences if (word := _local_word(each))}
        self._met: set[str] = set()

    def is_still_needed(self, sentence: Sentence) -> bool:
        """A claim to a local word is not, once it has been moved to the word's first use."""
        return not _local_word(sentence) or sentence in self._names.values()

    def before(self, sentence: Sentence) -> Iterator[Sentence]:
        """The explanations that a sentence needs, each after those that it needs itself."""
        if own := _local_word(sentence):
            self._names.pop(own, None)
        is_explanation = bool(own) or not sentence.claims
        names = list(self._local_names(sentence))
        for name in names:
            yield from self.before(name)
            yield name
        for pattern in list(self._general):
            if found := _word(pattern).search(sentence.text):
                meaning = self._general.pop(pattern, None)
                self._met.add(found[0].lower())
                if meaning and sentence.claims and not introduces(sentence.text, found[0]):
                    yield Sentence(meaning)
        for run, term in self._glossary.split(sentence.text) if self._glossary else ():
            if term and not {term.slug, run.lower()} & self._met:
                self._met.add(term.slug)
                if not is_explanation and not introduces(sentence.text, run):
                    yield Sentence(_definition(run, term))

    def _local_names(self, sentence: Sentence) -> Iterator[Sentence]:
        """A rule that introduces a word itself takes over the claim to it."""
        for word, name in list(self._names.items()):
            if _word(f"{re.escape(word)}s?").search(sentence.text):
                del self._names[word]
                is_alike = sentence.claims and name.is_guess == sentence.is_guess
                if is_alike and introduces(sentence.text, word):
                    sentence.claims += name.claims
                else:
                    yield name


def _local_word(sentence: Sentence) -> str:
    first = sentence.claims[0] if sentence.claims else None
    if first and first.parameter.slug == _LOCAL_NAMES and isinstance(first.value, dict):
        return str(first.value["word"])
    return ""


def _definition(word: str, term: LocalTerm) -> str:
    meaning = re.sub(
        r"\A(?:An?|The|To|In|At)\b", lambda found: found[0].lower(), term.definitions[0]
    )
    return f"{word[0].upper()}{word[1:]}: {meaning}"
