"""CLDF's table of languages, which holds the variants, and the tables of games."""

from collections.abc import Iterator
from dataclasses import replace

from archive.publishing.cldf.catalogue import Catalogue, Row
from archive.publishing.cldf.columns import (
    CITED,
    ID,
    PRINTED_IN,
    RECORD_COLUMNS,
    foreign_key,
    name,
    one_of,
    plain,
)
from archive.publishing.cldf.table import Batch, Column, Table, parts, records
from games.models import Convention, Game, GameName, Variant
from sources.models import Language, Person, Region

#: For a term whose language is not known: CLDF lets no entry be without one.
UNDETERMINED = "language_"


def language_id(batch: Batch, row: Row) -> str | None:
    """A language's ID. No key or slug has an underscore, so it never equals a variant's."""
    own = batch.catalogue.ids(Language).get(row["language_id"])
    return own and f"language_{own}"


LANGUAGE = Column(
    "Language_ID", "Its language.", language_id, term="languageReference", refers=Variant
)


def _variants_and_languages(catalogue: Catalogue) -> Iterator[Batch]:
    for batch in records(catalogue, Variant):
        regions = Region.objects.public().filter(pk__in=[row["region_id"] for row in batch.rows])
        coordinates = {
            pk: place for pk, *place in regions.values_list("pk", "latitude", "longitude")
        }
        for row in batch.rows:
            row["latitude"], row["longitude"] = coordinates.get(row["region_id"], (None, None))
            row |= {"kind": "variant", "description": row["summary"]}
        yield batch
    for batch in records(catalogue, Language):
        for row in batch.rows:
            row |= {"ID": f"language_{row['ID']}", "kind": "language", "description": row["note"]}
        yield batch
    unknown = {"ID": UNDETERMINED, "name": "Not known", "kind": "language", "tag": "und"}
    blank = dict.fromkeys(("description", "glottocode", "review", "slug", "version"))
    yield Batch(catalogue, Language, [blank | unknown])


def _family(batch: Batch, row: Row) -> str | None:
    return Variant(engine=row["engine"]).family


def _only(model: type[Variant | Language], *columns: Column) -> Iterator[Column]:
    """The columns, left empty in the rows of any other model."""

    def limited(column: Column) -> Column:
        return replace(column, read=lambda b, r: column.read(b, r) if b.model is model else None)

    return map(limited, columns)


def degrees(whose: str) -> Iterator[Column]:
    for axis, limit in (("latitude", 90), ("longitude", 180)):
        datatype = {"base": "decimal", "minimum": -limit, "maximum": limit}
        yield plain(axis.title(), f"Of {whose}, in degrees.", datatype=datatype, term=axis)


def dated(title: str, about: str) -> Iterator[Column]:
    yield plain(title, f"{about} In the Extended Date/Time Format.")
    for end, which in (("From", "first"), ("To", "last")):
        yield plain(f"{title}_{end}", f"The {which} year that this allows.", datatype="integer")


LANGUAGES = Table(
    "languages",
    "The variants, which CLDF treats as its languages; and after them the languages of the words.",
    Variant,
    (
        ID,
        name("The name of the variant or the language."),
        one_of("Kind", "Only a variant has values.", ("variant", "language")),
        plain("Description", "A summary in the archive’s own words.", term="description"),
        *_only(
            Variant,
            foreign_key("Game_ID", "The game of which it is a variant.", Game),
            plain(
                "Reconstruction",
                "Whether a rule at the core of its play is borrowed or editorial.",
                datatype="boolean",
            ),
            foreign_key("Region_ID", "Where it was played.", Region),
            *degrees("its region"),
            *dated("Period", "When it was played, as remembered."),
            *dated("Recorded", "When it was written down."),
            foreign_key("Collector_ID", "Who recorded it.", Person),
            plain("Engine", "The engine that plays it, if any."),
            *CITED,
        ),
        *_only(
            Language,
            plain("Glottocode", "A language’s code in Glottolog.", term="glottocode"),
            plain("Tag", "A language’s BCP 47 tag."),
        ),
        *RECORD_COLUMNS,
        *_only(
            Variant,
            Column("Family", "The family of games whose engine plays it, if any.", _family),
            foreign_key("Convention_ID", "Its answers where it adopts no claim.", Convention),
        ),
    ),
    _variants_and_languages,
    "LanguageTable",
)
GAMES = Table(
    "games",
    "The games. One may have no variant.",
    Game,
    (
        ID,
        name("The name under which the archive files it."),
        plain("Description", "In the archive’s own words.", "summary", term="description"),
        *CITED,
        *RECORD_COLUMNS,
    ),
)
GAME_NAMES = Table(
    "game_names",
    "The names of games, as passages print them.",
    GameName,
    (
        ID,
        foreign_key("Game_ID", "The game.", Game),
        name("As printed."),
        LANGUAGE,
        foreign_key("Region_ID", "Where it is called so.", Region),
        *PRINTED_IN,
    ),
    lambda catalogue: parts(catalogue, Game, "names"),
)
