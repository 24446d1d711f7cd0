"""A variant's rules as plain data: an opening, then sections of paragraphs of sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from games.rules.rulebook import Ground


@dataclass
class Sentence:
    """A rule, which may run to several sentences, with the claims that it states.

    One with no `claims` explains a term, or says what all games of its family have in common.
    """

    text: str
    claims: list[Ground] = field(default_factory=list)

    @property
    def slug(self) -> str:
        """That of the parameter which it chiefly answers, if any."""
        return self.claims[0].parameter.slug if self.claims else ""

    @property
    def guesses(self) -> list[Ground]:
        return [claim for claim in self.claims if not claim.is_evidence]

    @property
    def is_guess(self) -> bool:
        """Whether none of it rests on evidence. Only the opening can be a guess in part."""
        return bool(self.claims) and self.guesses == self.claims


@dataclass
class Paragraph:
    sentences: list[Sentence] = field(default_factory=list)
    #: Whether the sentences are the rows of a table, and read best one to a line.
    is_list: bool = False


@dataclass
class Section:
    name: str
    heading: str
    paragraphs: list[Paragraph]


@dataclass
class Prose:
    opening: list[Sentence]
    sections: list[Section]
    #: The rules that a player need not read: defaults, and guesses that nothing happens.
    small_print: list[Ground]

    @property
    def sentences(self) -> Iterator[Sentence]:
        yield from self.opening
        for section in self.sections:
            for paragraph in section.paragraphs:
                yield from paragraph.sentences
