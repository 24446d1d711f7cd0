"""One variant's rules as the first draft of another's."""

import re
from collections.abc import Iterator
from contextlib import suppress

from games.desk.wording import plain_statement
from games.engine.registry import ENGINES
from games.models import Basis, Claim, ClaimCitation, Parameter, Section, Variant
from games.reading.glossary import Glossary
from sources.models import Informant, Person
from sources.places.gazetteer import Gazetteer
from sources.records.documents import Document
from sources.texts.folding import folded

#: The rationale of an answer that a curator has given, until it is cited or explained.
UNCITED = "No passage is cited as stating this answer."
_BORROWED = "No passage is cited as stating this variant’s own rule, so that of {} is used."
_EMENDED = " There it is an emendation, and so here a conjecture at second hand."
_MADE_AGAIN = "No passage is cited as stating this. The editorial choice for {} is made again."
_WORD_WITHIN_SENTENCE = re.compile(r"(?<=[^.?!\s])\s+\W?(\w+)")
_GIVES_A_NAME = re.compile(r"(,| is| are) (called|known as) ")


def rules_to_copy(model: Variant) -> list[Claim]:
    """What its engine reads; or, if it has none, all but its customs."""
    claims = Claim.objects.linked("parameter__choices", "borrowed_from").filter(
        variant=model, adopted=True
    )
    if engine := ENGINES.get(model.engine):
        return list(claims.filter(parameter__slug__in=[each.name for each in engine.parameters]))
    return list(claims.exclude(parameter__section=Section.CUSTOMS))


def copies(model: Variant) -> Iterator[Document]:
    """No citation comes along, and no statement that speaks of the model's place or people."""
    claims = rules_to_copy(model)
    local = _LocalColour(model, claims)
    for claim in claims:
        statement, plain = claim.statement, plain_statement(claim.parameter, claim.value)
        if local.is_in(statement, plain):
            statement = plain or f"As in {model}."
        yield {
            "parameter": claim.parameter.key,
            "value": claim.value,
            "statement": statement,
            "adopted": True,
            **_grounds(claim),
        }


def borrowed_rationale(original: Claim) -> str:
    emended = _EMENDED if original.basis == Basis.EMENDED else ""
    return _BORROWED.format(original.variant) + emended


def is_stock(rationale: str) -> bool:
    """Whether the desk wrote it, and no curator."""
    forms = (UNCITED, _BORROWED, _BORROWED + _EMENDED, _MADE_AGAIN)
    patterns = (re.escape(form).replace(r"\{\}", "[^\n]{1,200}?") for form in forms)
    return any(re.fullmatch(pattern, rationale) for pattern in patterns)


def stock_wordings(parameter: Parameter, versions: list[Document]) -> Iterator[str]:
    """Those of a claim's statements, past and present, that no curator wrote for it."""
    first = versions[0]
    if is_stock(first["rationale"]) and first["rationale"] != UNCITED:
        yield first["statement"]
    for version in versions:
        with suppress(ValueError):
            yield plain_statement(parameter, parameter.read(version["value"]))


def _grounds(claim: Claim) -> Document:
    """An editorial choice is made again, and a borrowed rule is taken from where it came."""
    if claim.basis == Basis.EDITORIAL:
        return {"basis": Basis.EDITORIAL.value, "rationale": _MADE_AGAIN.format(claim.variant)}
    earlier = claim.borrowed_from
    original = earlier if earlier and earlier.adopted and earlier.value == claim.value else claim
    return {
        "basis": Basis.BORROWED.value,
        "borrowed_from": original.key,
        "rationale": borrowed_rationale(original),
    }


class _LocalColour:
    """Proper names, and those of a game's terms that its questions do not use themselves."""

    def __init__(self, model: Variant, claims: list[Claim]) -> None:
        cited = ClaimCitation.objects.filter(subject__variant=model)
        authors = Person.objects.filter(contributions__source__in=cited.values("passage__source"))
        named = [
            *Gazetteer().outward(model.region_id),
            *Informant.objects.filter(pk__in=cited.values("informants")),
            *authors.values_list("family", flat=True),
            model.collector.family if model.collector else "",
        ]
        self._names = {folded(str(name)) for name in named} - {""}
        self._glossary = Glossary(model.game)
        asked = [claim.parameter for claim in claims]
        words = [f"{each.name} {each.question}" for each in asked]
        words += [choice.label for each in asked for choice in each.choices.all()]
        self._common = f" {folded(' '.join(words))} "

    def is_in(self, statement: str, plain: str) -> bool:
        """A name that is part of the `plain` answer, as in “French-suited”, does not count."""
        capitals = [w for w in _WORD_WITHIN_SENTENCE.findall(statement) if w[0].isupper()]
        words = f" {folded(statement)} "
        terms = (folded(run) for run, gloss in self._glossary.split(statement) if gloss)
        return (
            any(word not in plain for word in capitals)
            or bool(_GIVES_A_NAME.search(statement))
            or any(f" {name} " in words for name in self._names)
            or any(f" {term} " not in self._common for term in terms)
        )
