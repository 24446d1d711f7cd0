"""An erasure pulls every release that holds the person."""

from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.utils import timezone

from archive.models.releases import Holding, Release
from sources.models import Informant
from sources.records.roles import Author


def releases_holding(informant: Informant) -> QuerySet[Release]:
    return Release.objects.filter(
        pk__in=Holding.objects.filter(informant=informant).values("release")
    )


def pull_releases(informant: Informant, author: Author, **signal: object) -> None:
    pulled = list(releases_holding(informant).values_list("pk", flat=True))
    Release.objects.filter(pk__in=pulled).update(pulled_at=timezone.now(), pulled_by=author.user)
    Holding.objects.filter(release__in=pulled).delete()


def destroy_pulled_files() -> None:
    for release in Release.objects.exclude(pulled_at=None):
        default_storage.delete(release.stored_as)
