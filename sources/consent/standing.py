"""The consent that stands for each informant."""

from collections import defaultdict
from collections.abc import Iterable, Set

from sources.models import ConsentRecord, Informant, Passage, Source
from sources.records.record import Status


def standing_consents(informants: Iterable[Informant]) -> dict[int, ConsentRecord]:
    """By informant's id, the latest that is not a draft. If withdrawn, it allows nothing."""
    consents = ConsentRecord.objects.filter(informant__in=informants).exclude(status=Status.DRAFT)
    return {each.informant_id: each for each in consents.order_by("given_on", "id")}


def all_allow(informants: list[Informant], uses: Set[str]) -> bool:
    standing = standing_consents(informants) if informants else {}
    return all(each.pk in standing and uses <= standing[each.pk].uses for each in informants)


def conditions_of(informants: Iterable[Informant]) -> list[str]:
    """What they ask of readers, without saying who asks it."""
    return _asked(standing_consents(informants).values())


def conditions_on_sources(sources: Iterable[Source]) -> dict[int, list[str]]:
    """By id, for those that have any."""
    present = Source.informants.through.objects.filter(source__in=[s.pk for s in sources if s.mode])
    return conditions_by(present.values_list("source", "informant"))


def conditions_on_passages(passages: Iterable[Passage]) -> dict[int, list[str]]:
    """Those of its own speakers, and of everyone in its source."""
    rows = Passage.objects.filter(pk__in=[each.pk for each in passages])
    links = ("speakers", "source__informants")
    return conditions_by(pair for link in links for pair in rows.values_list("pk", link) if pair[1])


def conditions_by(pairs: Iterable[tuple[int, int]]) -> dict[int, list[str]]:
    """By a record's id, from pairs of that and the id of someone who is in it."""
    people = defaultdict(set)
    for record, informant in pairs:
        people[record].add(informant)
    standing = standing_consents(Informant.objects.filter(pk__in=set().union(*people.values())))
    return {pk: _asked(standing[i] for i in ids if i in standing) for pk, ids in people.items()}


def _asked(consents: Iterable[ConsentRecord]) -> list[str]:
    return sorted({each.conditions for each in consents if each.conditions and each.uses})
