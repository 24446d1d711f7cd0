"""Safeguards that keep public variants playable, by repairing a change or warning of it."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db.models import Q

from games.engine.registry import ENGINES
from games.models import Claim, Convention, Game, Kind, Pack, Parameter, Variant
from games.rules.outlines import outlines
from sources.records.changes.apply import MADE_WAY, Change, apply_change
from sources.records.changes.safeguards import Warnings
from sources.records.history import Revision
from sources.records.queries.expressions import among
from sources.records.record import Record, Status
from sources.records.roles import Author


def displaced_by(claim: Claim) -> Claim | None:
    """The rival that this claim last displaced, unless since withdrawn or adopted again."""
    revisions = Revision.objects.filter(kind=Claim.label())
    slugs = set(revisions.filter(key=claim.key).values_list("document__slug", flat=True))
    rivals = Claim.objects.filter(variant=claim.variant_id, parameter=claim.parameter_id)
    rivals = rivals.exclude(status=Status.WITHDRAWN).exclude(key=claim.key)
    reasons = [MADE_WAY.format(slug) for slug in slugs]
    for revision in revisions.filter(key__in=rivals.values("key"), reason__in=reasons):
        later = revisions.filter(key=revision.key, version__gt=revision.version)
        if not later.filter(document__adopted=True).exists():
            return rivals.get(key=revision.key)
    return None


class UndoneAdoptions:
    """When a parameter or a row loses its adopted claim, adopts again the one that it displaced."""

    def __init__(self) -> None:
        self._adopted: dict[str, Claim] = {}

    def before_change(self, record: Record) -> None:
        if isinstance(record, Claim) and record.adopted and record.status != Status.WITHDRAWN:
            self._adopted.setdefault(record.key, Claim.objects.get(pk=record.pk))

    def before_saving(self, record: Record) -> None:
        pass

    def repair(self, author: Author) -> list[str]:
        repairs = []
        for claim in list(self._adopted.values()):
            rival = displaced_by(claim)
            seen = (claim.status, Status.PUBLISHED)
            if rival is None or rival.rivals().filter(adopted=True, status__in=seen).exists():
                continue
            change = Change.to(rival, {"adopted": True}, f"Adopted again, after {claim.slug}.")
            # If this is invalid, the parameter stays unanswered, and `StoppedGames` warns.
            with suppress(ValidationError):
                if isinstance(apply_change(change, author), Claim):
                    repairs.append(f"The claim that it displaced is adopted again: {rival.gloss}")
        return repairs

    def warnings(self) -> Warnings:
        return {}


class StoppedGames:
    """Warns of each variant that visitors could play and now cannot, though it is published."""

    def __init__(self) -> None:
        self._checked: set[int] = set()
        self._playable: set[int] = set()

    def before_change(self, record: Record) -> None:
        if record.pk and (affected := _variants_affected_by(record)) is not None:
            self._note_playable(affected)

    def before_saving(self, record: Record) -> None:
        """A new row, or an answer in place of a convention's, may displace no stored claim."""
        if isinstance(record, Claim) and record.adopted and record.status == Status.PUBLISHED:
            self._note_playable(Q(pk=record.variant_id))

    def _note_playable(self, affected: Q) -> None:
        variants = [
            v for v in Variant.objects.public().filter(affected) if v.pk not in self._checked
        ]
        self._checked |= {variant.pk for variant in variants}
        self._playable |= {r.variant.pk for r in outlines(variants) if r.readiness.is_playable}

    def repair(self, author: Author) -> list[str]:
        return []

    def warnings(self) -> Warnings:
        if not self._playable:
            return {}
        variants = Variant.objects.filter(pk__in=among(self._playable), status=Status.PUBLISHED)
        public = set(variants.public().values_list("pk", flat=True))
        warnings = {}
        for rulebook in outlines(variants):
            variant, readiness = rulebook.variant, rulebook.readiness
            if variant.pk not in public:
                warnings[variant.slug] = f"{variant} would be hidden with its game."
            elif not readiness.is_playable:
                warnings[variant.slug] = f"{variant} could no longer be played. {readiness.detail}"
        return warnings


def _variants_affected_by(record: Record) -> Q | None:
    """A filter for the variants whose rules depend on the record, if any can."""
    match record:
        case Claim(adopted=True):
            return Q(pk=record.variant_id)
        case Variant():
            return Q(pk=record.pk)
        case Game():
            return Q(game=record.pk)
        case Convention():
            return Q(convention=record.pk)
        case Pack():
            claims = Claim.objects.filter(parameter__kind=Kind.PACK, value=record.slug)
            conventions = Convention.objects.filter(answers__parameter__kind=Kind.PACK)
            return Q(pk__in=claims.values("variant")) | Q(convention__in=conventions)
        case Parameter():
            return Q(engine__in=[name for name, e in ENGINES.items() if e.question(record.slug)])
    return None
