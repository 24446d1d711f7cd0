"""The API for terms and their senses."""

from string import ascii_lowercase
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet

from games.models import Game, Parameter, Sense, Spelling, Term
from games.models.term import SenseCitation
from sources.api.base import filters
from sources.api.base.bodies import Snapshot, clean_list, item_error
from sources.api.base.serializers import ModelSerializer, RecordSerializer
from sources.api.base.views import Data
from sources.api.base.writing import RecordViewSet
from sources.records.changes.apply import Change, apply_change
from sources.records.citation import CITATIONS
from sources.records.documents import Document, json_equal
from sources.records.history import Proposal
from sources.records.record import Record, Status, new_key
from sources.records.roles import EDITOR

SENSE_RELATIONS = ("games", "parameters", *CITATIONS)


class SenseSerializer(RecordSerializer[Sense]):
    class Meta:
        model = Sense
        fields = ["term", "position", "definition", "games", "parameters", "citations"]


class SenseFilterSet(filters.CitedFilterSet):
    citation_model = SenseCitation
    game = filters.RecordFilter("games", model=Game)
    parameter = filters.RecordFilter("parameters", model=Parameter)

    class Meta:
        model = Sense
        fields = ["term", "status"]


class SenseViewSet(RecordViewSet[Sense]):
    """The meanings of terms. Each is a record of its own, with its own review and history."""

    queryset = Sense.objects.all()
    serializer_class = SenseSerializer
    relations = SENSE_RELATIONS
    filterset_class = SenseFilterSet
    ordering_fields = {"term": "term__filed_as", "position": "position"}


class SpellingSerializer(ModelSerializer[Spelling]):
    class Meta:
        model = Spelling
        fields = ["form", "passage", "misprint"]


class TermSerializer(RecordSerializer[Term]):
    spellings = SpellingSerializer(many=True)
    senses = SenseSerializer(many=True)

    class Meta:
        model = Term
        fields = [
            *("headword", "language", "regions", "literal_meaning"),
            *("spellings", "files", "senses"),
        ]


class TermFilterSet(filters.CitedFilterSet):
    citation_model = SenseCitation
    citation_subject = "subject__term"
    region = filters.RegionFilter("regions")
    game = filters.RecordFilter(
        model=Game, method="filter_game", help_text="With a sense in this game."
    )
    letter = filters.ChoiceFilter(
        "filed_as", "startswith", choices=ascii_lowercase, help_text="Filed under this letter."
    )

    class Meta:
        model = Term
        fields = ["language", "status"]

    def filter_game(self, queryset: QuerySet[Term], name: str, game: Game) -> QuerySet[Term]:
        senses = Sense.objects.all() if self.include_hidden else Sense.objects.public()
        return queryset.filter(pk__in=senses.filter(games=game).values("term"))


class TermViewSet(RecordViewSet[Term]):
    """Words and set phrases. Their senses are changed in `senses/`."""

    queryset = Term.objects.all()
    serializer_class = TermSerializer
    relations = (
        *("language", "regions", "spellings__passage", "files"),
        *(f"senses__{path}" for path in SENSE_RELATIONS),
    )
    filterset_class = TermFilterSet
    ordering_fields = {"headword": "filed_as"}
    nested_viewset = SenseViewSet

    @transaction.atomic
    def perform_create(self, body: Data, reason: str) -> Record | Proposal:
        """A curator who asks to publish a term with senses gets drafts, and one proposal."""
        senses, status = body.pop("senses", []), body["status"]
        needs_proposal = senses != [] and self.author.role != EDITOR and status != Status.DRAFT
        if needs_proposal:
            body["status"] = Status.DRAFT.value
        term = super().perform_create(body, reason)
        if isinstance(term, Proposal):
            return term
        try:
            for position, sense in enumerate(clean_list(senses), 1):
                self._create_sense(term, position, sense, status, reason)
        except ValidationError as error:
            raise ValidationError({"senses": error.messages}) from None
        if needs_proposal:
            return apply_change(Change.to(term, {"status": status}, reason), self.author)
        return term

    def _create_sense(
        self, term: Record, position: int, body: object, status: str, reason: str
    ) -> None:
        view, own = SenseViewSet(), {"term": term.slug, "status": status}
        try:
            if not isinstance(body, dict):
                raise ValidationError("This must be a JSON object.")
            others = [name for name in own if body.get(name, own[name]) != own[name]]
            # A sense that was read elsewhere still names the term that it came from.
            if others and "url" not in body:
                raise ValidationError(dict.fromkeys(others, "A sense has that of its new term."))
            values = view.get_new_values(
                {"position": position} | body | own | {"status": str(term.status)}
            )
            self.ignored += ("senses",) if others or view.ignored else ()
            apply_change(Change(Sense, new_key(), 0, values, reason), self.author)
        except ValidationError as error:
            raise item_error(position, error) from None

    def get_changes(self, body: Data, snapshot: Snapshot, is_fresh: bool) -> Document:
        """Refuse edited senses, but not those that another person has changed meanwhile."""
        current = snapshot.data["senses"]
        sent = body.get("senses", current)
        if not json_equal(sent, current) and (is_fresh or not _is_unedited(sent, current)):
            raise ValidationError({"senses": "Add, change or delete a sense in senses/."})
        return super().get_changes(body, snapshot, is_fresh)


def _is_unedited(sent: Any, current: list[Data]) -> bool:
    """Return whether each sense that is still at the version sent has the definition sent."""
    definitions = {(sense["slug"], sense["version"]): sense["definition"] for sense in current}
    try:
        return all(
            definitions.get((sense["slug"], sense["version"]), sense["definition"])
            == sense["definition"]
            for sense in sent
        )
    except (KeyError, TypeError):
        return False
