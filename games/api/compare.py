"""`compare/` in the API."""

from typing import Any

from django.core.exceptions import BadRequest
from rest_framework import viewsets
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from games.research.comparison import FEWEST, MOST, Cell, compare, variants_named
from sources.records.api import CitationSerializer


class Comparisons(viewsets.ViewSet):
    def list(self, request: Request) -> Response:
        if unknown := set(request.query_params) - {"variant", "format"}:
            raise ParseError(f"There is no filter “{min(unknown)}”. The only one is variant.")
        try:
            variants = variants_named(request.query_params.getlist("variant"))
        except BadRequest as refusal:
            raise ParseError(str(refusal)) from None
        if len(variants) < FEWEST:
            raise ParseError(f"Name {FEWEST} to {MOST} variants: compare/?variant=A&variant=B.")
        rows = [
            {
                "parameter": row.parameter.slug,
                "question": row.parameter.question,
                "finding": row.finding.word,
                "cells": [_cell(cell) for cell in row.cells],
            }
            for row in compare(variants)
        ]
        reconstructions = [variant.slug for variant in variants if variant.reconstruction]
        slugs = [variant.slug for variant in variants]
        return Response({"variants": slugs, "reconstructions": reconstructions, "rows": rows})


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
        "citations": CitationSerializer(claim.citations.all() if claim else [], many=True).data,
    }
