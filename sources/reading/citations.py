"""A record of the archive as something to be cited: an entry in a work of reference."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from sources.bibliography.csl import Item, day_of, name_of
from sources.bibliography.downloads import DOWNLOADS
from sources.reading.past.versions import MOMENT, Past, last_change_within, last_public_change
from sources.records.record import Record


class Entry:
    """A record's bibliographic entry. `url` pins its version, and the evidence that it shows."""

    def __init__(self, record: Record, request: HttpRequest, past: Past | None = None) -> None:
        moment = past.moment if past else None
        within = last_change_within(record, moment)
        if not moment and (record.holds or hasattr(record, "citations")):
            moment = last_public_change()
        query: dict[str, int | str] = {"version": record.version}
        if moment:
            query["as_of"] = moment.strftime(MOMENT)
        page = past.path if past else record.get_absolute_url()
        self.record = record
        self.title = f"{record} ({record.caution})" if record.caution else str(record)
        self.archive: str = settings.ARCHIVE_TITLE
        self.editors = archive_editors()
        self.changed = max(record.changed_at, within or record.changed_at)
        self.path = f"{page}?{urlencode(query)}"
        self.url = request.build_absolute_uri(self.path)

    @property
    def editors_names(self) -> list[str]:
        return [n.get("literal") or f"{n['given']} {n['family']}" for n in self.editors]

    def item(self) -> Item:
        record = self.record
        return {
            "id": f"{record.collection}-{record.slug}",
            "type": "entry-encyclopedia",
            "title": self.title,
            "container-title": self.archive,
            **({"editor": self.editors} if self.editors else {}),
            "version": str(record.version),
            "issued": day_of(self.changed),
            "accessed": day_of(timezone.now()),
            "URL": self.url,
            "note": f"This record is {record.get_review_display()}.",
        }


def download(items: list[Item], name: str, ending: str) -> HttpResponse:
    form = DOWNLOADS[ending]
    disposition = {"Content-Disposition": f'attachment; filename="{name}.{ending}"'}
    return HttpResponse(form.write(items), f"{form.media_type}; charset=utf-8", headers=disposition)


def archive_editors() -> list[dict[str, str]]:
    return [_parse_name(name) for name in settings.ARCHIVE_EDITORS]


def _parse_name(name: str) -> dict[str, str]:
    """Parse `Family, Given`, or an organisation's whole name."""
    family, _, given = name.partition(",")
    return name_of(family.strip(), given.strip())
