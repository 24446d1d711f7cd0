"""Freezing a release, and what an editor can do with it afterwards."""

import os
import re
from contextlib import suppress
from typing import IO
from urllib.parse import unquote, urljoin

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from archive.database.snapshot import snapshot
from archive.models.releases import Holding, Release
from archive.publishing.cldf.catalogue import BATCH_SIZE, Catalogue
from archive.publishing.cldf.dataset import scratch_folder, write_dataset, zipped
from archive.publishing.cldf.edition import Edition
from archive.publishing.releases.concerns import concerns_of, digest_of
from archive.publishing.releases.holdings import holdings_of
from sources.fieldwork.files.storage import checksum_of
from sources.records.roles import EDITOR, Author

_RESOLVER = re.compile(r"\Ahttps?://(dx\.)?doi\.org/", re.I)


def next_number() -> int:
    return int(Release.objects.aggregate(last=Max("number"))["last"] or 0) + 1


def edition_of(release: Release, site: str) -> Edition:
    day = timezone.localdate(release.frozen_at)
    address = urljoin(site, release.get_absolute_url())
    return Edition(
        release.title,
        release.editors,
        release.number,
        day,
        address,
        release.doi,
        has_testimony=release.has_testimony,
    )


def freeze(number: int, doi: str, site: str, author: Author) -> Release:
    """Freeze a release. It must get the expected `number`, so a form sent twice makes only one."""
    _editors_only(author)
    if number != next_number():
        raise ValidationError(f"The next release is number {next_number()}, and not {number}.")
    now, catalogue = Edition(), Catalogue()
    release = Release(
        number=number,
        title=now.title,
        editors=now.editors,
        frozen_at=timezone.now(),
        frozen_by=author.user,
    )
    release.doi = _read_doi(doi, release)
    with scratch_folder() as folder, snapshot():
        written = write_dataset(folder, edition_of(release, site), catalogue)
        dataset = zipped(folder)
        holdings = holdings_of(catalogue, dataset)
    release.has_testimony = written.edition.has_testimony
    release.counts = {"rows": written.rows, "reviews": written.reviews}
    with dataset:
        _store(release, holdings, dataset)
    return release


def _store(release: Release, holdings: list[Holding], dataset: IO[bytes]) -> None:
    release.checksum, release.size = checksum_of(dataset), dataset.seek(0, os.SEEK_END)
    dataset.seek(0)
    try:
        with transaction.atomic():
            release.save()
            for holding in holdings:
                holding.release = release
            Holding.objects.bulk_create(holdings, BATCH_SIZE)
            # Whatever has this name was left by an attempt that was cut short.
            default_storage.delete(release.stored_as)
            default_storage.save(release.stored_as, File(dataset))
    except (IntegrityError, OSError) as error:
        if not Release.objects.filter(checksum=release.checksum).exists():
            with suppress(OSError):
                default_storage.delete(release.stored_as)
        if isinstance(error, OSError):
            raise
        raise ValidationError(
            "This clashes with a change made at the same moment. Try it again."
        ) from error


def give_doi(release: Release, doi: str, author: Author) -> None:
    """Set or correct a release's DOI. It cannot be removed."""
    _editors_only(author)
    if not (read := _read_doi(doi, release)):
        raise ValidationError("Type the DOI.")
    release.doi = read
    release.save(update_fields=["doi"])


def _read_doi(typed: str, release: Release) -> str:
    doi = re.sub(r"(?i)\Adoi:\s*", "", typed.strip())
    doi = unquote(_RESOLVER.sub("", doi)) if _RESOLVER.match(doi) else doi
    if not doi:
        return ""
    Release._meta.get_field("doi").clean(doi, release)
    if other := Release.objects.filter(doi__iexact=doi).exclude(number=release.number).first():
        raise ValidationError(f"{other} has this DOI.")
    return doi


@transaction.atomic
def keep(release: Release, seen: str, author: Author) -> None:
    """Make a held-back release public again, despite the concerns whose digest is `seen`."""
    _editors_only(author)
    concerns = concerns_of([release])[release.pk]
    if not concerns or seen != digest_of(concerns):
        raise ValidationError(
            "The reasons have changed since you opened the page. Read them again."
        )
    for concern in concerns:
        concern.holding.kept_despite = concern.state
    Holding.objects.bulk_update([c.holding for c in concerns], ["kept_despite"], BATCH_SIZE)


def pull(release: Release, author: Author) -> None:
    """Delete a release's file, and keep its URL, checksum and DOI. It is safe to call again."""
    _editors_only(author)
    with transaction.atomic():
        standing = Release.objects.filter(pk=release.pk, pulled_at=None)
        standing.update(pulled_at=timezone.now(), pulled_by=author.user)
        release.holdings.all().delete()
    release.refresh_from_db()
    default_storage.delete(release.stored_as)


def _editors_only(author: Author) -> None:
    if author.role != EDITOR:
        raise PermissionDenied("Only an editor can freeze, keep or pull a release.")
