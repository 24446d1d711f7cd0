"""Maintaining the `Trait` table, so that no page has to read every claim to count variants."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from django.db import connection

from games.models import (
    EVIDENCE,
    Claim,
    ClaimCitation,
    Convention,
    Pack,
    Trait,
    Variant,
    VariantCitation,
)
from games.rules.outlines import outlines
from games.rules.reconstructions import variants_dealt_from
from games.rules.wording import token_of
from sources.models import Informant, Passage
from sources.records.citation import Stance
from sources.records.closure import NO_END
from sources.records.queries.expressions import among
from sources.records.record import Record

#: The value is a record's id; a century; a number of players; or how many public claims there are.
GAME, REGION, SOURCE, INFORMANT = "game", "region", "source", "informant"
PERIOD, PLAYERS, CLAIMS = "period", "players", "claims"
#: A table with no stated limit is listed under each size up to this.
MAX_PLAYERS = 9
BATCH_SIZE = 200
_COLUMNS = ("variant_id", "engine", "kind", "value", "claim_id", "evident_from", "guessed_from")


class Found(NamedTuple):
    variant: int
    kind: str
    value: int
    is_evident: bool = True
    closed_until: str = ""
    claim: int | None = None


def answer_to(parameter: int) -> str:
    """Return the kind of trait for a parameter's answers. Its values come from `number_of`."""
    return f"answer {parameter}"


def number_of(token: str) -> int:
    return int.from_bytes(sha256(token.encode(errors="replace")).digest()[:8], signed=True)


def touched_by(changed: Mapping[type[Record], Collection[int]]) -> set[int]:
    """Return the ids of the variants whose traits may have changed with these records."""
    variants = set(changed.get(Variant, ()))
    if claims := changed.get(Claim):
        variants |= set(
            Claim.objects.filter(pk__in=among(claims)).values_list("variant", flat=True)
        )
    if conventions := changed.get(Convention):
        taking = Variant.objects.filter(convention__in=among(conventions))
        variants |= set(taking.values_list("pk", flat=True))
    if packs := changed.get(Pack):
        variants |= variants_dealt_from(packs)
    for model, relation in ((Passage, "passage"), (Informant, "informants")):
        for citation, variant in _CITING.items() if changed.get(model) else ():
            citing = citation.objects.filter(**{f"{relation}__in": among(changed[model])})
            variants |= set(citing.values_list(variant, flat=True))
    return variants


def refresh(variants: Collection[int]) -> None:
    """Bring these variants' traits up to date. It must be called within a transaction."""
    ids = sorted(variants)
    for at in range(0, len(ids), BATCH_SIZE):
        batch = ids[at : at + BATCH_SIZE]
        if connection.features.has_select_for_update:
            # Or each of two editors of one variant would write what was true without the other.
            locking = Variant.objects.filter(pk__in=batch).select_for_update(no_key=True)
            list(locking.order_by("pk").values_list("pk"))
        wanted = _traits(Variant.objects.public().in_bulk(batch))
        rows = Trait.objects.filter(variant_id__in=batch).values_list("pk", *_COLUMNS)
        stored = {tuple(columns): pk for pk, *columns in rows}
        if gone := [pk for columns, pk in stored.items() if columns not in wanted]:
            Trait.objects.filter(pk__in=among(gone)).delete()
        new = sorted(wanted - stored.keys(), key=lambda columns: columns[:4])
        Trait.objects.bulk_create(Trait(**dict(zip(_COLUMNS, each, strict=True))) for each in new)


def rebuild() -> None:
    Trait.objects.all().delete()
    refresh(list(Variant.objects.values_list("pk", flat=True)))


def _traits(variants: dict[int, Variant]) -> set[tuple[int | str | None, ...]]:
    """Return the `_COLUMNS` of every trait that these variants should have."""
    days: dict[tuple[int | str | None, ...], tuple[str, str]] = {}
    for each in (*_own(variants), *_claimed(variants), *_conventional(variants), *_cited(variants)):
        trait = (each.variant, variants[each.variant].engine, each.kind, each.value, each.claim)
        evident, guessed = days.get(trait, (NO_END, NO_END))
        evident = min(evident, each.closed_until) if each.is_evident else evident
        days[trait] = evident, min(guessed, each.closed_until)
    return {(*trait, *days[trait]) for trait in days}


def _own(variants: dict[int, Variant]) -> Iterator[Found]:
    for pk, variant in variants.items():
        yield Found(pk, GAME, variant.game_id)
        if variant.region_id:
            yield Found(pk, REGION, variant.region_id)
        yield from (Found(pk, PERIOD, century) for century in _centuries(variant))


def _centuries(variant: Variant) -> range:
    """Return the centuries that its date spans. An open-ended date counts by its known end."""
    played = [year for year in (variant.period_from, variant.period_to) if year is not None]
    recorded = [year for year in (variant.recorded_from, variant.recorded_to) if year is not None]
    ends = [(year + 99) // 100 for year in played or recorded]
    return range(max(ends[0], 1), ends[-1] + 1) if ends else range(0)


def _claimed(variants: Collection[int]) -> Iterator[Found]:
    columns = ("variant", "pk", "parameter", "parameter__slug", "value", "basis", "adopted")
    claims = Claim.objects.public().filter(variant__in=variants).order_by().values_list(*columns)
    for variant, number in Counter(claim[0] for claim in claims).items():
        yield Found(variant, CLAIMS, number)
    for variant, pk, parameter, name, value, basis, adopted in claims:
        if adopted and value is not None:
            is_evident = basis in EVIDENCE
            number = number_of(token_of(value))
            yield Found(variant, answer_to(parameter), number, is_evident, claim=pk)
            for size in _table_sizes(value) if name == "players" else ():
                yield Found(variant, PLAYERS, size, is_evident)


def _conventional(variants: dict[int, Variant]) -> Iterator[Found]:
    """Yield the conventional answers that are played. Each counts as a guess."""
    taking = [variant for variant in variants.values() if variant.convention_id]
    for rulebook in outlines(taking) if taking else ():
        variant = rulebook.variant.pk
        for name, answer in rulebook.conventional.items():
            number = number_of(token_of(answer.value))
            yield Found(variant, answer_to(answer.parameter_id), number, is_evident=False)
            for size in _table_sizes(answer.value) if name == "players" else ():
                yield Found(variant, PLAYERS, size, is_evident=False)


def _table_sizes(value: Any) -> range:
    fewest, most = value if isinstance(value, list) and len(value) == 2 else (value, value)
    if not isinstance(fewest, int):
        return range(0)
    return range(max(fewest, 1), min(most or MAX_PLAYERS, MAX_PLAYERS) + 1)


def _cited(variants: Collection[int]) -> Iterator[Found]:
    """Yield the sources and informants that support each variant or any of its claims."""
    rows = [row for citation in _CITING for row in _citations(citation, variants)]
    named = Informant.objects.public().filter(pk__in=among({row[2] for row in rows} - {None}))
    informants = set(named.values_list("pk", flat=True))
    for variant, source, informant, closed_until, *basis in rows:
        is_evident = not basis or basis[0] in EVIDENCE
        yield Found(variant, SOURCE, source, is_evident, closed_until)
        if informant in informants:
            yield Found(variant, INFORMANT, informant, is_evident, closed_until)


#: Each kind of citation, with the lookup path to its variant.
_CITING: dict[type[VariantCitation | ClaimCitation], str] = {
    VariantCitation: "subject",
    ClaimCitation: "subject__variant",
}


def _citations(
    citation: type[VariantCitation | ClaimCitation], variants: Collection[int]
) -> Iterable[tuple[Any, ...]]:
    """Read the supporting citations, including embargoed ones: no signal ends an embargo."""
    variant = _CITING[citation]
    rows = citation.objects.filter(
        citation.required_relations()["subject"].public_filter("subject__"),
        Passage.public_filter_once_open("passage__"),
        passage__closed_until__lt=NO_END,
        stance=Stance.SUPPORTS,
        **{f"{variant}__in": variants},
    )
    basis = ["subject__basis"] if citation is ClaimCitation else []
    return rows.order_by().values_list(
        variant, "passage__source", "informants", "passage__closed_until", *basis
    )
