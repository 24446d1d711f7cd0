"""Keeping each variant's `reconstruction` flag in step with its claims, convention and pack.

The flag is stored so that a variant can be labelled wherever it is named, with no extra query.
"""

from collections.abc import Collection, Iterable, Iterator, Set
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice

from django.db.models import Q

from games.engine.registry import ENGINES
from games.models import Claim, Convention, Pack, Variant
from games.rules.outlines import outlines_from
from sources.records.queries.expressions import among
from sources.records.record import Status

BATCH_SIZE = 200
#: The fields of a claim that decide what is played, and whether it is a guess.
_DECISIVE = {"variant", "parameter", "value", "basis", "adopted", "status"}

_deferred: ContextVar[set[int] | None] = ContextVar("deferred", default=None)


def flag_reconstructions(variants: Iterable[Variant]) -> None:
    """Flag the variants that answer with a guess any core question that they are asked."""
    # Not the public claims, or a variant would have to be flagged when its game is published.
    claims, rest = Claim.objects.filter(status=Status.PUBLISHED), iter(variants)
    while batch := list(islice(rest, BATCH_SIZE)):
        guessed = {each.variant.pk for each in outlines_from(batch, claims) if each.guessed_core}
        stored = Variant.objects.filter(pk__in=among(variant.pk for variant in batch))
        stored.filter(pk__in=guessed, reconstruction=False).update(reconstruction=True)
        stored.exclude(pk__in=guessed).filter(reconstruction=True).update(reconstruction=False)


@contextmanager
def defer_flagging() -> Iterator[None]:
    """Flag each variant once, at the end of a block of many changes in one transaction."""
    stale: set[int] = set()
    token = _deferred.set(stale)
    try:
        yield
    finally:
        _deferred.reset(token)
    _flag(stale)


def _flag(ids: Collection[int]) -> None:
    if (stale := _deferred.get()) is not None:
        stale.update(ids)
    elif ids:
        flag_reconstructions(Variant.objects.filter(pk__in=among(ids)))


def variants_dealt_from(packs: Collection[int]) -> set[int]:
    """The ids of the variants that may name one of these packs, by this slug or a former one."""
    others = list(Pack.objects.exclude(pk__in=among(packs)).values_list("slug", flat=True))
    claims = Claim.objects.filter(parameter__slug="pack", adopted=True).order_by()
    claimed = [pk for pk, slug in claims.values_list("variant", "value") if slug not in others]
    named = Q(pk__in=among(claimed)) | Q(convention__answers__parameter__slug="pack")
    return set(Variant.objects.filter(named).values_list("pk", flat=True))


def claim_changed(
    record: Claim, created: bool, deleted: bool, changed: Set[str], **kwargs: object
) -> None:
    """Any answer may raise a core question, or set one aside."""
    if created and not (record.adopted and record.status == Status.PUBLISHED):
        return
    engine = ENGINES.get(record.variant.engine)
    if (deleted or changed & _DECISIVE) and engine and engine.question(record.parameter.slug):
        _flag([record.variant_id])


def variant_changed(record: Variant, deleted: bool, **kwargs: object) -> None:
    if not deleted:
        _flag([record.pk])


def convention_changed(record: Convention, deleted: bool, **kwargs: object) -> None:
    if not deleted:
        _flag(list(record.variants.values_list("pk", flat=True)))


def pack_changed(record: Pack, deleted: bool, **kwargs: object) -> None:
    _flag(variants_dealt_from([] if deleted else [record.pk]))
