"""One answer to `punto-over-limit` is now a question of its own, which the others took for granted.

So whatever gave one of the others, in a game that was played, also says that three cards count.
"""

from games.engine.formats.upgrade import FIRST_ENGINES
from games.engine.formats.vying import SPLIT
from games.engine.registry import ENGINES
from games.migrations.first_engines.implied import RATIONALE, statement_of
from games.migrations.first_engines.parameters import Parameters
from games.migrations.first_engines.records import Document, Records

_ENGINE = "gile"
_OLD, _NEW = SPLIT
_TAKEN_FOR_GRANTED = FIRST_ENGINES[_ENGINE].implied[_NEW]
#: A proposal that names none of these leaves the rules as they are.
_RULING = ("value", "adopted", "status")


def mark_history(records: Records, parameters: Parameters) -> None:
    """Call it before the claims' documents are converted."""
    variants = set(records.of("Variant").filter(engine=_ENGINE).values_list("key", flat=True))
    revisions = records.revisions.filter(kind="games.claim")
    proposals = records.of("Proposal", "sources").filter(kind="games.claim")
    keys = set()
    for rows, column in ((revisions, "document"), (proposals, "values")):
        found = rows.values_list("key", f"{column}__parameter", f"{column}__variant")
        keys |= {
            key
            for key, parameter, variant in found
            if parameters.slugs.get(parameter) == _OLD and variant in variants
        }
    if not keys:
        return
    implied = {
        "parameter": parameters.named(_NEW).key,
        "value": _TAKEN_FOR_GRANTED,
        "statement": statement_of(parameters, ENGINES[_ENGINE].questions[_NEW], _TAKEN_FOR_GRANTED),
        "basis": "editorial",
        "rationale": RATIONALE,
    }
    revisions.filter(key__in=keys, document__isnull=False).update(implied=implied)
    proposals.filter(key__in=keys, values__has_any_keys=_RULING).update(implied=implied)


def complete_examples(records: Records) -> None:
    """An example's rule overrode the answer that has moved, and must still do so."""

    def completed(key: str, example: Document) -> Document:
        given = example.get("given")
        rules = given.get("rules") if isinstance(given, dict) else None
        if not isinstance(rules, dict) or _OLD not in rules:
            return example
        # `best-two` is converted as it is read, to the rule that it then overrides.
        if rules[_OLD] == "best-two":
            return example
        return example | {"given": example["given"] | {"rules": rules | {_NEW: _TAKEN_FOR_GRANTED}}}

    records.rewrite_history("Example", completed)
    examples = records.of("Example")
    for key, given in list(examples.values_list("key", "given")):
        if (now := completed(key, {"given": given})["given"]) != given:
            examples.filter(key=key).update(given=now)
