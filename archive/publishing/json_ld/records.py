"""A record's page in schema.org terms. Every relation is followed within the public scope."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urljoin

from django.db.models import Q
from django.urls import reverse

from archive.publishing.json_ld.datasets import Node, archive_node
from games.models import Claim, Convention, Game, RankName, SuitName, Term, Variant
from sources.bibliography.csl import date_of
from sources.models import Attachment, Informant, Language, Passage, Person, Region, Source
from sources.models.informant import InformantKind
from sources.records.citation import Citation, Stance
from sources.records.documents import parts_of
from sources.records.queries.scope import public_queryset
from sources.records.record import Record

TYPES_BY_CSL_TYPE = {
    "article-journal": "ScholarlyArticle",
    "article-newspaper": "NewsArticle",
    "book": "Book",
    "chapter": "Chapter",
    "manuscript": "Manuscript",
    "post-weblog": "BlogPosting",
    "thesis": "Thesis",
    "webpage": "WebPage",
}
#: Any other record is a creative work. An event is someone's account, and not a fact.
TYPES: dict[type[Record], str] = {
    Game: "Game",
    Variant: "Game",
    Claim: "Claim",
    Term: "DefinedTerm",
    SuitName: "DefinedTerm",
    RankName: "DefinedTerm",
    Region: "Place",
    Language: "Language",
    Attachment: "MediaObject",
}


def describe_record(record: Record, site: str) -> Node:
    """An `ItemPage` with the version, review and citations, whose main entity is the record."""
    url = urljoin(site, record.get_absolute_url())
    entity = _node(record, site) | {"description": record.gloss}
    details = DETAILS.get(type(record))
    return {
        "@type": "ItemPage",
        "@id": url,
        "url": url,
        "name": entity["name"],
        "version": record.version,
        "creativeWorkStatus": record.review,
        "isPartOf": archive_node(site),
        "citation": [_node(each, site) for each in _cited_sources(record)],
        "mainEntity": entity | (details(record, site) if details else {}),
    }


def _type(record: Record) -> str:
    if isinstance(record, Source):
        return TYPES_BY_CSL_TYPE.get(record.type, "CreativeWork")
    if isinstance(record, Person):
        # A single name may be a body's or a pen name.
        return "Person" if record.given else "Thing"
    if isinstance(record, Informant):
        return "Thing" if record.kind == InformantKind.GROUP else "Person"
    return TYPES.get(type(record), "CreativeWork")


def _node(record: Record, site: str) -> Node:
    url = urljoin(site, record.get_absolute_url())
    name = record.title if isinstance(record, Source) else str(record)
    return {
        "@type": _type(record),
        "@id": f"{url}#it",
        "url": url,
        "name": f"{name} ({record.caution})" if record.caution else name,
    }


def _public_region(pk: int | None, site: str) -> list[Node]:
    return [_node(each, site) for each in public_queryset(Region).filter(pk=pk)] if pk else []


def _cited_sources(record: Record) -> list[Record]:
    citation_model = parts_of(record._meta.model).get("citations")
    if citation_model is None or not issubclass(citation_model, Citation):
        return []
    supporting = public_queryset(citation_model).filter(Q(subject=record, stance=Stance.SUPPORTS))
    return list(public_queryset(Source).filter(pk__in=supporting.values("passage__source")))


def _variant(variant: Variant, site: str) -> Node:
    return {
        "exampleOfWork": _node(variant.game, site),
        "contentLocation": _public_region(variant.region_id, site),
    }


def _claim(claim: Claim, site: str) -> Node:
    standing = "adopted" if claim.adopted else "not adopted"
    guess = "" if claim.is_evidence else " No source says this of the variant."
    return {
        "text": claim.statement,
        "description": f"{claim.basis.capitalize()}, and {standing}.{guess} {claim.statement}",
        "about": _node(claim.variant, site),
    }


def _convention(convention: Convention, site: str) -> Node:
    statements = convention.answers.all().public().values_list("statement", flat=True)
    return {
        "text": " ".join(statements),
        "description": f"Editorial: no source says this of any variant. {convention.description}",
    }


def _term(term: Term, site: str) -> Node:
    definitions = term.senses.all().public().values_list("definition", flat=True)
    glossary = {"@type": "DefinedTermSet", "url": urljoin(site, reverse("terms-list"))}
    return {"description": list(definitions), "inDefinedTermSet": glossary}


def _source(source: Source, site: str) -> Node:
    parts = list(source.contributors.all().linked())
    issued = date_of(source.issued)
    return {
        "description": source.not_established,
        **{
            role: [_contributor(part.person, site) for part in parts if part.role == role]
            for role in ("author", "editor", "translator")
        },
        # A doubtful date is left out, as it would pass for certain.
        "datePublished": source.issued if "date-parts" in issued else None,
        "identifier": source.doi and f"doi:{source.doi}",
        "sameAs": source.address,
    }


def _contributor(person: Person, site: str) -> Node | str:
    """A `Person`, or plain text for a single name, which may be a person's or an organization's."""
    return _node(person, site) if person.given else str(person)


def _region(region: Region, site: str) -> Node:
    point = {"@type": "GeoCoordinates", "latitude": region.latitude, "longitude": region.longitude}
    return {
        "geo": None if region.latitude is None else point,
        "containedInPlace": _public_region(region.parent_id, site),
    }


def _language(language: Language, site: str) -> Node:
    code = language.glottocode
    return {
        "alternateName": language.tag,
        "sameAs": code and f"https://glottolog.org/resource/languoid/id/{code}",
    }


DETAILS: dict[type[Record], Callable[[Any, str], Node]] = {
    Variant: _variant,
    Claim: _claim,
    Convention: _convention,
    Term: _term,
    Source: _source,
    Passage: lambda passage, site: {"isPartOf": _node(passage.source, site)},
    Region: _region,
    Language: _language,
}
