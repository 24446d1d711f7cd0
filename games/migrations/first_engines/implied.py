"""What a first engine settled in its code becomes editorial claims of each of its variants."""

from collections.abc import Iterator
from typing import Any

from games.engine.core.questions.question import Question
from games.engine.formats.upgrade import FIRST_ENGINES
from games.engine.registry import ENGINES
from games.migrations.first_engines.claims import READ_BY, Played
from games.migrations.first_engines.parameters import Parameters
from games.migrations.first_engines.records import Records

#: As a `corpus_hash`, it tells the corpus's loader that it may remove the claim.
PROVISIONAL = "provisional"
RATIONALE = (
    "No source is cited for this. The engine used to settle it without asking, and the upgrade "
    "wrote it down so that the variant plays as it did."
)


def add_claims(records: Records, parameters: Parameters, played: Played) -> None:
    for variant in records.of("Variant").filter(engine__in=FIRST_ENGINES).order_by("pk"):
        adopted = variant.claims.filter(adopted=True).select_related("parameter")
        claims = {(claim.parameter.slug, claim.row): claim for claim in adopted}
        is_public = any(claim.status == "published" for claim in claims.values())
        for question, row, value in _implied(variant.engine):
            name, claim = question.name, claims.get((question.name, row))
            if claim and name in played[variant.pk]:
                continue
            # Its engine asked this itself, so there is a gap only where the answer has moved.
            if READ_BY.get(name) == variant.engine and name not in played[variant.pk]:
                continue
            status = "published" if is_public else "draft"
            if claim and claim.value == value and claim.status in (status, "published"):
                continue
            if claim:
                records.change(claim, {"adopted": False}, "its engine never played it.")
            stands_in = claim and claim.status == status and claim.value != value
            columns = {
                "slug": records.free_slug("Claim", f"{variant.slug[:60]}-implied-{name}"),
                "status": status,
                "variant": variant,
                "parameter": parameters.named(name),
                "value": value,
                "statement": statement_of(parameters, question, value),
                "basis": "editorial",
                "rationale": RATIONALE,
                "adopted": True,
                "emends": None,
                "borrowed_from": None,
                "stands_in_for": claim if stands_in else None,
            }
            owner = {"corpus_hash": PROVISIONAL} if variant.corpus_hash else {"curated": True}
            reason = "its engine implied it."
            records.add("Claim", columns, {"citations": []}, reason, row=row, **owner)
    _ask_for_demonstrations_again(records)


def _implied(engine: str) -> Iterator[tuple[Question, str, Any]]:
    """Those that no answer raises are among them, since a rival or a request may raise them."""
    for name, given in FIRST_ENGINES[engine].implied.items():
        question = ENGINES[engine].questions[name]
        answer: Any = question.read(given)
        if question.is_table:
            yield from ((question, question.row_name(row), row) for row in answer)
        elif not question.derived:
            yield question, "", answer


def statement_of(parameters: Parameters, question: Question, value: Any) -> str:
    parameter = parameters.named(question.name)
    if question.wording:
        words = question.wording(value)
    elif isinstance(value, bool):
        words = parameter.if_true if value else parameter.if_false
    elif isinstance(value, str):
        words = next(c["label"] for c in parameters.choices(question.name) if c["value"] == value)
    else:
        words = "none" if value == [] else str(value)
    return f"{parameter.question} {words[:1].upper()}{words[1:].rstrip('.')}."


def _ask_for_demonstrations_again(records: Records) -> None:
    """The corpus fills in their rules from the claims, so only where those are all its own."""
    touched = records.of("Claim").filter(curated=True).values("variant")
    shipped = records.of("Demonstration").filter(curated=False, status="published")
    shipped = shipped.exclude(corpus_hash="").exclude(variant__in=touched)
    shipped.filter(variant__curated=False).update(corpus_hash="format-1")
