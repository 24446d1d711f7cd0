"""Noting whose names and words a release holds."""

import hashlib
import logging
import re
from collections.abc import Iterable, Iterator, Set
from datetime import datetime
from io import TextIOWrapper
from typing import IO
from zipfile import BadZipFile, ZipFile

from django.core.files.storage import default_storage
from django.db.models import QuerySet

from archive.models.releases import Holding, Release
from archive.publishing.cldf.catalogue import Catalogue
from archive.publishing.cldf.dataset import DATA_FILES
from archive.publishing.cldf.metadata import BIBLIOGRAPHY
from sources.bibliography.private_data import text_without_paths
from sources.fieldwork.consent.standing import Consents
from sources.fieldwork.masking.names import NameIndex, find_names, vocabulary
from sources.fieldwork.masking.roster import Roster, RosterEntry
from sources.models import Attachment, Informant, Passage, Source

logger = logging.getLogger(__name__)


def conditions_digest(conditions: Set[str]) -> str:
    return hashlib.sha256("\n".join(sorted(conditions)).encode()).hexdigest()


def holdings_of(catalogue: Catalogue, dataset: IO[bytes]) -> list[Holding]:
    """The records that a dataset holds. Call it in the snapshot in which that was written."""
    passages, sources = catalogue.ids(Passage), catalogue.ids(Source)
    took_part = _linked(Source.objects.public(), "informants", sources)
    spoke = _linked(Passage.objects.public(), "speakers", passages)
    spoke |= _linked(Passage.objects.public().filter(speakers=None), "source__informants", passages)
    listed, informants = catalogue.ids(Informant), list(Informant.objects.all())
    # The names of those who are hidden have been masked in it.
    shown = [each for each in informants if not RosterEntry.of(each).is_hidden_everywhere]
    named = _named_in(_rows(dataset, DATA_FILES), shown)
    consents = Consents(Informant.objects.all())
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
                conditions_digest=conditions_digest(consents.conditions(each.pk, sources))
                * (each.pk in asking),
            )
            for each in informants
            if each.pk in asking or each.pk in named
        ),
    ]


def _linked(
    rows: QuerySet[Passage] | QuerySet[Source], path: str, held: dict[int, str]
) -> set[int]:
    pairs = rows.filter(**{f"{path}__isnull": False}).order_by().values_list("pk", path)
    return {informant for pk, informant in pairs if pk in held}


def informant_changed(
    record: Informant, deleted: bool, changed: Set[str], **signal: object
) -> None:
    """Search earlier releases for a name that is new to the archive."""
    if not deleted and changed & {"name", "other_names", "kind"}:
        note_names([record], Release.objects.filter(pulled_at=None))


def participants_changed(
    record: Source | Passage | Attachment, deleted: bool, changed: Set[str], **signal: object
) -> None:
    """Search an interview's releases for any part of the name of someone who has joined it."""
    source = record if isinstance(record, Source) else record.source
    if source and not deleted and changed & {"informants", "speakers"}:
        people = record.speakers if isinstance(record, Passage) else record.informants
        releases = Release.objects.filter(pulled_at=None, holdings__source=source)
        note_names(list(people.all()), releases)


def inspect_unmasked_releases() -> None:
    """Search the releases frozen before masking for parts of names and for local paths."""
    releases = Release.objects.filter(pulled_at=None, is_masked=False)
    note_names(list(Informant.objects.filter(pk__in=Roster.current().by_pk)), releases)
    for release in releases:
        if any(map(_has_local_path, _stored_rows(release, [BIBLIOGRAPHY]))):
            Holding.objects.get_or_create(release=release, has_local_path=True)


def hold_back_unsearched(since: datetime, **signal: object) -> None:
    for release in Release.objects.filter(pulled_at=None, frozen_at__gte=since):
        Holding.objects.create(release=release, is_unsearched=True)


def _has_local_path(reference: str) -> bool:
    text = re.sub(r"\\([&%$#_])", r"\1", reference)
    text = text.replace(r"\textbackslash{}", "\\").replace(r"\textasciitilde{}", "~")
    return text_without_paths(text) != text


def note_names(informants: list[Informant], releases: Iterable[Release]) -> None:
    for release in releases if informants else ():
        for pk in _named_in(_stored_rows(release, DATA_FILES), informants):
            Holding.objects.update_or_create({"has_name": True}, release=release, informant_id=pk)


def _named_in(rows: Iterable[str], informants: list[Informant]) -> set[int]:
    """The ids of informants named in full in any row, or in part in a row of their interview."""
    entries = [RosterEntry.of(each) for each in informants if not each.erased]
    first_words = {word for entry in entries for word in entry.first_words}
    whole = NameIndex((each, entry.pk) for entry in entries for each in entry.far_spellings)
    parts = NameIndex((each, entry.pk) for entry in entries for each in entry.near_spellings)
    interviews = Source.objects.exclude(mode="")
    cited = {
        (pk, frozenset(names))
        for sources, path in (
            (Source.objects.all(), "informants"),
            (interviews, "passages__speakers"),
            (interviews, "files__informants"),
        )
        for pk, *names in sources.filter(**{f"{path}__in": informants}).values_list(
            path, "key", "slug"
        )
    }
    for each in informants:
        for model, key in each.unlinked_records():
            slugs = model.objects.filter(key=key).values_list("slug", flat=True)
            cited.add((each.pk, frozenset({key, *slugs})))
    found: set[int] = set()
    for row in rows if entries else ():
        if first_words.isdisjoint(vocabulary(row)):
            continue
        found.update(pk for match in find_names(row, whole) for pk in match.owners)
        ids = set(re.findall("[a-z0-9-]+", row))
        if present := {pk for pk, names in cited if names & ids}:
            found.update(pk for match in find_names(row, parts) for pk in match.owners & present)
    return found


def _stored_rows(release: Release, files: Iterable[str]) -> Iterator[str]:
    try:
        with default_storage.open(release.stored_as) as dataset:
            yield from _rows(dataset, files)
    except (OSError, BadZipFile):
        logger.exception("%s cannot be read from storage.", release)


def _rows(dataset: IO[bytes], files: Iterable[str]) -> Iterator[str]:
    """Yield CSV rows and BibTeX entries, either of which may span several lines."""
    with ZipFile(dataset) as archive:
        for name in set(files) & set(archive.namelist()):
            with TextIOWrapper(archive.open(name), encoding="utf-8") as file:
                row = ""
                for line in file:
                    row += line
                    is_csv = name.endswith(".csv")
                    if row.count('"') % 2 == 0 if is_csv else line.rstrip() == "}":
                        yield row
                        row = ""
                yield row
