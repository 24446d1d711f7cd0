"""Borrowing another variant's claim, and copying all of them as a first draft."""

import re
from collections.abc import Iterator
from contextlib import suppress

from games.desk.wording import plain_statement
from games.engine.core.card_words import CARD_WORDS
from games.engine.registry import ENGINES, names_in_family
from games.models import EVIDENCE, Basis, Claim, ClaimCitation, Parameter, Section, Variant
from games.reading.glossary import Glossary
from games.rules.card_wording import faces_of_variant
from sources.models import Informant, Person
from sources.places.gazetteer import Gazetteer
from sources.records.documents import Document
from sources.records.record import new_key
from sources.texts.folding import folded

MAX_LENDERS = 60
#: The rationale of an answer that a curator has given, until it is cited or explained.
UNCITED = "No passage is cited as stating this answer."
STANDS_IN = "The source’s own rule cannot be played yet, so this is played in its place."
_BORROWED = "No passage is cited as stating this variant’s own rule, so that of {} is used."
_EMENDED = " There it is an emendation, and so here a conjecture at second hand."
_MADE_AGAIN = "No passage is cited as stating this. The editorial choice for {} is made again."
_WORD_WITHIN_SENTENCE = re.compile(r"(?<=[^.?!\s])\s+\W?(\w+)")
_GIVES_A_NAME = re.compile(r"(,| is| are) (called|known as) ")


def lenders_for(claim: Claim) -> list[Claim]:
    """Return the claims that it may borrow: those of its family and its row, if there are any."""
    lenders = Claim.objects.public().filter(
        parameter=claim.parameter, adopted=True, basis__in=EVIDENCE
    )
    lenders = lenders.exclude(variant=claim.variant).select_related("variant")
    kin = lenders.filter(variant__engine__in=names_in_family(claim.variant.engine))
    tiers = [kin.filter(row=claim.row), kin, lenders] if claim.row else [kin, lenders]
    return next(filter(None, (list(tier[:MAX_LENDERS]) for tier in tiers)), [])


def rules_to_copy(variant: Variant) -> list[Claim]:
    """Return the claims that the variant's engine reads or, with no engine, all but its customs."""
    related = ["parameter__choices", "borrowed_from"]
    related += [f"stands_in_for__{path}" for path in related]
    claims = Claim.objects.linked(*related).filter(variant=variant, adopted=True)
    if engine := ENGINES.get(variant.engine):
        return list(claims.filter(parameter__slug__in=list(engine.questions)))
    return list(claims.exclude(parameter__section=Section.CUSTOMS))


def copied_claims(variant: Variant) -> Iterator[tuple[str, Document]]:
    """Yield each copy's key and document, less citations and any wording about a place or person.

    A stand-in brings the rule that it stands in for, so that the copy owns to the same departure.
    """
    claims = rules_to_copy(variant)
    local, faces = _LocalReferences(variant, claims), faces_of_variant(variant)

    def copy(claim: Claim) -> Document:
        statement, plain = claim.statement, plain_statement(claim.parameter, claim.value, faces)
        if local.is_in(statement, plain):
            statement = plain or f"As in {variant}."
        own = {"parameter": claim.parameter.key, "value": claim.value, "adopted": claim.adopted}
        return {**own, "statement": statement, **_basis_values(claim)}

    for claim in claims:
        if claim.stands_in_for:
            key = new_key()
            yield key, copy(claim.stands_in_for)
            yield new_key(), copy(claim) | {"stands_in_for": key}
        elif not (claim.stands_in_for_id and claim.value is None):
            yield new_key(), copy(claim)


def borrowed_rationale(original: Claim) -> str:
    emended = _EMENDED if original.basis == Basis.EMENDED else ""
    return _BORROWED.format(original.variant) + emended


def is_generated(rationale: str) -> bool:
    """Return whether the desk wrote this rationale, and not a curator."""
    forms = (UNCITED, _BORROWED, _BORROWED + _EMENDED, _MADE_AGAIN)
    patterns = (re.escape(form).replace(r"\{\}", "[^\n]{1,200}?") for form in forms)
    return any(re.fullmatch(pattern, rationale) for pattern in patterns)


def generated_statements(parameter: Parameter, versions: list[Document]) -> Iterator[str]:
    """Yield those of a claim's statements, past and present, that no curator wrote for it."""
    first = versions[0]
    if is_generated(first["rationale"]) and first["rationale"] != UNCITED:
        yield first["statement"]
    for version in versions:
        with suppress(ValueError):
            value = parameter.read(version["value"])
            yield from (plain_statement(parameter, value, faces) for faces in CARD_WORDS)


def _basis_values(claim: Claim) -> Document:
    """Choose the copy's basis. An editorial choice stays one; the rest credit their origin."""
    if claim.basis == Basis.EDITORIAL:
        return {"basis": Basis.EDITORIAL.value, "rationale": _MADE_AGAIN.format(claim.variant)}
    earlier = claim.borrowed_from
    original = earlier if earlier and earlier.adopted and earlier.value == claim.value else claim
    return {
        "basis": Basis.BORROWED.value,
        "borrowed_from": original.key,
        "rationale": borrowed_rationale(original),
    }


class _LocalReferences:
    """Detects proper names, and those of a game's terms that its questions do not use."""

    def __init__(self, variant: Variant, claims: list[Claim]) -> None:
        cited = ClaimCitation.objects.filter(subject__variant=variant)
        authors = Person.objects.filter(contributions__source__in=cited.values("passage__source"))
        named = [
            *Gazetteer().outward(variant.region_id),
            *Informant.objects.filter(pk__in=cited.values("informants")),
            *authors.values_list("family", flat=True),
            variant.collector.family if variant.collector else "",
        ]
        self._names = {folded(str(name)) for name in named} - {""}
        self._glossary = Glossary(variant.game)
        parameters = [claim.parameter for claim in claims]
        words = [f"{each.name} {each.question}" for each in parameters]
        words += [choice.label for each in parameters for choice in each.choices.all()]
        self._common = f" {folded(' '.join(words))} "

    def is_in(self, statement: str, plain: str) -> bool:
        """Test a statement. A name in the `plain` answer, as in “French-suited”, does not count."""
        capitals = [w for w in _WORD_WITHIN_SENTENCE.findall(statement) if w[0].isupper()]
        words = f" {folded(statement)} "
        terms = (folded(run) for run, gloss in self._glossary.split(statement) if gloss)
        return (
            any(word not in plain for word in capitals)
            or bool(_GIVES_A_NAME.search(statement))
            or any(f" {name} " in words for name in self._names)
            or any(f" {term} " not in self._common for term in terms)
        )
