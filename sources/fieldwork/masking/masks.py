"""Working out a record's public text: what stands in place of each hidden name."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sources.fieldwork.masking.context import Context, Contexts
from sources.fieldwork.masking.names import (
    Match,
    NameIndex,
    Spelling,
    find_names,
    vocabulary,
    whole_spellings,
    words_in,
)
from sources.fieldwork.masking.roster import Roster, RosterEntry
from sources.models import Informant, MaskedText, Revision
from sources.records.documents import Document
from sources.records.record import Record

WITHHELD = "[name withheld]"
#: Parts texts that are masked as one, such as a transcript's cues. Every one is kept.
SEPARATOR = "\x1e"
_AROUND = 80


@dataclass(frozen=True)
class Occurrence:
    start: int
    end: int
    label: str
    informants: frozenset[int]
    before: str
    name: str
    after: str

    @property
    def in_context(self) -> tuple[str, str, str]:
        """The name between the whole words on either side, for an editor to read."""
        before, name, after = (
            text.replace(SEPARATOR, " / ") for text in (self.before, self.name, self.after)
        )
        return (
            f"… {before.partition(' ')[2]}" if len(self.before) == _AROUND else before,
            name,
            f"{after.rpartition(' ')[0]} …" if len(self.after) == _AROUND else after,
        )

    @property
    def fingerprint(self) -> str:
        """Identifies the occurrence by its neighbouring words, so it survives an edit elsewhere."""
        near = words_in(self.before)[-4:], words_in(self.name), words_in(self.after)[:4]
        return f"{_digest(near[1])}-{_digest(near)}"


class Mask:
    """Masks the texts of one record. It queries only when a text has a word of some name."""

    def __init__(
        self,
        model: type[Record],
        key: str,
        *documents: Document,
        roster: Roster | None = None,
        copies: dict[str, Any] | None = None,
        contexts: Contexts | None = None,
    ) -> None:
        """`documents` are any of its versions that are not in its history yet."""
        self.model, self.key, self._documents = model, key, documents
        self.roster = Roster.current() if roster is None else roster
        #: The attached texts that it has masked to work out anchors, by their sources' keys.
        self.copies = {} if copies is None else copies
        self._contexts = contexts
        #: Every occurrence in the texts that it has masked, those marked as ordinary words too.
        self.met: list[Occurrence] = []

    def __call__(self, text: str) -> str:
        return self.applied(text, self.occurrences(text))

    def applied(self, text: str, found: list[Occurrence]) -> str:
        self.met += found
        return replaced(text, [each for each in found if not self.is_ordinary(each)])

    def for_record(self, model: type[Record], key: str) -> "Mask":
        return type(self)(model, key, roster=self.roster, copies=self.copies)

    def hidden_in(self, text: str) -> list[Occurrence]:
        return [each for each in self.occurrences(text) if not self.is_ordinary(each)]

    def is_ordinary(self, occurrence: Occurrence) -> bool:
        return occurrence.fingerprint in self._ordinary

    def is_ordinary_word(self, occurrence: Occurrence) -> bool:
        """For a slug, which is made from the text: whether the word is marked anywhere in it."""
        word = occurrence.fingerprint.partition("-")[0]
        return any(each.startswith(word) for each in self._ordinary)

    def may_apply_to(self, text: str) -> bool:
        return bool(self.roster and text) and not self.roster.first_words.isdisjoint(
            vocabulary(text)
        )

    def occurrences(self, text: str) -> list[Occurrence]:
        if not self.may_apply_to(text):
            return []
        return [
            Occurrence(
                match.start,
                match.end,
                self.label_of(match.owners),
                match.owners,
                text[max(match.start - _AROUND, 0) : match.start],
                text[match.start : match.end],
                text[match.end : match.end + _AROUND],
            )
            for match in find_names(text, *self.indexes)
        ]

    def romanised_in(self, slug: str) -> list[Match]:
        """The hidden names in other scripts that a slug spells in Latin letters."""
        if self.roster.first_romanised_words.isdisjoint(words_in(slug)):
            return []
        return find_names(slug, *(index.romanised for index in self.indexes))

    @cached_property
    def indexes(self) -> Sequence[NameIndex]:
        near = ((each, entry.pk) for entry in self.hidden_here for each in entry.near_spellings)
        shields = ((each, None) for each in self.public_names)
        return [self.roster.everywhere, NameIndex([*near, *shields])]

    def label_of(self, informants: frozenset[int]) -> str:
        """The text that replaces a name. A part that two people share gets neither's label."""
        if len(informants) > 1:
            return WITHHELD
        (entry,) = (self.roster.by_pk[pk] for pk in informants)
        if entry.shown_as and entry.pk not in self.context.not_credited:
            return entry.shown_as
        return self.context.speakers.get(entry.pk, WITHHELD)

    def possible_labels(self, informants: frozenset[int]) -> set[str]:
        """Every label that the name may have had, since a form can be older than a consent."""
        keys = [self.roster.by_pk[pk].key for pk in informants]
        versions = Revision.objects.filter(kind=Informant.label(), key__in=keys)
        pseudonyms = versions.values_list("document__pseudonym", flat=True)
        speakers = (self.context.speakers.get(pk) for pk in informants)
        return {str(each) for each in (WITHHELD, *pseudonyms, *speakers) if each}

    @cached_property
    def context(self) -> Context:
        return (self._contexts or Contexts()).of(self.model, self.key, self._documents)

    @cached_property
    def hidden_here(self) -> list[RosterEntry]:
        present = (self.roster.by_key.get(key) for key in self.context.informants)
        hidden = [e for e in present if e and (e.is_hidden or e.pk in self.context.not_credited)]
        # With the link, a restore has lost any consent for the occasion too.
        listed = self.roster.masked_in.get(f"{self.model.label()} {self.key}", set())
        return hidden + [self.roster.by_key[key] for key in listed - self.context.informants]

    @cached_property
    def public_names(self) -> set[Spelling]:
        """Names that must stay whole: masking a shared surname would reveal the relationship."""
        if not self.hidden_here:
            return set()
        hidden = {entry.pk for entry in self.hidden_here}
        names = [name for pk, name in self.context.names if pk not in hidden]
        return {each for name in names for each in whole_spellings(name) if len(each.words) > 1}

    @cached_property
    def _ordinary(self) -> set[str]:
        rows = MaskedText.objects.filter(kind=self.model.label(), key=self.key)
        return set(rows.values_list("ordinary", flat=True).first() or ())


def replaced(text: str, occurrences: Sequence[Occurrence]) -> str:
    pieces, at = [], 0
    for each in occurrences:
        pieces += [text[at : each.start], each.label, f"{SEPARATOR}…" * each.name.count(SEPARATOR)]
        at = each.end
    return "".join([*pieces, text[at:]])


def _digest(words: object) -> str:
    return hashlib.sha256(repr(words).encode()).hexdigest()[:12]
