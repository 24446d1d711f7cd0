"""Noting whose names and words a release holds."""

import hashlib
import logging
import re
from collections.abc import Iterable, Iterator, Set
from io import TextIOWrapper
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from django.core.files.storage import default_storage

from archive.models.releases import Holding, Release
from archive.publishing.cldf.catalogue import Catalogue
from archive.publishing.cldf.dataset import DATA_FILES
from sources.fieldwork.consent.standing import Consents
from sources.fieldwork.masking.names import NameIndex, find_names, vocabulary
from sources.fieldwork.masking.roster import Entry, Roster
from sources.models import Informant, Passage, Source

logger = logging.getLogger(__name__)


def conditions_digest(conditions: Set[str]) -> str:
    return hashlib.sha256("\n".join(sorted(conditions)).encode()).hexdigest()


def holdings_of(catalogue: Catalogue, dataset: IO[bytes]) -> list[Holding]:
    """Call it within the snapshot in which the dataset was written."""
    passages, sources = catalogue.ids(Passage), catalogue.ids(Source)
    took_part = _linked(Source.objects.public(), "informants", sources)
    spoke = _linked(Passage.objects.public(), "speakers", passages)
    spoke |= _linked(Passage.objects.public().filter(speakers=None), "source__informants", passages)
    listed, informants = catalogue.ids(Informant), list(Informant.objects.all())
    # The names of those who are hidden have been masked in it.
    named = _named_in(
        dataset, [each for each in informants if not Entry.of(each).is_hidden_everywhere]
    )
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


def _linked(rows: Any, path: str, held: dict[int, str]) -> set[int]:
    pairs = rows.filter(**{f"{path}__isnull": False}).order_by().values_list("pk", path)
    return {informant for pk, informant in pairs if pk in held}


def informant_changed(record: Informant, deleted: bool, changed: Set[str], **signal: Any) -> None:
    """A name that is new to the archive may stand in the prose of an earlier release."""
    if not deleted and changed & {"name", "other_names", "kind"}:
        note_names([record], Release.objects.filter(pulled_at=None))


def note_names_in_unmasked_releases() -> None:
    """Those frozen before names were masked may have a part of one in an interview's rows."""
    hidden = Informant.objects.filter(pk__in=Roster.current().by_pk)
    note_names(list(hidden), Release.objects.filter(pulled_at=None, is_masked=False))


def note_names(informants: list[Informant], releases: Iterable[Release]) -> None:
    for release in releases if informants else ():
        try:
            with default_storage.open(release.stored_as) as dataset:
                named = _named_in(dataset, informants)
        except (OSError, BadZipFile):
            logger.exception("%s cannot be read from storage.", release)
            continue
        for pk in named:
            Holding.objects.update_or_create({"has_name": True}, release=release, informant_id=pk)


def _named_in(dataset: IO[bytes], informants: list[Informant]) -> set[int]:
    """Those with a whole name in any row, or any part of it in a row that cites their interview."""
    entries = [Entry.of(each) for each in informants if not each.erased]
    first_words = {word for entry in entries for word in entry.first_words}
    whole = NameIndex((each, entry.pk) for entry in entries for each in entry.far_spellings)
    parts = NameIndex((each, entry.pk) for entry in entries for each in entry.near_spellings)
    interviews = Source.objects.filter(informants__in=informants).values_list(
        "informants", "key", "slug"
    )
    cited = [(pk, {key, slug}) for pk, key, slug in interviews]
    found: set[int] = set()
    for row in _rows(dataset) if entries else ():
        if first_words.isdisjoint(vocabulary(row)):
            continue
        found.update(pk for match in find_names(row, whole) for pk in match.owners)
        ids = set(re.findall("[a-z0-9-]+", row))
        if present := {pk for pk, names in cited if names & ids}:
            found.update(pk for match in find_names(row, parts) for pk in match.owners & present)
    return found


def _rows(dataset: IO[bytes]) -> Iterator[str]:
    """A row of CSV ends where its quotation marks balance, and a reference where its braces do."""
    with ZipFile(dataset) as archive:
        for name in set(DATA_FILES) & set(archive.namelist()):
            with TextIOWrapper(archive.open(name), encoding="utf-8") as file:
                row = ""
                for line in file:
                    row += line
                    is_csv = name.endswith(".csv")
                    if row.count('"') % 2 == 0 if is_csv else line.rstrip() == "}":
                        yield row
                        row = ""
                yield row
