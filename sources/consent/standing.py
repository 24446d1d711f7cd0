"""The consent that stands for each informant."""

from collections.abc import Iterable

from sources.models import ConsentRecord, Informant
from sources.records.record import Status


def standing_consents(informants: Iterable[Informant]) -> dict[int, ConsentRecord]:
    """By informant's id, the latest that is not a draft. If withdrawn, it allows nothing."""
    consents = ConsentRecord.objects.filter(informant__in=informants).exclude(status=Status.DRAFT)
    return {each.informant_id: each for each in consents.order_by("given_on", "id")}


def conditions_of(informants: Iterable[Informant]) -> list[str]:
    """What they ask of readers, without saying who asks it."""
    standing = standing_consents(informants).values()
    return sorted({each.conditions for each in standing if each.conditions and each.uses})
