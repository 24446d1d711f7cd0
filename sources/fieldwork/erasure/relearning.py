"""Replaying the entries that `masking/places.py` makes: an older archive learns a hidden name."""

from dataclasses import dataclass, replace

from django.dispatch import Signal

from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.reapplying import withdraw_again
from sources.fieldwork.masking import public_text
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.names import NameIndex, as_read, find_names, word_spans
from sources.fieldwork.masking.places import Place, Row, document_in, texts_of
from sources.fieldwork.masking.roster import Roster, RosterEntry
from sources.models import Consent, Informant, LedgerEntry
from sources.models.informant import InformantKind
from sources.records.changes.apply import Change, apply_change
from sources.records.record import Status
from sources.records.roles import Author

#: Sent with an informant's `record`, once their name is masked in more records than link to them.
masked_in_more = Signal()
_PLACEHOLDER = {
    "name": "Someone hidden after the restored dump was made",
    "kind": InformantKind.ANONYMOUS.value,
    "description": "The ledger says where the dump names them, and their other names were read "
    "from there. Enter their details and consents here, and do not add them again.",
}


@dataclass(frozen=True)
class Sighting:
    """A place that this database has, with the span of its characters."""

    row: Row
    text: str
    start: int
    end: int

    @property
    def name(self) -> str:
        return " ".join(as_read(self.text[self.start : self.end]).replace(";", " ").split())

    def is_masked_for(self, person: RosterEntry) -> bool:
        """Whether it is masked once they are hidden, which a later entry may bring about."""
        roster = Roster((replace(person, consent=Consent.WITHHELD),))
        mask = Mask(self.row.model, self.row.key, document_in(self.row), roster=roster)
        return any(
            each.start <= self.start and self.end <= each.end
            for each in mask.occurrences(self.text)
        )


def replay_naming(entry: LedgerEntry, author: Author) -> bool:
    """Mask the entry's places, or withdraw the records. Returns whether anything had to change."""
    if Informant.objects.filter(key=entry.details["informant"], erased=True).exists():
        return False
    sightings, changed = [], False
    for place in (Place(*each) for each in entry.details["places"]):
        if row := place.row():
            text = texts_of(row).get(place.text, "")
            if len(spans := word_spans(text)) == place.length:
                sightings.append(
                    Sighting(row, text, spans[place.start][0], spans[place.end - 1][1])
                )
            elif record := row.model.objects.filter(key=row.key).first():
                changed |= withdraw_again(record, author)
    if sightings:
        informant = informant_or_placeholder(entry.details["informant"], author)
        changed |= _learn(informant, sightings, entry.details["everywhere"], author)
    return changed


def informant_or_placeholder(key: str, author: Author) -> Informant:
    """A placeholder is withheld. It has their key, so that later entries apply to it."""
    if not Informant.objects.filter(key=key).exists():
        apply_change(Change(Informant, key, 0, _PLACEHOLDER, ledger.REPLAYED), author)
    return Informant.objects.get(key=key)


def _learn(informant: Informant, found: list[Sighting], everywhere: bool, author: Author) -> bool:
    person = known = RosterEntry.of(informant)
    if everywhere and person.status == Status.DRAFT and not person.ever_published:
        # A draft's name is not masked everywhere. Neither status shows them to visitors.
        status = Status.PUBLISHED if person.consent == Consent.WITHHELD else Status.WITHDRAWN
        person = replace(person, status=status.value)
    for name in sorted({each.name for each in found}, key=_fullest_first):
        if not _is_theirs(name, person):
            person = replace(person, other_names=f"{person.other_names}\n{name}".strip())
    unlinked = {
        f"{each.row.kind} {each.row.key}" for each in found if not each.is_masked_for(person)
    }
    masked_in = "\n".join(sorted({*person.masked_in.splitlines(), *unlinked}))
    if replace(person, masked_in=masked_in) == known:
        return False
    Informant.objects.filter(pk=informant.pk).update(masked_in=masked_in)
    values = {"other_names": person.other_names, "status": person.status}
    apply_change(Change.to(informant, values, ledger.REPLAYED), author)
    informant.refresh_from_db()
    public_text.refresh_around(informant)
    masked_in_more.send(Informant, record=informant, deleted=False, changed={"other_names"})
    return True


def _fullest_first(name: str) -> tuple[int, int, str]:
    """So that a whole name is learnt before its parts, and before its form in a slug."""
    return -len(name.split()), -len(name), name


def _is_theirs(name: str, person: RosterEntry) -> bool:
    names = NameIndex((each, person.pk) for each in person.near_spellings)
    return [(each.start, each.end) for each in find_names(name, names)] == [(0, len(name))]
