"""`compare/` in the API."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Basis
from games.research.comparison import FEWEST, MOST, Cell, Finding, compare, grounds, variants_named
from games.research.views.compare import spreadsheet
from sources.api.base.downloads import csv_reply
from sources.api.base.parameters import Filter
from sources.api.base.schemas import A_SLUG, list_of
from sources.api.base.serializers import CitationSerializer
from sources.api.base.views import Endpoint
from sources.records.record import Review


class SourceAnswerSerializer(serializers.Serializer[Any]):
    value = serializers.JSONField(allow_null=True)
    statement = serializers.CharField()
    basis = serializers.ChoiceField(Basis.values)
    review = serializers.ChoiceField(Review.values)
    citations = CitationSerializer(many=True)


class CellSerializer(serializers.Serializer[Any]):
    variant = serializers.CharField()
    silent = serializers.BooleanField()
    rivals = serializers.IntegerField()
    claim = serializers.CharField(allow_null=True, help_text="The adopted one.")
    testimony = serializers.CharField(allow_null=True, help_text="The source's, adopted or not.")
    value = serializers.JSONField(allow_null=True)
    statement = serializers.CharField(allow_null=True)
    basis = serializers.ChoiceField(Basis.values, allow_null=True)
    review = serializers.ChoiceField(Review.values, allow_null=True)
    citations = CitationSerializer(many=True, help_text="For a guess, only those against it.")
    source_answer = SourceAnswerSerializer(allow_null=True, help_text="What `testimony` says.")


class ComparedRuleSerializer(serializers.Serializer[Any]):
    parameter = serializers.CharField(source="parameter.slug")
    question = serializers.CharField(source="parameter.question")
    finding = serializers.ChoiceField([each.word for each in Finding])
    cells = CellSerializer(many=True)


class ComparisonSerializer(serializers.Serializer[Any]):
    variants = serializers.ListField(child=serializers.CharField())
    reconstructions = serializers.ListField(child=serializers.CharField())
    rows = ComparedRuleSerializer(many=True)


class Comparisons(Endpoint):
    """Variants side by side, differences first. A source that is silent is never said to differ."""

    serializer_class = ComparisonSerializer
    pagination_class = None
    asks = (
        Filter(
            "variant",
            "Once for each.",
            list_of(A_SLUG) | {"minItems": FEWEST, "maxItems": MOST},
            required=True,
        ),
    )

    def list(self, request: Request) -> HttpResponse:
        variants = variants_named(request.query_params.getlist("variant"))
        if len(variants) < FEWEST:
            raise BadRequest(f"Name {FEWEST} to {MOST} variants: compare/?variant=A&variant=B.")
        rows = compare(variants)
        if self.format == "csv":
            return csv_reply("comparison", spreadsheet(variants, rows))
        comparison = {
            "variants": [variant.slug for variant in variants],
            "reconstructions": [variant.slug for variant in variants if variant.reconstruction],
            "rows": [
                {
                    "parameter": row.parameter,
                    "finding": row.finding.word,
                    "cells": [_cell(cell) for cell in row.cells],
                }
                for row in rows
            ],
        }
        return Response(ComparisonSerializer(comparison).data)


def _cell(cell: Cell) -> dict[str, Any]:
    claim = cell.claim
    return {
        "variant": cell.variant.slug,
        "silent": cell.silent,
        "rivals": cell.rivals,
        "claim": claim and claim.slug,
        "testimony": cell.testimony and cell.testimony.slug,
        **{
            name: claim and getattr(claim, name)
            for name in ("value", "statement", "basis", "review")
        },
        "citations": grounds(claim) if claim else [],
        "source_answer": cell.testimony,
    }
