"""The worklist: queries for the records that need a curator's attention."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from django.db.models import F, Q, QuerySet

from games.models import EVIDENCE, Claim, ClaimCitation, Term, Variant
from games.rules.outlines import outlines_from
from sources.desk.editing.kinds import RecordT, models_by_label, not_withdrawn, plural
from sources.fieldwork.masking.mentions import MentionFinder
from sources.models import MaskedText, Passage, Region, Source
from sources.records.changes.proposals import open_queries
from sources.records.documents import parts_of
from sources.records.record import Record, Review, Status

CHUNK_SIZE = 100


@dataclass(frozen=True)
class Chore:
    """Records of one model that need the same work. `describe` gives the note beside each."""

    name: str
    title: str
    queryset: QuerySet[Record]
    describe: Callable[[Record], str] = lambda record: str(record.gloss)


#: A heading, and a function that returns the chores under it.
Group = tuple[str, Callable[[], Iterator[Chore]]]


def _active(model: type[RecordT]) -> QuerySet[RecordT]:
    return not_withdrawn(model).loaded()


def _chores_by_model(name: str, condition: Q, part: str = "") -> Iterator[Chore]:
    for model in models_by_label().values():
        if not part or part in parts_of(model):
            queryset = _active(model).filter(condition)
            yield Chore(f"{name}-{model._meta.model_name}", plural(model).capitalize(), queryset)


def uncited() -> Iterator[Chore]:
    return _chores_by_model("uncited", Q(citations=None), "citations")


def unreviewed() -> Iterator[Chore]:
    return _chores_by_model("unreviewed", Q(status=Status.PUBLISHED) & ~Q(review=Review.REVIEWED))


def queried() -> Iterator[Chore]:
    kinds = set(open_queries().values_list("kind", flat=True))
    for label, model in models_by_label().items():
        if label in kinds:
            queryset = _active(model).filter(
                key__in=open_queries().filter(kind=label).values("key")
            )
            yield Chore(f"queried-{model._meta.model_name}", plural(model).capitalize(), queryset)


def drafts() -> Iterator[Chore]:
    return _chores_by_model("drafts", Q(status=Status.DRAFT))


def anchors() -> Iterator[Chore]:
    passages = _active(Passage).filter(source__text__isnull=False)
    lost = passages.exclude(anchor="").filter(excerpt=None)
    yield Chore("anchors-lost", "Passages not found in the attached text", lost)
    yield Chore("anchors-none", "Passages with a text but no anchor", passages.filter(anchor=""))
    anchored = Passage.objects.exclude(anchor="").values("source")
    textless = _active(Source).filter(text=None, pk__in=anchored)
    yield Chore("anchors-unchecked", "Sources with anchors but no text attached", textless)


def incomplete() -> Iterator[Chore]:
    reasons = _unplayable_reasons()
    yield Chore(
        "incomplete-variant",
        "Variants that their engine cannot play",
        _active(Variant).filter(pk__in=reasons),
        _lookup(reasons),
    )
    original_changed = (
        ~Q(value=F("borrowed_from__value"))
        | ~Q(borrowed_from__status=Status.PUBLISHED)
        | Q(borrowed_from__adopted=False)
    )
    borrowed = _active(Claim).filter(adopted=True, borrowed_from__isnull=False, value__isnull=False)
    yield Chore(
        "incomplete-claim",
        "Borrowed claims whose original has changed",
        borrowed.filter(original_changed),
    )
    cited = ClaimCitation.objects.public().values("subject")
    uncited_in_public = Claim.objects.public().filter(basis__in=EVIDENCE).exclude(pk__in=cited)
    yield Chore(
        "incomplete-evidence", "Claims whose evidence visitors cannot see", uncited_in_public
    )
    yield Chore("incomplete-term", "Terms with no sense", _active(Term).filter(senses=None))
    vague = _active(Source).filter(Q(issued="") | Q(contributors=None), not_established="")
    yield Chore(
        "incomplete-source",
        "Sources with no date or no author, and no word on why",
        vague.distinct(),
    )
    yield Chore(
        "incomplete-region", "Regions with no coordinates", _active(Region).filter(latitude=None)
    )


def hidden_names() -> Iterator[Chore]:
    found: dict[type[Record], dict[int, str]] = defaultdict(dict)
    for mention in MentionFinder().in_archive():
        found[type(mention.record)][mention.record.pk] = ", ".join(mention.words)
    for model, words in found.items():
        queryset = model.objects.filter(pk__in=words)
        yield Chore(
            f"names-{model._meta.model_name}", plural(model).capitalize(), queryset, _lookup(words)
        )


def masked_names() -> Iterator[Chore]:
    for label, model in models_by_label().items():
        keys = MaskedText.objects.filter(kind=label).exclude(informants=None).values("key")
        yield Chore(
            f"masked-{model._meta.model_name}",
            plural(model).capitalize(),
            model.objects.filter(key__in=keys),
        )


def _lookup(notes: dict[int, str]) -> Callable[[Record], str]:
    return lambda record: notes[record.pk]


def _unplayable_reasons() -> dict[int, str]:
    """Why the engine cannot play each unplayable variant, by primary key.

    A draft is judged by its draft claims too, and a published variant by its published ones.
    """
    counted = Q(status=Status.PUBLISHED) | Q(variant__status=Status.DRAFT)
    claims = Claim.objects.exclude(status=Status.WITHDRAWN).filter(counted, adopted=True)
    variants = Variant.objects.exclude(status=Status.WITHDRAWN).exclude(engine="")
    rows, reasons = variants.iterator(CHUNK_SIZE), {}
    while chunk := list(islice(rows, CHUNK_SIZE)):
        for rulebook in outlines_from(chunk, claims):
            if not rulebook.readiness.is_playable:
                reasons[rulebook.variant.pk] = rulebook.readiness.detail
    return reasons


#: Each key is the first word of the names of its group's chores.
GROUPS: dict[str, Group] = {
    "names": ("Words of hidden names, outside their testimony", hidden_names),
    "masked": ("Records in which a name is masked", masked_names),
    "incomplete": ("Incomplete", incomplete),
    "anchors": ("Anchors", anchors),
    "uncited": ("Uncited", uncited),
    "drafts": ("Drafts", drafts),
    "queried": ("Queried in review", queried),
    "unreviewed": ("Published but not reviewed", unreviewed),
}


def groups_for(is_editor: bool) -> dict[str, Group]:
    return {
        name: group
        for name, group in GROUPS.items()
        if is_editor or name not in ("names", "masked")
    }
