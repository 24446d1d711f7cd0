"""Explaining each term before it is used.

A rule that introduces a term explains it. Otherwise a word of card play has its usual meaning
put before it, and a word of the players' has the variant's claim to it, or else the glossary's.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Protocol

from games.models import Basis, ClaimCitation, Sense, Variant
from games.rules.prose.card_terms import CARD_TERMS
from games.rules.prose.document import Section, Sentence
from sources.records.citation import Stance

_LEADS_IN = (
    r"(?:: |(?:\(|\bcalled |\bknown as |\bsay(?:s|ing)? |\bsaid to |\bthe (?:answer|call|words?) |"
    r", (?:or |for )?|\b(?:is|are) (?:to )?|\b(?:the|called) \w+ or |\bmake (?=an? ))"
    r"(?:an? |the )?)"
)
#: Its statements are about the players' words as often as not, and explain themselves.
_ANECDOTAL = "customs"


class LocalTerm(Protocol):
    @property
    def slug(self) -> str: ...

    @property
    def definitions(self) -> list[str]: ...


class LocalTerms(Protocol):
    """A game's glossary."""

    def split(self, text: str) -> Iterable[tuple[str, LocalTerm | None]]: ...


def explain_terms(sections: list[Section], variant: Variant, glossary: LocalTerms | None) -> None:
    """Insert each explanation before the rule, or the list, that first needs it."""
    reader = _Reader(sections, variant)
    for section in sections:
        for at, paragraph in enumerate(section.paragraphs):
            rules, paragraph.sentences = paragraph.sentences, []
            lead = section.paragraphs[at - 1] if paragraph.is_list else paragraph
            # A list's own introduction stays next to it.
            introduction = []
            if paragraph.is_list and lead.sentences and not lead.sentences[-1].claims:
                introduction = [lead.sentences.pop()]
            for sentence in rules:
                if reader.has_met(sentence):
                    continue
                if section.name != _ANECDOTAL:
                    lead.sentences += reader.needs(sentence, glossary)
                paragraph.sentences.append(sentence)
            lead.sentences += introduction


@lru_cache(maxsize=1024)
def _word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w’-])(?:{pattern})(?![\w-])", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _introduction(term: str) -> re.Pattern[str]:
    """Matches words that say what the term means, such as “a wager, the vada.”"""
    term = re.escape(term)
    named = rf"{_LEADS_IN}{term}s?(?:[.,:;)]| \(| of | or | if )"
    defined = rf"(?:\A|\. )(?:An? |The |To )?{term}s?(?: (?:is|are)\b|, (?:an?|the|on)\b)"
    glossed = rf"\b{term}(?: \(|, the \w+[,.]|: [a-z]| asks that |, changing )"
    asked = rf"\bsay {term} to ask\b"
    return re.compile(rf"{named}|{defined}|{glossed}|{asked}", re.IGNORECASE)


class _Reader:
    """Remembers which terms have been explained so far."""

    def __init__(self, sections: list[Section], variant: Variant) -> None:
        self._variant = variant
        self._unmet = [t for t in CARD_TERMS if not t.families or variant.family in t.families]
        paragraphs = (paragraph for section in sections for paragraph in section.paragraphs)
        sentences = (sentence for paragraph in paragraphs for sentence in paragraph.sentences)
        #: The claims to local words that no rule has used yet, with their words.
        self._names = [(word, each) for each in sentences if (word := _local_word(each))]
        self._met = {variant.game.name.lower()}
        self._read = ""

    def has_met(self, sentence: Sentence) -> bool:
        """Whether it is a claim to a local word, and has been moved to the word's first use."""
        return bool(word := _local_word(sentence)) and (word, sentence) not in self._names

    def needs(self, sentence: Sentence, glossary: LocalTerms | None) -> list[Sentence]:
        """The explanations to put before a sentence, each after those that it needs itself."""
        if own := _local_word(sentence):
            self._names = [pair for pair in self._names if pair[1] is not sentence]
            self._met |= {own.lower(), f"{own.lower()}s"}
        found = []
        for name in list(self._local_names(sentence)):
            found += [*self.needs(name, None), name]
        found += self._card_terms(sentence)
        self._read += f"{sentence.text} "
        if glossary and sentence.claims and not own:
            found += self._glosses(sentence, glossary)
        return found

    def _local_names(self, sentence: Sentence) -> Iterator[Sentence]:
        """A rule that introduces a word itself takes over the claim to it."""
        for word, name in list(self._names):
            if _word(f"{re.escape(word)}s?").search(sentence.text):
                self._names.remove((word, name))
                is_alike = sentence.claims and name.is_guess == sentence.is_guess
                if is_alike and _introduction(word).search(sentence.text):
                    sentence.claims += name.claims
                else:
                    yield name

    def _card_terms(self, sentence: Sentence) -> Iterator[Sentence]:
        for term in list(self._unmet):
            if used := _word(term.pattern).search(sentence.text):
                self._unmet.remove(term)
                self._met |= {used[0].lower(), used[0].lower().removesuffix("s")}
                is_introduced = f"{used[0]}:" in sentence.text or (
                    not term.is_presumed and _introduction(used[0]).search(sentence.text)
                )
                if not is_introduced:
                    yield Sentence(term.meaning)

    def _glosses(self, sentence: Sentence, glossary: LocalTerms) -> Iterator[Sentence]:
        for run, term in glossary.split(sentence.text):
            if term is None or {term.slug, run.lower()} & self._met:
                continue
            self._met.add(term.slug)
            if _introduction(run).search(self._read):
                continue
            if meaning := next((d for d in term.definitions if d in self._definitions), ""):
                yield Sentence(f"({run[0].upper()}{run[1:]}: {meaning})")

    @cached_property
    def _definitions(self) -> set[str]:
        """Those that rest on this variant's sources. Another's may state a rule that differs."""
        cited = ClaimCitation.objects.filter(
            subject__variant=self._variant,
            subject__adopted=True,
            subject__basis=Basis.ATTESTED,
            stance=Stance.SUPPORTS,
        )
        senses = Sense.objects.filter(
            games=self._variant.game_id,
            citations__passage__source__in=cited.values("passage__source"),
        )
        return set(senses.order_by().values_list("definition", flat=True))


def _local_word(sentence: Sentence) -> str:
    first = sentence.claims[0] if sentence.claims else None
    if first and first.parameter.slug == "local-names" and isinstance(first.value, dict):
        return str(first.value["word"])
    return ""
