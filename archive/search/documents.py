"""What is searched of each kind of record: the names that it goes by, and its prose.

Only a record's own words, its parts, and the records that it cannot do without may be used, since
those are the changes that bring its entry up to date.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from games.models import (
    Claim,
    Demonstration,
    Event,
    Example,
    Game,
    Link,
    Pack,
    Parameter,
    RankName,
    SuitName,
    Term,
    Variant,
    WitnessedGame,
)
from sources.models import Informant, Language, Passage, Person, Region, Source
from sources.records.record import Record

Words = Callable[[Any], Iterable[str]]


def _nothing(record: Record) -> Iterable[str]:
    return ()


@dataclass(frozen=True)
class Subject:
    """Beside these, every record is searched by its title and its gloss."""

    model: type[Record]
    other_names: Words = _nothing
    prose: Words = _nothing
    links: tuple[str, ...] = ()
    #: Whether its title is a name that someone might misspell, and not a label or a sentence.
    named: bool = True


def _listed(name: str) -> Words:
    return lambda record: map(str, getattr(record, name).all())


def _term_prose(term: Term) -> Iterable[str]:
    return [*(sense.definition for sense in term.senses.all()), term.literal_meaning]


def _card_names(pack: Pack) -> Iterable[str]:
    return [name for card in pack.cards.all() for name in (card.name, card.other_name)]


def _quotation(passage: Passage) -> Iterable[str]:
    return [passage.quotation, passage.translation] if passage.source.is_open else []


#: Among equal matches, the earlier kind comes first.
SUBJECTS = (
    Subject(Game, _listed("names"), links=("names",)),
    Subject(Term, _listed("spellings"), _term_prose, ("spellings", "senses")),
    Subject(SuitName, prose=lambda name: [name.literal_meaning, name.note]),
    Subject(RankName, prose=lambda name: [name.literal_meaning, name.note]),
    Subject(Variant, prose=lambda variant: [variant.game.name]),
    Subject(Region, _listed("names"), links=("names",)),
    Subject(Person, lambda person: [person.family, *_listed("names")(person)], links=("names",)),
    Subject(Informant),
    Subject(Source, lambda source: [source.title], lambda s: [s.container_title, s.note]),
    Subject(Pack, _card_names, _card_names, ("cards",)),
    Subject(Language, prose=lambda language: [language.note]),
    Subject(Parameter, prose=_listed("choices"), links=("choices",), named=False),
    Subject(
        Demonstration,
        prose=lambda shown: [remark.text for remark in shown.remarks.all()],
        links=("remarks",),
        named=False,
    ),
    Subject(WitnessedGame, prose=lambda game: [game.variant.name], named=False),
    Subject(Event, prose=lambda event: [event.difference, event.note, event.date], named=False),
    Subject(Link, prose=lambda link: [link.difference, link.note], named=False),
    Subject(Claim, prose=lambda claim: [claim.rationale], named=False),
    Subject(Example, prose=lambda example: [example.note, example.printed_result], named=False),
    Subject(Passage, prose=_quotation, named=False),
)
BY_KIND = {subject.model.collection: subject for subject in SUBJECTS}
#: The last of the subjects, of which an archive has the most.
NUMEROUS = (Claim, Example, Passage)
#: An entry's id is its kind's place here, and then its record's id in so many bits. So the
#: full-text index alone can count the matches of each kind.
ID_BITS = 40


def first_id(model: type[Record]) -> int:
    return SUBJECTS.index(BY_KIND[model.collection]) << ID_BITS
