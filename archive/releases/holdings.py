"""Noting whose names and words a release holds."""

import hashlib
import logging
from collections.abc import Iterable, Iterator, Set
from io import TextIOWrapper
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from django.core.files.storage import default_storage
from django.utils.text import slugify

from archive.exports.catalogue import Catalogue
from archive.exports.dataset import DATA_FILES
from archive.releases.models import Holding, Release
from sources.consent.standing import standing_consents
from sources.models import ConsentRecord, Informant, Passage, Source
from sources.models.informant import InformantKind
from sources.records.masking import pattern_of

#: In characters. Two pieces overlap by more than the longest name.
PIECE, OVERLAP = 4_000_000, 1_000

logger = logging.getLogger(__name__)


def conditions_digest(consent: ConsentRecord | None) -> str:
    conditions = consent.conditions if consent and consent.uses else ""
    return hashlib.sha256(conditions.encode()).hexdigest()


def holdings_of(catalogue: Catalogue, dataset: IO[bytes]) -> list[Holding]:
    """Call it within the snapshot in which the dataset was written."""
    passages, sources = catalogue.ids(Passage), catalogue.ids(Source)
    took_part = _linked(Source.objects.public(), "informants", sources)
    spoke = _linked(Passage.objects.public(), "speakers", passages)
    spoke |= _linked(Passage.objects.public().filter(speakers=None), "source__informants", passages)
    listed, informants = catalogue.ids(Informant), list(Informant.objects.all())
    named = _named_in(dataset, informants)
    standing = standing_consents(Informant.objects.all())
    asking = took_part | spoke | listed.keys()
    return [
        *(Holding(passage_id=pk) for pk in passages),
        *(Holding(source_id=pk) for pk in sources),
        *(
            Holding(
                informant=each,
                listed_version=each.version if each.pk in listed else None,
                has_name=each.pk in named or (each.pk in listed and not each.is_secret),
                has_words=each.pk in spoke,
                conditions_digest=conditions_digest(standing.get(each.pk)) * (each.pk in asking),
            )
            for each in informants
            if each.pk in asking or each.pk in named
        ),
    ]


def _linked(rows: Any, path: str, held: dict[int, str]) -> set[int]:
    pairs = rows.filter(**{f"{path}__isnull": False}).order_by().values_list("pk", path)
    return {informant for pk, informant in pairs if pk in held}


def informant_changed(record: Informant, deleted: bool, changed: Set[str], **signal: Any) -> None:
    """A name that is new to the archive may stand in the prose of an earlier release."""
    if deleted or not changed & {"name", "kind"}:
        return
    for release in Release.objects.filter(pulled_at=None):
        try:
            with default_storage.open(release.stored_as) as dataset:
                is_named = bool(_named_in(dataset, [record]))
        except (OSError, BadZipFile):
            logger.exception("%s cannot be read from storage.", release)
            continue
        if is_named:
            Holding.objects.update_or_create({"has_name": True}, release=release, informant=record)


def _named_in(dataset: IO[bytes], informants: Iterable[Informant]) -> set[int]:
    """The people whose whole names stand anywhere in its records."""
    people = [each for each in informants if each.kind == InformantKind.PERSON and not each.erased]
    found: set[int] = set()
    for text in _pieces(dataset) if people else ():
        small = text.lower()
        for each in people:
            if each.pk not in found and _may_be_in(small, each.name):
                name = pattern_of((each.name,))
                found |= {each.pk} if name and name.search(text) else set()
    return found


def _may_be_in(small: str, name: str) -> bool:
    """A test many times faster than the pattern."""
    forms = (name.lower().split(), slugify(name.replace("_", " ")).split("-"))
    return any(all(word in small for word in words) for words in forms)


def _pieces(dataset: IO[bytes]) -> Iterator[str]:
    with ZipFile(dataset) as archive:
        for name in set(DATA_FILES) & set(archive.namelist()):
            with TextIOWrapper(archive.open(name), encoding="utf-8") as file:
                text = ""
                while piece := file.read(PIECE):
                    text = text[-OVERLAP:] + piece
                    # CSV doubles a quotation mark.
                    yield text.replace('""', '"')
