"""Keeping each variant's `reconstruction` flag true to its claims.

The flag is stored so that a variant can be labelled wherever it is named, at no cost in queries.
"""

from typing import Any

from games.engine.registry import ENGINES
from games.models import EVIDENCE, Claim, Variant
from sources.records.record import Status


def flag_reconstructions(variants: Any) -> None:
    """A reconstruction has a borrowed or editorial claim adopted for a core parameter."""
    for variant in variants:
        engine = ENGINES.get(variant.engine)
        core = [each.name for each in engine.parameters if each.core] if engine else []
        guesses = variant.claims.filter(
            adopted=True, status=Status.PUBLISHED, parameter__slug__in=core
        ).exclude(basis__in=EVIDENCE)
        Variant.objects.filter(pk=variant.pk).update(reconstruction=guesses.exists())


def claim_changed(record: Claim, created: bool, **signal: Any) -> None:
    if created and record.is_evidence:
        # It is no guess, and a guess that it displaces has a change of its own.
        return
    engine = ENGINES.get(record.variant.engine)
    declared = engine and engine.declared(record.parameter.slug)
    if declared and declared.core:
        flag_reconstructions([record.variant])


def variant_changed(record: Variant, deleted: bool, **signal: Any) -> None:
    if not deleted:
        flag_reconstructions([record])
