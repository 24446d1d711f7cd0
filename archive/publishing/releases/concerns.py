"""What a release holds that the archive would no longer show.

It is worked out whenever it is asked for, so no change can slip by, and an embargo ends by itself.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.fields.json import KT

from archive.models.releases import Holding, Release
from archive.publishing.releases.holdings import conditions_digest
from sources.fieldwork.consent.standing import Consents
from sources.fieldwork.masking.roster import RosterEntry
from sources.models import (
    Consent,
    ConsentRecord,
    Informant,
    LedgerAction,
    LedgerEntry,
    Passage,
    Revision,
)
from sources.models.consent import WORDS
from sources.records.closure import NO_END
from sources.records.dates import today
from sources.records.documents import Document
from sources.records.record import Record, Status

CAUSES = {
    "erased": "their details have been erased",
    "hidden": "it lists them, and they are now hidden",
    "name": "it has their real name, which is hidden",
    "renamed": "it shows them under another name",
    "words": "it rests on their words, which they no longer allow",
    "conditions": "their conditions have changed",
    "licence": "it declares CC BY 4.0 over their testimony, for which they gave no licence",
    "path": "its list of references shows a path on a curator’s computer",
    "unsearched": "it comes from a dump of another history, and may name someone who is hidden",
    "closed": "it is no longer public",
    "deleted": "has been deleted, so nothing can tell whether it may still be shown",
}


@dataclass(frozen=True)
class Concern:
    holding: Holding
    causes: tuple[str, ...]
    #: It moves on with each change to the record, or to the consents on which that rests.
    stamp: str = ""

    @property
    def record(self) -> Record | None:
        return self.holding.informant or self.holding.passage or self.holding.source

    @property
    def words(self) -> str:
        closure = getattr(self.record, "closure", "") if self.causes == ("closed",) else ""
        return closure or "; ".join(CAUSES[cause] for cause in self.causes)

    @property
    def state(self) -> str:
        return f"{','.join(self.causes)} {self.stamp}"

    @property
    def is_open(self) -> bool:
        """Whether an editor has yet to decide on it."""
        return self.state != self.holding.kept_despite


def concerns_of(releases: Iterable[Release]) -> dict[int, list[Concern]]:
    """The concerns of each release, by its id, in a few queries. A pulled one has none."""
    held = Holding.objects.filter(release__in=[each.pk for each in releases]).order_by("pk")
    found = defaultdict(list)
    for concern in (*_about_informants(held), *_about_the_rest(held)):
        found[concern.holding.release_id].append(concern)
    return found


def flagged(releases: Iterable[Release]) -> set[int]:
    """The ids of the releases that are held back from visitors until an editor decides."""
    return {pk for pk, each in concerns_of(releases).items() if any(c.is_open for c in each)}


def digest_of(concerns: Iterable[Concern]) -> str:
    """A digest of the concerns, by which a form proves which ones the editor saw."""
    states = [(concern.holding.pk, concern.state) for concern in concerns]
    return hashlib.sha256(repr(states).encode()).hexdigest()


def _about_the_rest(held: QuerySet[Holding]) -> Iterator[Concern]:
    closed = Q(passage__closed_until__gt=today()) | Q(source__closed_until__gt=today())
    # A restore withdraws what was closed by a speaker or a consent that the dump lacks.
    closings = LedgerEntry.objects.filter(action=LedgerAction.CLOSING, details__derived=True)
    once_closed = closings.order_by().values_list(KT("details__record"))
    closed |= Q(passage__status=Status.WITHDRAWN, passage__key__in=once_closed)
    closed |= Q(source__status=Status.WITHDRAWN, source__key__in=once_closed)
    deleted = Q(informant=None, passage=None, source=None)
    for holding in held.filter(closed | deleted).select_related("passage__source", "source"):
        if record := holding.passage or holding.source:
            yield Concern(holding, ("closed",), f"{record.version} {record.closed_until}")
        elif holding.is_unsearched:
            yield Concern(holding, ("unsearched",))
        else:
            yield Concern(holding, ("path" if holding.has_local_path else "deleted",))


def _about_informants(held: QuerySet[Holding]) -> Iterator[Concern]:
    holdings = list(held.exclude(informant=None).select_related("informant", "release"))
    if not holdings:
        return
    informants = Informant.objects.filter(pk__in=held.values("informant"))
    public = set(informants.public().values_list("pk", flat=True))
    standing = Consents(informants)
    sources, silenced = _sources_in(held), _silenced(held, standing)
    entries = LedgerEntry.objects.filter(informant__in=informants.values("key"))
    withdrawals = dict(entries.order_by().values_list("informant").annotate(Count("pk")))
    consents = ConsentRecord.objects.filter(informant__in=informants).exclude(status=Status.DRAFT)
    changes = dict(consents.order_by().values_list("informant").annotate(Sum("version")))
    past = Revision.objects.filter(
        kind=Informant.label(),
        key__in=informants.values("key"),
        version__in=held.values("listed_version"),
    )
    listed = {(key, n): was for key, n, was in past.values_list("key", "version", "document")}
    for holding in holdings:
        informant = holding.informant
        assert informant is not None
        was = listed.get((informant.key, holding.listed_version or 0))
        conditions = standing.conditions(informant.pk, sources[holding.release_id])
        is_silenced = (holding.release_id, informant.pk) in silenced
        causes = list(_causes(holding, informant, informant.pk in public, was))
        if not informant.erased:
            causes += ["words"] * is_silenced
            causes += ["conditions"] * (
                holding.conditions_digest not in ("", conditions_digest(conditions))
            )
            causes += ["licence"] * (not holding.release.is_masked and bool(standing.of(informant)))
        if causes:
            count = changes.get(informant.pk, 0) + withdrawals.get(informant.key, 0)
            yield Concern(holding, tuple(causes), f"{informant.version} {count}")


def _sources_in(held: QuerySet[Holding]) -> dict[int, set[int]]:
    """The ids of each release's interviews, by the release's id."""
    found = defaultdict(set)
    for release, source in held.filter(source__mode__gt="").values_list("release", "source"):
        found[release].add(source)
    return found


def _silenced(held: QuerySet[Holding], standing: Consents) -> set[tuple[int, int]]:
    """The ids of each release and informant, where it holds words that they no longer allow."""
    closed = list(held.filter(passage__closed_until=NO_END).values_list("release", "passage"))
    passages = Passage.objects.select_related("source").prefetch_related(
        "speakers", "source__informants"
    )
    by_id = passages.in_bulk({pk for _, pk in closed})
    return {
        (release, each.pk)
        for release, pk in closed
        for each in by_id[pk].speakers.all() or by_id[pk].source.informants.all()
        if WORDS not in standing.uses(each, by_id[pk].source)
    }


def _causes(
    holding: Holding, informant: Informant, is_public: bool, was: Document | None
) -> Iterator[str]:
    is_listed = holding.listed_version is not None
    if informant.erased:
        yield "erased"
        return
    if is_listed and not is_public:
        yield "hidden"
    # Any curator can make a draft, which must not be enough to take a release down.
    if holding.has_name and RosterEntry.of(informant).is_hidden_everywhere:
        yield "name"
    if is_listed and _is_renamed(informant, was):
        yield "renamed"


def _is_renamed(informant: Informant, was: Document | None) -> bool:
    """Whether the release shows them under another name. Giving up a pseudonym does not count."""
    if was is None:
        return True
    if was["consent"] == Consent.NAMED:
        return bool(was["name"] != informant.name)
    return informant.is_secret and bool(was["pseudonym"] != informant.pseudonym)
