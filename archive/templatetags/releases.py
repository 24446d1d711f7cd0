"""Telling the desk of releases that wait for an editor."""

from django import template
from django.db.models import Q

from archive.models.releases import Release
from archive.publishing.releases.concerns import concerns_of
from archive.publishing.releases.erasure import releases_holding
from sources.models import Informant, Passage
from sources.records.record import Record

register = template.Library()
register.simple_tag(releases_holding)


@register.simple_tag
def flagged_releases(informant: Informant | None = None) -> list[Release]:
    """Return the flagged releases: with an informant, only those flagged on their account."""
    releases = list(Release.objects.filter(pulled_at=None))
    concerns = concerns_of(releases)
    theirs = _records_of(informant) if informant and concerns else None
    return [
        release
        for release in releases
        if any(c.is_open and (theirs is None or c.record in theirs) for c in concerns[release.pk])
    ]


def _records_of(informant: Informant) -> set[Record]:
    whose = Q(speakers=informant) | Q(speakers=None, source__informants=informant)
    return {informant, *informant.interviews.all(), *Passage.objects.filter(whose)}
