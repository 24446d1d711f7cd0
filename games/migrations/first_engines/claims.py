"""Claims, with their revisions and proposals, take their converted parameter, value and row."""

from collections import defaultdict
from typing import Any

from games.engine.formats.upgrade import CONVERSIONS, FIRST_ENGINES, converted
from games.engine.formats.vying import SPLIT
from games.migrations.first_engines.merged import Merged
from games.migrations.first_engines.parameters import MERGED, Parameters
from games.migrations.first_engines.records import Document, Records

#: The one engine that read each parameter whose claims may move to another.
READ_BY = {
    "all-mati": "chabut",
    "blit": "chabut",
    "gilon": "gile",
    "hombre-wins": "hombre",
    "piccolo": "gile",
    "punto-over-limit": "gile",
    "second-pack": "rami",
    "two-runs": "conquim",
}
#: By variant's id: the parameters, old and new, of such claims that its engine read.
Played = dict[int, set[str]]


def convert(records: Records, parameters: Parameters, merged: Merged) -> Played:
    first_versions = records.revisions.filter(kind="games.claim").order_by("-version")
    answered = dict(first_versions.values_list("key", "document__parameter"))
    answered |= dict(records.of("Claim").values_list("key", "parameter__key"))

    def rewritten(key: str, document: Document) -> Document:
        slug = parameters.slugs.get(document.get("parameter", answered.get(key)), "")
        rule, value = _now(parameters, merged, slug, document.get("value"))
        document = document | ({"value": value} if value is not None else {})
        name = rule.partition("/")[0]
        if (name != slug or slug in SPLIT) and document.keys() & {"parameter", "value"}:
            document["parameter"] = parameters.named(name).key
        return document

    records.rewrite_history("Claim", rewritten)
    played: Played = defaultdict(set)
    changing = {old for old, *_ in CONVERSIONS} | parameters.retyped
    claims = records.of("Claim").filter(parameter__slug__in=changing)
    for pk in list(claims.order_by("pk").values_list("pk", flat=True)):
        _convert(records, parameters, merged, records.of("Claim").get(pk=pk), played)
    return played


def _convert(
    records: Records, parameters: Parameters, merged: Merged, claim: Any, played: Played
) -> None:
    old, engine = claim.parameter.slug, claim.variant.engine
    rule, value = _now(parameters, merged, old, claim.value)
    name, _, row = rule.partition("/")
    parameter = parameters.named(name)
    row = row or (claim.key if parameter.kind == "table" else "")
    was_read = READ_BY.get(old) == engine
    if claim.adopted and was_read:
        played[claim.variant_id] |= {old, name}
    if claim.adopted and name != old:
        rivals = records.of("Claim").filter(variant=claim.variant_id, adopted=True)
        rival = rivals.filter(parameter=parameter, row=row).first()
        family = FIRST_ENGINES[engine].family if engine in FIRST_ENGINES else None
        if was_read and rival:
            records.change(rival, {"adopted": False}, f"{claim.slug} is the one that was played.")
        elif not was_read and (rival or family == FIRST_ENGINES[READ_BY[old]].family):
            reason = f"it was never played, and would now be the answer to {name}."
            records.change(claim, {"adopted": False}, reason)
    records.of("Claim").filter(pk=claim.pk).update(parameter=parameter, row=row, value=value)


def _now(parameters: Parameters, merged: Merged, slug: str, value: Any) -> tuple[str, Any]:
    """An answer as it is given now. A curator's own choice stays one."""
    if (now := converted(slug, value)) != (slug, value):
        return now
    if slug in MERGED and value is None:
        return MERGED[slug].partition("/")[0], None
    if slug in MERGED:
        return MERGED[slug], merged.choice_for(slug, value)
    value = parameters.own_value(slug, value)
    is_order = slug in parameters.retyped and parameters.named(slug).kind == "choice-order"
    return (slug, [value]) if is_order and isinstance(value, str) else (slug, value)
