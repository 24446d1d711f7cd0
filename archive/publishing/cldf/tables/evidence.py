"""The tables of who said it, and where. They hold no source's own words, whatever its rights."""

from collections.abc import Iterator

from archive.publishing.cldf.catalogue import Catalogue, Row
from archive.publishing.cldf.columns import (
    CITED,
    CONDITIONS,
    ID,
    RECORD_COLUMNS,
    REVIEW,
    SLUG,
    TESTIMONY,
    foreign_key,
    foreign_keys,
    name,
    one_of,
    plain,
)
from archive.publishing.cldf.table import Batch, Column, Table, as_json, parts, records
from archive.publishing.cldf.tables.variants import LANGUAGE, dated, degrees
from games import models as games
from sources.models import Consent, Informant, Mode, Passage, Person, Region, Rights, Source
from sources.models.informant import InformantKind
from sources.records.citation import Citation, Knowledge, Stance
from sources.records.record import Record

#: The models that cite passages, by the prefix of their column.
CITING: dict[str, type[Record]] = {
    "Value": games.Claim,
    "Variant": games.Variant,
    "Game": games.Game,
    "Example": games.Example,
    "Sense": games.Sense,
    "Suit_Name": games.SuitName,
    "Rank_Name": games.RankName,
    "Pack": games.Pack,
    "Event": games.Event,
    "Link": games.Link,
    "About_Informant": Informant,
}
COMMENT = plain("Comment", "A note.", "note", term="comment")
OTHER_NAMES = Column(
    "Other_Names",
    "A JSON list.",
    lambda batch, row: as_json([each["name"] for each in batch.parts("names", row)]),
    "json",
)


def _citations(catalogue: Catalogue) -> Iterator[Batch]:
    empty = {f"{prefix.lower()}_id": None for prefix in CITING}
    for prefix, model in CITING.items():
        for batch in parts(catalogue, model, "citations", f"{prefix.lower()}_"):
            for row in batch.rows:
                row |= empty | {f"{prefix.lower()}_id": row["subject_id"]}
            yield batch


def _informants(catalogue: Catalogue) -> Iterator[Batch]:
    for batch in records(catalogue, Informant):
        for row in batch.rows:
            known = ("name", "pseudonym", "consent", "description")
            informant = Informant(**{field: row[field] for field in known})
            row |= {"name": str(informant), "description": informant.gloss}
        yield batch


def _contributors(batch: Batch, row: Row) -> list[str]:
    people, contributors = batch.catalogue.ids(Person), batch.parts("contributors", row)
    return list(dict.fromkeys(people[each["person_id"]] for each in contributors))


CITATIONS = Table(
    "citations",
    "What each record cites. One of the last columns says which record it is.",
    Citation,
    (
        ID,
        foreign_key("Passage_ID", "The passage.", Passage, required=True),
        one_of("Stance", "Whether it speaks for the record or against it.", Stance.values),
        one_of("Knowledge", "How the passage’s author knows.", Knowledge.values),
        foreign_keys(
            "Informant_IDs", "Those whom the text credits with it.", Informant, "informants"
        ),
        *(
            foreign_key(f"{prefix}_ID", f"The {model._meta.verbose_name} that cites it.", model)
            for prefix, model in CITING.items()
        ),
    ),
    _citations,
)
PASSAGES = Table(
    "passages",
    "Places in the sources.",
    Passage,
    (
        ID,
        foreign_key("Source_ID", "The work.", Source, required=True),
        plain("Locator", "The page, section, note or time, exactly as entered."),
        plain("Description", "In the archive’s own words.", "summary", term="description"),
        plain("URL", "Where it can be read.", "address"),
        plain("Anchor", "A length and a hash, by which its words can be found in a copy."),
        foreign_key(
            "Repeats_ID", "A passage that it merely repeats. The two are one witness.", Passage
        ),
        plain("Repeat_Reason", "Why it is thought to."),
        CONDITIONS,
        *RECORD_COLUMNS,
        TESTIMONY,
    ),
)
SOURCES = Table(
    "sources",
    "The works. sources.bib has the full reference to each, under the same ID.",
    Source,
    (
        ID,
        name("How a citation names it.", "citation_label"),
        plain("Title", "Its title."),
        plain("Type", "As the Citation Style Language names it."),
        Column("Person_IDs", "Its contributors.", _contributors, refers=Person, is_list=True),
        *dated("Issued", "When it appeared."),
        LANGUAGE,
        plain("Consulted", "Whether the work itself was read.", datatype="boolean"),
        foreign_key("Known_Through_ID", "If not, the work that reports it.", Source),
        plain("Not_Established", "Which of these facts are inferred or unknown."),
        one_of("Rights", "Whether the site may show its words to everyone.", Rights.values),
        plain("Rights_Note", "What is known of its rights."),
        one_of("Fieldwork", "For an interview or an observed game.", Mode.values, "mode"),
        foreign_keys(
            "Informant_IDs", "Those who took part and may be shown.", Informant, "informants"
        ),
        foreign_key("Region_ID", "The place of the fieldwork.", Region),
        plain("Period", "The time that the fieldwork remembers."),
        CONDITIONS,
        COMMENT,
        *RECORD_COLUMNS,
        TESTIMONY,
    ),
)
INFORMANTS = Table(
    "informants",
    "Those on whose word the sources report, as far as they may be shown.",
    Informant,
    (
        ID,
        name("A name, a pseudonym, or for the anonymous a description."),
        one_of("Kind", "A named person, an anonymous one, or a group.", InformantKind.values),
        one_of("Consent", "How they are shown.", (Consent.NAMED, Consent.PSEUDONYM)),
        plain("Description", "Empty for one under a pseudonym.", term="description"),
        foreign_key("Region_ID", "Where they are from.", Region),
        foreign_key("Collector_ID", "Who heard them.", Person),
        *dated("Fieldwork", "When they were heard."),
        CONDITIONS,
        *CITED,
        REVIEW,
        SLUG,
        TESTIMONY,
    ),
    _informants,
)
PEOPLE = Table(
    "people",
    "Authors, translators and collectors.",
    Person,
    (
        ID,
        plain("Family", "A family name, or the whole name of a body."),
        plain("Given", "Given names."),
        OTHER_NAMES,
        plain("Lived", "Birth to death, in the Extended Date/Time Format."),
        COMMENT,
        *RECORD_COLUMNS,
    ),
)
REGIONS = Table(
    "regions",
    "Places of any size.",
    Region,
    (
        ID,
        name("What the archive calls it."),
        OTHER_NAMES,
        foreign_key("Parent_ID", "The region that it lies within.", Region),
        *degrees("a point in it"),
        COMMENT,
        *RECORD_COLUMNS,
    ),
)
