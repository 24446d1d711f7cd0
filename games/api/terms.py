"""The collections of terms and of their senses."""

from string import ascii_lowercase
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from games.models import Game, Parameter, Sense, Spelling, Term
from games.models.term import SenseCitation
from sources.api.base.bodies import Seen, listed
from sources.api.base.parameters import Asked, Filter
from sources.api.base.schemas import A_SLUG, word_of
from sources.api.base.serializers import CitationSerializer, PartSerializer, RecordSerializer
from sources.api.base.writing import WritableCollection
from sources.api.filters import in_region, on_link, resting_on
from sources.records.changes.apply import Change, apply_change
from sources.records.citation import CITATIONS
from sources.records.documents import Document, messages_of, same
from sources.records.history import Proposal
from sources.records.record import Record, Status, new_key
from sources.records.roles import EDITOR

SENSE_LINKS = ("games", "parameters", *CITATIONS)


class SenseSerializer(RecordSerializer):
    citations = CitationSerializer(many=True)

    class Meta:
        model = Sense
        fields = ["term", "position", "definition", "games", "parameters", "citations"]


class Senses(WritableCollection):
    """The meanings of terms. Each is a record of its own, with its own review and history."""

    model = Sense
    serializer_class = SenseSerializer
    links = SENSE_LINKS
    filters = (
        "term",
        on_link("game", "games", Game),
        on_link("parameter", "parameters", Parameter),
        *resting_on(SenseCitation),
    )
    orders = {"term": "term__filed_as", "position": "position"}


class SpellingSerializer(PartSerializer):
    class Meta:
        model = Spelling
        fields = ["form", "passage", "misprint"]


class TermSerializer(RecordSerializer):
    spellings = SpellingSerializer(many=True)
    senses = SenseSerializer(many=True)

    class Meta:
        model = Term
        fields = [
            *("headword", "language", "regions", "literal_meaning"),
            *("spellings", "files", "senses"),
        ]


def _by_game(terms: Any, asked: Asked) -> Any:
    senses = Sense.objects.all() if asked.sees_all else Sense.objects.public()
    return terms.filter(pk__in=senses.filter(games=asked.record(Game)).values("term"))


def _by_letter(terms: Any, asked: Asked) -> Any:
    return terms.filter(filed_as__startswith=asked.word(tuple(ascii_lowercase)))


class Terms(WritableCollection):
    """Words and set phrases. Their senses are changed in `senses/`."""

    model = Term
    serializer_class = TermSerializer
    links = (
        *("language", "regions", "spellings__passage", "files"),
        *(f"senses__{link}" for link in SENSE_LINKS),
    )
    filters = (
        "language",
        in_region("regions"),
        Filter("game", "With a sense in this game.", A_SLUG, _by_game),
        Filter("letter", "Filed under this letter.", word_of(ascii_lowercase), _by_letter),
        *resting_on(SenseCitation, "subject__term"),
    )
    orders = {"headword": "filed_as"}
    held = Senses

    @transaction.atomic
    def add(self, body: dict[str, Any], reason: str) -> Record | Proposal:
        """A curator who asks to publish gets drafts, and one proposal for them all."""
        senses, author = body.pop("senses", []), self.author()
        waits = senses != [] and author.role != EDITOR and body["status"] != Status.DRAFT
        term = super().add(body | {"status": Status.DRAFT.value} if waits else body, reason)
        if isinstance(term, Proposal):
            return term
        try:
            for position, sense in enumerate(listed(senses), 1):
                self._add_sense(term, position, sense, reason)
        except ValidationError as error:
            raise ValidationError({"senses": error.messages}) from None
        if waits:
            return apply_change(Change.to(term, {"status": body["status"]}, reason), author)
        return term

    def _add_sense(self, term: Record, position: int, sense: Any, reason: str) -> None:
        fixed = {"term": term.slug, "status": str(term.status), "position": position}
        try:
            values = Senses.form().values(sense | fixed if isinstance(sense, dict) else sense)
            apply_change(Change(Sense, new_key(), 0, values, reason), self.author())
        except ValidationError as error:
            raise ValidationError([f"item {position}, {m}" for m in messages_of(error)]) from None

    def changes(self, body: dict[str, Any], seen: Seen, is_fresh: bool) -> Document:
        """Senses that were read before someone else changed them are no edit of the sender's."""
        shown = seen.shown["senses"]
        given = body.get("senses", shown)
        if not same(given, shown) and (is_fresh or not _as_once_read(given, shown)):
            raise ValidationError({"senses": "Add, change or delete a sense in senses/."})
        return super().changes(body, seen, is_fresh)


def _as_once_read(given: Any, shown: list[Any]) -> bool:
    definitions = {(sense["slug"], sense["version"]): sense["definition"] for sense in shown}
    try:
        return all(
            definitions.get((sense["slug"], sense["version"]), sense["definition"])
            == sense["definition"]
            for sense in given
        )
    except (KeyError, TypeError):
        return False
