"""Open questions: the rules on which a variant's claims conflict or are guesses."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_

from django.db.models import Count, Q, QuerySet

from games.models import Basis, Claim, ClaimCitation
from sources.models import Informant
from sources.records.citation import CITATIONS, Knowledge, Stance
from sources.records.queries.expressions import among

_READINGS = Q(basis__in=(Basis.ATTESTED, Basis.INFERRED))
#: The ids of a variant and a parameter, and the row if that is a table.
OpenQuestion = tuple[int, int, str]


@dataclass(frozen=True)
class Kind:
    """A kind of open question."""

    name: str
    heading: str
    meaning: str
    #: A filter on the claims, and one on their counts for each question.
    among: Q
    test: Q


KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            "informants",
            "Informants disagree",
            "Rival readings each rest on the word of informants.",
            _READINGS,
            Q(told__gt=1),
        ),
        Kind(
            "disputed",
            "Disputed readings",
            "The evidence supports more than one reading, or a passage speaks against one.",
            _READINGS,
            Q(claims__gt=1) | Q(contradicted__gt=0),
        ),
        Kind(
            "emended",
            "Emendations",
            "The text can be shown to be wrong. The printed reading is kept beside the correction.",
            Q(basis=Basis.EMENDED),
            Q(claims__gt=0),
        ),
        Kind(
            "editorial",
            "Editorial choices",
            "Nothing says, and the archive has chosen, or offers a reading of its own.",
            Q(basis=Basis.EDITORIAL),
            Q(claims__gt=0),
        ),
        Kind(
            "borrowed",
            "Borrowed rules",
            "The text is silent, and a related variant’s rule stands in or is offered.",
            Q(basis=Basis.BORROWED),
            Q(claims__gt=0),
        ),
    )
}


def open_questions(kind: Kind, **within: object) -> QuerySet[Claim, OpenQuestion]:
    """Return the questions of this kind. `within` filters the claims."""
    cited = ClaimCitation.objects.public()
    cited = cited.filter(**{f"subject__{name}": value for name, value in within.items()})
    told = cited.filter(
        Informant.public_filter("informants__"), stance=Stance.SUPPORTS, knowledge=Knowledge.TOLD
    )
    against = cited.filter(stance=Stance.CONTRADICTS)
    return (
        Claim.objects.public()
        .filter(kind.among, **within)
        .values("variant", "parameter", "row")
        .annotate(
            claims=Count("pk"),
            told=Count("pk", filter=Q(pk__in=told.values("subject"))),
            contradicted=Count("pk", filter=Q(pk__in=against.values("subject"))),
        )
        .filter(kind.test)
        .order_by("variant__slug", "parameter__position", "parameter__slug", "row")
        .values_list("variant", "parameter", "row")
    )


def claim_ids_on(questions: Iterable[OpenQuestion]) -> list[int]:
    """Return the ids of the claims on any number of questions, in the order of the questions."""
    found: dict[OpenQuestion, list[int]] = {question: [] for question in questions}
    claims = Claim.objects.filter(variant__in=among({variant for variant, *_ in found}))
    columns = claims.public().values_list("pk", "variant", "parameter", "row")
    for pk, variant, parameter, row in columns:
        found.get((variant, parameter, row), []).append(pk)
    return [pk for ids in found.values() for pk in ids]


def claims_on(questions: Iterable[OpenQuestion]) -> list[list[Claim]]:
    """Return the claims on each question, the adopted one first."""
    wanted = list(questions)
    claims = Claim.objects.linked("parameter__choices", *CITATIONS).filter(
        reduce(or_, (Q(variant=v, parameter=p, row=row) for v, p, row in wanted), Q(pk=None))
    )
    found = defaultdict(list)
    for claim in claims:
        found[claim.variant_id, claim.parameter_id, claim.row].append(claim)
    return [found[question] for question in wanted if question in found]
