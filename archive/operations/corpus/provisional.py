"""Claims that a migration gives to shipped variants, to play by until the corpus is loaded."""

from collections import defaultdict
from collections.abc import Set

from archive.operations.corpus.entries import Entry
from games.models import Claim, Variant
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Link
from sources.records.queries.backlinks import referring_to
from sources.records.roles import CORPUS

#: The `corpus_hash` of such a claim.
PROVISIONAL = "provisional"


class ProvisionalClaims:
    """A variant that is all as shipped loses them. Any other keeps those that are still adopted."""

    def __init__(self, entries: list[Entry], diverged: Set[Link]) -> None:
        self._diverged = diverged
        self._claims = Claim.objects.filter(corpus_hash=PROVISIONAL, curated=False)
        shipped = {entry.key for entry in entries if entry.model is Variant}
        self._waiting = shipped & set(self._claims.values_list("variant__key", flat=True))
        self._links: dict[str, set[Link]] = defaultdict(set)
        for entry in entries:
            if entry.model is Claim:
                self._links[str(entry.document["variant"])].add(entry.link)

    def remove_from(self, variant: str) -> None:
        """Call it once the variant and its claims are loaded."""
        if variant not in self._waiting:
            return
        self._waiting.remove(variant)
        claims = self._claims.filter(variant__key=variant)
        if (
            not self._diverged.isdisjoint({(Variant, variant), *self._links[variant]})
            or Claim.objects.filter(variant__key=variant, curated=True).exists()
        ):
            claims = claims.filter(adopted=False)
        spare = list(claims)
        if _are_linked_to(spare):
            spare = [claim for claim in spare if not _are_linked_to([claim])]
        for claim in spare:
            apply_change(Change.to(claim, None, "The shipped corpus now answers this."), CORPUS)

    def remove_from_all(self) -> None:
        for variant in sorted(self._waiting):
            self.remove_from(variant)


def _are_linked_to(claims: list[Claim]) -> bool:
    return any(records.exists() for records in referring_to(Claim, claims))
