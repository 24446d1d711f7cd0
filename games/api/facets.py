"""The filters that answer as the site's facets and open questions do, by the same code."""

from typing import Any

from django.db.models import F, Q
from django.db.models.lookups import In

from games.models import EVIDENCE
from games.research.browsing import Browse
from games.research.counting import having
from games.research.questions import KINDS, open_questions
from games.research.traits import MOST_PLAYERS
from sources.api.base.parameters import Asked, Filter
from sources.api.base.schemas import A_SLUG, FLAG, TEXT, WHOLE, list_of, word_of
from sources.api.filters import WITH_GUESSES
from sources.models import Informant, Source
from sources.records.queries.statements import among

LAST_CENTURY = 100
MOST_RULES = 20


def _number(most: int) -> dict[str, Any]:
    return WHOLE | {"minimum": 1, "maximum": most}


FACETS = (
    Filter("period", "Played, or else recorded, in this century.", _number(LAST_CENTURY)),
    Filter("players", "For so many players.", _number(MOST_PLAYERS)),
    Filter("pack", "With this answer to the parameter `pack`.", TEXT),
    Filter("source", "It, or a claim of its, is supported by this source.", A_SLUG),
    Filter("informant", "It, or a claim of its, is supported by this informant.", A_SLUG),
    Filter(
        "rule",
        "PARAMETER:VALUE, with a choice by its name and any other value as JSON without spaces.",
        list_of(TEXT) | {"maxItems": MOST_RULES},
    ),
    WITH_GUESSES,
)


def browsed(variants: Any, rule: Asked) -> Any:
    """A source, a century or a number of players that no variant has gives an empty list."""
    given = {each.name: rule.other(each.name) for each in FACETS if rule.other(each.name).text}
    if not given.keys() - {"guesses"}:
        return variants
    answers = {name: rule.query.getlist(name) for name in ("pack", "rule")}
    if len(answers["rule"]) > MOST_RULES:
        raise rule.refusal(f"may be given {MOST_RULES} times at most")
    guesses = rule.other("guesses").flag()
    narrowings = [Browse(answers, "", guesses).variants()]
    for name in (name for name in given if name not in (*answers, "guesses")):
        narrowings.append(having(name, [_trait(given[name])], guesses))
    found = set.intersection(*(each for each in narrowings if each is not None))
    return variants.filter(pk__in=among(found))


def _trait(asked: Asked) -> int:
    if asked.name in ("source", "informant"):
        return int(asked.record(Source if asked.name == "source" else Informant).pk)
    return asked.number(LAST_CENTURY if asked.name == "period" else MOST_PLAYERS)


def _on_open(claims: Any, kind: str) -> Q:
    """A question is one number here, since the ORM cannot test for a pair."""
    number = F("variant_id") * 2**31 + F("parameter_id")
    questions = open_questions(KINDS[kind], variant__in=claims.order_by().values("variant"))
    return Q(In(number, among(v * 2**31 + p for v, p in questions.order_by())))


def _by_dispute(claims: Any, asked: Asked) -> Any:
    return (claims.filter if asked.flag() else claims.exclude)(_on_open(claims, "disputed"))


def _by_evidence(claims: Any, asked: Asked) -> Any:
    return (claims.filter if asked.flag() else claims.exclude)(basis__in=EVIDENCE)


CLAIM_FILTERS = (
    Filter("evidence", "Attested, inferred or emended, and so no guess.", FLAG, _by_evidence),
    Filter("disputed", f"On a disputed question. {KINDS['disputed'].meaning}", FLAG, _by_dispute),
    Filter(
        "open_question",
        "On a question that the page of open questions lists under this kind.",
        word_of(KINDS),
        lambda claims, asked: claims.filter(_on_open(claims, asked.word(KINDS))),
    ),
)
