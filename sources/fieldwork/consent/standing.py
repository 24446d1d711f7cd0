"""What each informant allows at present, occasion by occasion."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from django.db.models import Q, QuerySet

from sources.models import ConsentRecord, Informant, LedgerEntry, Passage, Source
from sources.records.record import Status


class Consents:
    """The consents that stand for some informants. An occasion is an interview, or `None`."""

    def __init__(self, informants: Iterable[Informant]) -> None:
        people = informants if isinstance(informants, QuerySet) else list(informants)
        rows = ConsentRecord.objects.filter(informant__in=people).exclude(status=Status.DRAFT)
        consents = list(rows.select_related("informant", "source"))
        entries = defaultdict(list)
        for entry in LedgerEntry.objects.filter(informant__in=rows.values("informant__key")):
            entries[entry.informant].append(entry)
        self._standing: dict[int, dict[int | None, ConsentRecord]] = defaultdict(dict)
        for consent in consents:
            consent.withdrawn = consent.withdrawn_by(entries[consent.informant.key])
            self._standing[consent.informant_id][consent.source_id] = consent

    def of(self, informant: Informant) -> list[ConsentRecord]:
        """The informant's current consents, one for each occasion."""
        return list(self._standing[informant.pk].values())

    def at(self, informant: Informant, source: Source | None) -> ConsentRecord | None:
        """The consent that covers a source. Outside fieldwork, it is the one with no interview."""
        standing = self._standing[informant.pk]
        if source and (source.mode or source.pk in standing):
            return standing.get(source.pk)
        return standing.get(None)

    def uses(self, informant: Informant, source: Source | None) -> set[str]:
        consent = self.at(informant, source)
        return consent.uses if consent else set()

    def all_allow(self, people: Iterable[Informant], source: Source | None, uses: Set[str]) -> bool:
        return all(uses <= self.uses(each, source) for each in people)

    def conditions(self, informant: int, sources: Iterable[int | None] | None = None) -> set[str]:
        """The conditions set for these occasions (by default, all), and for no occasion."""
        standing = self._standing[informant]
        occasions = standing.keys() if sources is None else standing.keys() & {None, *sources}
        return {standing[each].conditions for each in occasions if standing[each].uses} - {""}


def occasions_of(informant: Informant) -> QuerySet[Source]:
    """The interviews that they took part in, are heard in, or have given a consent for."""
    return Source.objects.exclude(mode="").filter(
        Q(pk__in=informant.interviews.all())
        | Q(pk__in=informant.passages.values("source"))
        | Q(pk__in=informant.files.values("source"))
        | Q(pk__in=informant.consents.values("source"))
    )


def conditions_of(informant: Informant) -> list[str]:
    return sorted(Consents([informant]).conditions(informant.pk))


def conditions_on_informants(informants: Sequence[Informant]) -> dict[int, list[str]]:
    consents = Consents(informants)
    return {each.pk: sorted(consents.conditions(each.pk)) for each in informants}


def conditions_on_sources(sources: Iterable[Source]) -> dict[int, list[str]]:
    """The conditions of each source's informants, by the source's id."""
    present = Source.informants.through.objects.filter(source__in=[s.pk for s in sources if s.mode])
    return conditions_by(present.values_list("source", "source", "informant"))


def conditions_on_passages(passages: Iterable[Passage]) -> dict[int, list[str]]:
    """The conditions of each passage's speakers and its source's informants, by its id."""
    rows = Passage.objects.filter(pk__in=[each.pk for each in passages])
    links = ("speakers", "source__informants")
    return conditions_by(row for link in links for row in rows.values_list("pk", "source", link))


def conditions_by(rows: Iterable[tuple[int, int | None, int | None]]) -> dict[int, list[str]]:
    """What readers are asked, without who asks it, by a record's id.

    Each row has the ids of a record, of its source, and of someone who is in it.
    """
    present = [(record, source, informant) for record, source, informant in rows if informant]
    if not present:
        return {}
    consents = Consents(Informant.objects.filter(pk__in={informant for _, _, informant in present}))
    asked: dict[int, set[str]] = defaultdict(set)
    for record, source, informant in present:
        asked[record] |= consents.conditions(informant, [source])
    return {record: sorted(conditions) for record, conditions in asked.items()}
