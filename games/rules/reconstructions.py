"""Keeping each variant's `reconstruction` flag in step with its claims.

The flag is stored so that a variant can be labelled wherever it is named, with no extra query.
"""

from collections.abc import Iterable

from games.engine.registry import ENGINES
from games.models import EVIDENCE, Claim, Variant
from sources.records.record import Status


def flag_reconstructions(variants: Iterable[Variant]) -> None:
    """Flag the variants that adopt a borrowed or editorial claim for a core parameter."""
    for variant in variants:
        engine = ENGINES.get(variant.engine)
        core = [each.name for each in engine.questions.values() if each.core] if engine else []
        guesses = variant.claims.filter(
            adopted=True, status=Status.PUBLISHED, parameter__slug__in=core
        ).exclude(basis__in=EVIDENCE)
        Variant.objects.filter(pk=variant.pk).update(reconstruction=guesses.exists())


def claim_changed(record: Claim, created: bool, **kwargs: object) -> None:
    if created and record.is_evidence:
        # It cannot set the flag, and a guess that it displaces sends a signal of its own.
        return
    engine = ENGINES.get(record.variant.engine)
    declared = engine and engine.question(record.parameter.slug)
    if declared and declared.core:
        flag_reconstructions([record.variant])


def variant_changed(record: Variant, deleted: bool, **kwargs: object) -> None:
    if not deleted:
        flag_reconstructions([record])
