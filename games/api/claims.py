"""The API for claims."""

from typing import Any

from django.db.models import F, Q, QuerySet
from django.db.models.lookups import In
from rest_framework import serializers
from rest_framework.response import Response

from games.api.claim_values import (
    CLAIM_VALUES,
    WitnessData,
    serialize_claim_values,
    serialize_witnesses,
)
from games.models import EVIDENCE, Claim, ClaimCitation, Game
from games.reading.claim_list import AllPublicClaims
from games.research.questions import KINDS, open_questions
from sources.api.base import filters
from sources.api.base.serializers import RecordSerializer
from sources.api.base.views import Data
from sources.api.base.writing import RecordViewSet
from sources.reading.evidence import Evidence
from sources.records.citation import CITATIONS
from sources.records.queries.expressions import among
from sources.records.queries.scope import ScopedQuerySet, public_queryset


class ClaimSerializer(RecordSerializer[Claim]):
    executable = serializers.BooleanField(source="is_executable")
    witnesses = serializers.SerializerMethodField()
    row = serializers.CharField(
        source="named_row", allow_blank=True, help_text="Its name, if it gives a row of a table."
    )
    last_fields = ("row", "stands_in_for")

    class Meta:
        model = Claim
        fields = [
            *("variant", "parameter", "value", "statement", "basis", "adopted", "executable"),
            *("rationale", "emends", "borrowed_from", "citations", "witnesses"),
        ]

    def get_witnesses(self, claim: Claim) -> list[WitnessData]:
        citations = claim.citations.all() if claim.is_evidence else []
        found = self.context["evidence"].witnesses(citations, is_reasoned=claim.is_reasoned)
        return serialize_witnesses(found)


class ClaimFilterSet(filters.CitedFilterSet):
    citation_model = ClaimCitation
    game = filters.RecordFilter("variant__game", model=Game)
    evidence = filters.BooleanFilter(
        method="filter_evidence", help_text="Attested, inferred or emended, and so no guess."
    )
    disputed = filters.BooleanFilter(
        method="filter_disputed", help_text=f"On a disputed question. {KINDS['disputed'].meaning}"
    )
    open_question = filters.ChoiceFilter(
        method="filter_open_question",
        choices=list(KINDS),
        help_text="On a question that the page of open questions lists under this kind.",
    )
    guesses = filters.GuessesFilter()

    class Meta:
        model = Claim
        fields = ["variant", "parameter", "row", "basis", "adopted", "status"]

    def filter_evidence(self, claims: QuerySet[Claim], name: str, value: bool) -> QuerySet[Claim]:
        return (claims.filter if value else claims.exclude)(basis__in=EVIDENCE)

    def filter_disputed(self, claims: QuerySet[Claim], name: str, value: bool) -> QuerySet[Claim]:
        return (claims.filter if value else claims.exclude)(_on_open_question(claims, "disputed"))

    def filter_open_question(
        self, claims: QuerySet[Claim], name: str, kind: str
    ) -> QuerySet[Claim]:
        return claims.filter(_on_open_question(claims, kind))


def _on_open_question(claims: QuerySet[Claim], kind: str) -> Q:
    """Pack each variant and parameter into one number, since the ORM cannot test for a pair.

    The rows of tables, which have names, are picked out here.
    """
    number = F("variant_id") * 2**31 + F("parameter_id")
    found = open_questions(KINDS[kind], variant__in=claims.order_by().values("variant"))
    questions = set(found.order_by())
    tables = among(v * 2**31 + p for v, p, row in questions if row)
    rows = Claim.objects.filter(
        In(number, tables), parameter__in={p for _, p, row in questions if row}
    )
    listed = rows.order_by().values_list("pk", "variant", "parameter", "row")
    return Q(In(number, among(v * 2**31 + p for v, p, row in questions if not row))) | Q(
        pk__in=among(row[0] for row in listed if row[1:] in questions)
    )


class ClaimViewSet(RecordViewSet[Claim]):
    """Each variant's answers to the parameters. Rivals stand side by side; one may be adopted.

    A table has a claim for each of its rows.
    """

    queryset = Claim.objects.all()
    serializer_class = ClaimSerializer
    relations = ("emends", "borrowed_from", "stands_in_for", *CITATIONS)
    filterset_class = ClaimFilterSet
    ordering_fields = {"variant": "variant__slug", "parameter": "parameter__slug", "basis": "basis"}

    def get_batch_context(self, objects: list[Claim]) -> dict[str, object]:
        return {"evidence": Evidence.of(objects)}

    @property
    def is_public_list(self) -> bool:
        return self.action == "list" and not self.include_hidden

    def get_queryset(self) -> ScopedQuerySet[Claim]:
        return public_queryset(Claim) if self.is_public_list else super().get_queryset()

    def get_list_response(self, objects: QuerySet[Claim]) -> Response:
        if not self.is_public_list:
            return super().get_list_response(objects)
        # The whole list is paged by the variants' stored totals, which spares sorting it all.
        is_whole = self.request.query_params.keys() <= {"page", "page_size", "format"}
        rows = objects.values(*CLAIM_VALUES)
        return super().get_list_response(AllPublicClaims(rows) if is_whole else rows)

    def serialize(self, objects: list[Any]) -> list[Data]:
        if self.is_public_list:
            return serialize_claim_values(objects, self.request)
        return super().serialize(objects)
