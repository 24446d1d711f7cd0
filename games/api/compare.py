"""The API for comparing variants."""

from django.core.exceptions import BadRequest
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Basis
from games.research.comparison import (
    MAX_VARIANTS,
    MIN_VARIANTS,
    Cell,
    Finding,
    compare,
    get_variants,
    grounds,
)
from games.research.views.compare import spreadsheet
from sources.api.base.parameters import SLUG_SCHEMA, ListParameter
from sources.api.base.renderers import csv_response
from sources.api.base.serializers import CitationSerializer, JSONValueField, StringsField
from sources.api.base.views import BaseViewSet, Data
from sources.records.record import Review

VARIANTS = {
    "type": "array",
    "items": SLUG_SCHEMA,
    "minItems": MIN_VARIANTS,
    "maxItems": MAX_VARIANTS,
}


class SourceAnswerSerializer(serializers.Serializer[object]):
    value = JSONValueField()
    statement = serializers.CharField()
    basis = serializers.ChoiceField(Basis.values)
    review = serializers.ChoiceField(Review.values)
    citations = CitationSerializer(many=True)


class CellSerializer(serializers.Serializer[object]):
    variant = serializers.CharField()
    silent = serializers.BooleanField()
    rivals = serializers.IntegerField()
    claim = serializers.CharField(allow_null=True, help_text="The adopted one.")
    testimony = serializers.CharField(allow_null=True, help_text="The source's, adopted or not.")
    value = JSONValueField()
    statement = serializers.CharField(allow_null=True)
    basis = serializers.ChoiceField(Basis.values, allow_null=True)
    review = serializers.ChoiceField(Review.values, allow_null=True)
    citations = CitationSerializer(many=True, help_text="For a guess, only those against it.")
    source_answer = SourceAnswerSerializer(allow_null=True, help_text="What `testimony` says.")
    convention = serializers.CharField(allow_null=True, help_text="If it gives the `value`.")


class ComparedRuleSerializer(serializers.Serializer[object]):
    parameter = serializers.CharField(source="parameter.slug")
    question = serializers.CharField(source="parameter.question")
    finding = serializers.ChoiceField([each.word for each in Finding])
    cells = CellSerializer(many=True)
    row = serializers.CharField(allow_blank=True, help_text="Empty unless it is a row of a table.")


@extend_schema_serializer(many=False)
class ComparisonSerializer(serializers.Serializer[object]):
    variants = StringsField()
    reconstructions = StringsField()
    rows = ComparedRuleSerializer(many=True)


class ComparisonViewSet(BaseViewSet):
    """Variants side by side, differences first. A source that is silent is never said to differ."""

    serializer_class = ComparisonSerializer
    pagination_class = None
    query_parameters = {"variant": ListParameter()}

    @extend_schema(
        parameters=[
            OpenApiParameter("variant", VARIANTS, required=True, description="Once for each.")
        ]
    )
    def list(self, request: Request) -> Response:
        variants = get_variants(self.query["variant"])
        if len(variants) < MIN_VARIANTS:
            raise BadRequest(
                f"Name {MIN_VARIANTS} to {MAX_VARIANTS} variants: compare/?variant=A&variant=B."
            )
        rows = compare(variants)
        if self.requested_format == "csv":
            return csv_response("comparison", spreadsheet(variants, rows))
        comparison = {
            "variants": [variant.slug for variant in variants],
            "reconstructions": [variant.slug for variant in variants if variant.reconstruction],
            "rows": [
                {
                    "parameter": row.parameter,
                    "finding": row.finding.word,
                    "cells": [_cell(cell) for cell in row.cells],
                    "row": row.named_row,
                }
                for row in rows
            ],
        }
        return Response(ComparisonSerializer(comparison).data)


def _cell(cell: Cell) -> Data:
    claim, convention = cell.claim, cell.conventional and cell.conventional.convention
    reviewed = claim or convention
    return {
        "variant": cell.variant.slug,
        "silent": cell.silent,
        "rivals": cell.rivals,
        "claim": claim and claim.slug,
        "testimony": cell.testimony and cell.testimony.slug,
        **{name: getattr(cell.played, name, None) for name in ("value", "statement", "basis")},
        "review": reviewed and reviewed.review,
        "citations": grounds(claim) if claim else [],
        "source_answer": cell.testimony,
        "convention": convention and convention.slug,
    }
