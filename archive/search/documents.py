"""What is indexed for each model: the names that a record goes by, and its prose.

Only a record's own words, its parts, and the records that it cannot do without may be used, since
those are the changes that bring its entry up to date. So may its place, if it is one of `PLACED`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from archive.search.english import TRUE_OF_EVERY_GAME
from games.models import (
    Claim,
    Convention,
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
from games.models.card_name import CardName
from sources.models import Informant, Language, Passage, Person, Region, Source
from sources.records.record import Record

RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True)
class Searchable(Generic[RecordT]):
    """How one model is indexed and listed. Its `str` is always indexed."""

    model: type[RecordT]
    #: The fields that its `str`, its `caution` and the search page read. A hit loads no others.
    hit_fields: tuple[str, ...] = ("name",)
    other_names: Callable[[RecordT], Iterable[str]] = lambda record: ()
    prose: Callable[[RecordT], Iterable[str]] = lambda record: ()
    #: Words that find it, but that a snippet does not show.
    keywords: Callable[[RecordT], Iterable[str]] = lambda record: ()
    #: The relations that those three read.
    relations: tuple[str, ...] = ()
    #: Whether its title is a name that someone might misspell, and not a label or a sentence.
    named: bool = True
    #: What its snippet opens with.
    gloss: Callable[[RecordT], str] = lambda record: record.gloss


def _related(name: str) -> Callable[[Record], Iterable[str]]:
    return lambda record: map(str, getattr(record, name).all())


def _term_prose(term: Term) -> Iterable[str]:
    return [*(sense.definition for sense in term.senses.all()), term.literal_meaning]


def _variant_names(variant: Variant) -> Iterable[str]:
    """It goes by its game's names too, and by its game's with its place's."""
    game = variant.game
    placed = [f"{game} {variant.region}"] if variant.region else []
    return [game.name, *_related("names")(game), *placed]


def _region(name: CardName) -> Iterable[str]:
    return [name.region.name] if name.region else []


def _card_names(pack: Pack) -> Iterable[str]:
    return [name for card in pack.cards.all() for name in (card.name, card.other_name)]


def _answers(parameter: Parameter) -> Iterable[str]:
    return [*_related("choices")(parameter), parameter.if_true, parameter.if_false]


def _quotation(passage: Passage) -> Iterable[str]:
    return [passage.quotation, passage.translation] if passage.source.is_open else []


_VARIANT = ("variant__name", "variant__reconstruction")
#: Among equal matches, the earlier model comes first.
SEARCHABLES: tuple[Searchable[Any], ...] = (
    Searchable(
        Game,
        other_names=_related("names"),
        keywords=lambda game: TRUE_OF_EVERY_GAME,
        relations=("names",),
    ),
    Searchable(
        Variant,
        ("name", "reconstruction"),
        _variant_names,
        lambda variant: [variant.game.name],
        lambda variant: TRUE_OF_EVERY_GAME,
        ("game__names", "region"),
    ),
    Searchable(
        Term,
        ("headword",),
        _related("spellings"),
        _term_prose,
        _related("regions"),
        ("spellings", "senses", "regions"),
    ),
    *(
        Searchable(
            model,
            prose=lambda name: [name.literal_meaning, name.note],
            keywords=_region,
            relations=("region",),
        )
        for model in (SuitName, RankName)
    ),
    Searchable(Region, other_names=_related("names"), relations=("names",)),
    Searchable(
        Person,
        ("given", "family"),
        lambda person: [person.family, *_related("names")(person)],
        relations=("names",),
    ),
    Searchable(Informant, ("name", "consent", "pseudonym")),
    Searchable(
        Source,
        ("title", "citation_label"),
        lambda source: [source.title],
        lambda source: [source.container_title, source.note],
    ),
    Searchable(Pack, other_names=_card_names, prose=_card_names, relations=("cards",)),
    Searchable(Language, prose=lambda language: [language.note]),
    Searchable(Parameter, prose=_answers, relations=("choices",), named=False),
    Searchable(Convention, prose=_related("answers"), relations=("answers",), named=False),
    Searchable(
        Demonstration,
        ("title", *_VARIANT),
        prose=lambda demonstration: [remark.text for remark in demonstration.remarks.all()],
        relations=("remarks",),
        named=False,
    ),
    Searchable(WitnessedGame, ("title",), prose=lambda game: [game.variant.name], named=False),
    Searchable(Event, ("title",), prose=lambda e: [e.difference, e.note, e.date], named=False),
    Searchable(Link, ("title",), prose=lambda link: [link.difference, link.note], named=False),
    Searchable(
        Claim,
        ("basis", "adopted", "parameter__name", "row", "value", *_VARIANT),
        prose=lambda claim: [claim.rationale],
        named=False,
    ),
    Searchable(
        Example,
        ("title", *_VARIANT),
        prose=lambda example: [example.note, example.printed_result],
        keywords=lambda example: [example.variant.name],
        named=False,
        gloss=lambda example: example.get_origin_display(),
    ),
    Searchable(
        Passage,
        (
            *("locator", "summary", "quotation", "translation"),
            *("source__title", "source__citation_label", "source__rights"),
        ),
        prose=_quotation,
        named=False,
    ),
)
BY_KIND = {searchable.model.collection: searchable for searchable in SEARCHABLES}
NAMED_KINDS = tuple(kind for kind, searchable in BY_KIND.items() if searchable.named)
#: The models that are found by their place, with their relation to it.
PLACED: dict[type[Record], str] = {
    Variant: "region",
    Term: "regions",
    SuitName: "region",
    RankName: "region",
}
#: The models of which an archive has the most records. They must be the last of `SEARCHABLES`.
NUMEROUS = (Claim, Example, Passage)
#: An entry's id is its model's index in `SEARCHABLES`, followed by its record's id in this many
#: bits. So the full-text index alone can count the matches of each kind.
ID_BITS = 40
ALL_IDS = range(len(SEARCHABLES) << ID_BITS)


def first_id(model: type[Record]) -> int:
    return list(BY_KIND).index(model.collection) << ID_BITS


def ids_of(model: type[Record]) -> range:
    return range(first_id(model), first_id(model) + (1 << ID_BITS))
