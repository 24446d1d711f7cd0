"""A check, run on today's public claims."""

from django.urls import reverse

from games.engine.core.errors import EngineError
from games.lab.checks.finding import Check, Finding, Subject
from games.lab.checks.registry import offered
from games.models import Claim, Variant
from games.play.visits.sharing import packed
from sources.records.record import Review


class Report:
    """The result of running a check: a `finding`, or else a `refusal` that says why not."""

    def __init__(self, check: Check, variant: Variant) -> None:
        self.check, self.variant = check, variant
        self.subject = Subject(variant)
        self.finding: Finding | None = None
        self.refusal = ""
        try:
            self.finding = check.find(self.subject)
        except EngineError as error:
            self.refusal = error.detail

    def get_absolute_url(self) -> str:
        return reverse("lab-check", args=[self.check.name])

    @property
    def grounds(self) -> list[Claim]:
        names = self.finding.grounds if self.finding else ()
        return [self.subject.adopted[name] for name in names if name in self.subject.adopted]

    @property
    def game_address(self) -> str:
        if not (self.finding and self.finding.game):
            return ""
        query = {"game": packed(self.finding.game.as_json()), "seat": "all"}
        return reverse("variants-play", args=[self.variant.slug], query=query)

    def as_json(self) -> dict[str, object]:
        found = self.finding
        return {
            "slug": self.check.name,
            "question": self.check.question,
            "variant": self.variant.slug,
            "review": Review.MODEL_LABELLED.value,
            "answer": found.answer if found else None,
            "refusal": self.refusal or None,
            "reasoning": found.reasoning if found else [],
            "figures": found.figures if found else {},
            "headings": list(found.headings) if found else [],
            "rows": [
                {"claims": [claim.slug for claim in row.reading], "cells": list(row.cells)}
                for row in (found.rows if found else ())
            ],
            "claims": [claim.slug for claim in self.grounds],
            "game": found.game.as_json() if found and found.game else None,
        }


def reports(name: str = "") -> list[Report]:
    """Run every check that this archive offers, or only the one with this name."""
    paths = ("claims__parameter__choices", "claims__citations")
    return [Report(*each) for each in offered(*paths) if name in ("", each[0].name)]
