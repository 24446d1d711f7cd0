"""Lists of public claims, serialized from `values()`.

This is the API's most used read, and model instances with `ClaimSerializer` take four times as
long. A test checks that the two give the same data.
"""

from collections import defaultdict
from functools import lru_cache
from typing import TypedDict

from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.reverse import reverse

from games.engine.registry import ENGINES
from games.models import EVIDENCE, REASONED, Claim, ClaimCitation
from sources.api.base.views import Data
from sources.models import Informant, Passage
from sources.reading.evidence import Evidence, Witness
from sources.reading.witnesses import counted_witnesses
from sources.records.citation import Stance
from sources.records.dates import today
from sources.records.queries.expressions import among
from sources.records.queries.scope import public_queryset

CLAIM_VALUES = (
    *("id", "slug", "variant__slug", "variant__engine", "parameter__slug", "value", "statement"),
    *("basis", "adopted", "rationale", "emends", "borrowed_from", "status", "review", "version"),
    *("row", "stands_in_for"),
)
RELATED_CLAIMS = ("emends", "borrowed_from", "stands_in_for")
CITATION_VALUES = (
    *("id", "subject", "stance", "knowledge", "passage", "passage__slug", "passage__locator"),
    *("passage__repeats", "passage__source__slug"),
)


class WitnessData(TypedDict):
    source: str
    repeated_by: list[str]


def serialize_claim_values(rows: list[Data], request: HttpRequest) -> list[Data]:
    list_url = reverse("api:claims-list", request=request)
    related = {row[name] for row in rows for name in RELATED_CLAIMS} - {None}
    slugs = _public_slugs(related) if related else {}
    citations = _Citations([row["id"] for row in rows])
    return [
        {
            "slug": row["slug"],
            "url": f"{list_url}{row['slug']}/",
            "variant": row["variant__slug"],
            "parameter": row["parameter__slug"],
            "value": row["value"],
            "statement": row["statement"],
            "basis": row["basis"],
            "adopted": row["adopted"],
            "executable": _is_executable(row),
            "rationale": row["rationale"],
            "emends": slugs.get(row["emends"]),
            "borrowed_from": slugs.get(row["borrowed_from"]),
            "citations": citations.serialize(row["id"]),
            "witnesses": citations.get_witnesses(row) if row["basis"] in EVIDENCE else [],
            "status": row["status"],
            "review": row["review"],
            "version": row["version"],
            "row": "" if row["value"] is None else row["row"],
            "stands_in_for": slugs.get(row["stands_in_for"]),
        }
        for row in rows
    ]


def _public_slugs(ids: set[int]) -> dict[int, str]:
    return dict(
        public_queryset(Claim).filter(pk__in=among(ids)).order_by().values_list("pk", "slug")
    )


def _is_executable(row: Data) -> bool:
    engine = ENGINES.get(row["variant__engine"])
    return engine is not None and engine.plays(row["parameter__slug"], row["value"])


@lru_cache(maxsize=1)
def _citation_values(day: str) -> QuerySet[ClaimCitation, Data]:
    """Cached, since it is slow to build, and by day, since the scope tests embargoes."""
    citations = ClaimCitation.of_public_passages()
    rows: QuerySet[ClaimCitation, Data] = citations.values(*CITATION_VALUES)
    return rows


class _Citations:
    """The public citations of some claims."""

    def __init__(self, claim_ids: list[int]) -> None:
        rows = _citation_values(today()).filter(subject__in=among(claim_ids))
        self.by_claim = defaultdict(list)
        for row in rows:
            self.by_claim[row["subject"]].append(row)
        self.informants = defaultdict(list)
        speakers = public_queryset(Informant).filter(claimcitation__in=among(r["id"] for r in rows))
        for citation, slug in speakers.values_list("claimcitation", "slug"):
            self.informants[citation].append(slug)
        # Passages are loaded only where there is a chain of repeats to follow.
        self.with_repeats = {row["subject"] for row in rows if row["passage__repeats"]}
        chained = [row for row in rows if row["subject"] in self.with_repeats]
        ids = {row[name] for row in chained for name in ("passage", "passage__repeats")} - {None}
        self.passages = (
            public_queryset(Passage).select_related("source").in_bulk(ids) if ids else {}
        )
        self.evidence = Evidence(self.passages.values())

    def serialize(self, claim_id: int) -> list[Data]:
        return [
            {
                "passage": row["passage__slug"],
                "source": row["passage__source__slug"],
                "locator": row["passage__locator"],
                "stance": row["stance"],
                "informants": self.informants[row["id"]],
                "knowledge": row["knowledge"],
            }
            for row in self.by_claim[claim_id]
        ]

    def get_witnesses(self, claim: Data) -> list[WitnessData]:
        claim_id, is_reasoned = claim["id"], claim["basis"] in REASONED
        rows = [row for row in self.by_claim[claim_id] if row["stance"] == Stance.SUPPORTS]
        if claim_id not in self.with_repeats:
            works = [(row["passage__source__slug"], row["passage__source__slug"]) for row in rows]
            sources = counted_witnesses(works, is_reasoned=is_reasoned)
            return [{"source": source, "repeated_by": []} for source in sources]
        citations = (ClaimCitation(passage=self.passages[row["passage"]]) for row in rows)
        return serialize_witnesses(self.evidence.witnesses(citations, is_reasoned=is_reasoned))


def serialize_witnesses(witnesses: list[Witness]) -> list[WitnessData]:
    return [
        {"source": witness.source.slug, "repeated_by": [s.slug for s in witness.repeated_by]}
        for witness in witnesses
    ]
