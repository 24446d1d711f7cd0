"""What is left for curators to do."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Prefetch, Q

from games.models import EVIDENCE, Claim, ClaimCitation, Parameter, Term, Variant
from games.rules.rulebook import Rulebook
from sources.desk.editing.kinds import plural, record_models
from sources.fieldwork.masking.mentions import Watch
from sources.models import MaskedText, Passage, Region, Source
from sources.records.documents import parts_of
from sources.records.record import Record, Review, Status

VARIANTS_AT_ONCE = 100


@dataclass(frozen=True)
class Chore:
    """Some records of one kind. `why` says, if the title does not, what is wrong with one."""

    name: str
    title: str
    rows: Any
    why: Callable[[Any], str] = lambda record: str(record.gloss)


def _live(model: type[Record]) -> Any:
    return model.objects.exclude(status=Status.WITHDRAWN).select_related(*model.needs())


def _by_kind(name: str, condition: Q, part: str = "") -> Iterator[Chore]:
    for model in record_models().values():
        if not part or part in parts_of(model):
            rows = _live(model).filter(condition)
            yield Chore(f"{name}-{model._meta.model_name}", plural(model).capitalize(), rows)


def uncited() -> Iterator[Chore]:
    return _by_kind("uncited", Q(citations=None), "citations")


def unreviewed() -> Iterator[Chore]:
    return _by_kind("unreviewed", Q(status=Status.PUBLISHED) & ~Q(review=Review.REVIEWED))


def drafts() -> Iterator[Chore]:
    return _by_kind("drafts", Q(status=Status.DRAFT))


def anchors() -> Iterator[Chore]:
    passages = _live(Passage).filter(source__text__isnull=False)
    lost = passages.exclude(anchor="").filter(excerpt=None)
    yield Chore("anchors-lost", "Passages not found in the attached text", lost)
    yield Chore("anchors-none", "Passages with a text but no anchor", passages.filter(anchor=""))
    anchored = Passage.objects.exclude(anchor="").values("source")
    textless = _live(Source).filter(text=None, pk__in=anchored)
    yield Chore("anchors-unchecked", "Sources with anchors but no text attached", textless)


def incomplete() -> Iterator[Chore]:
    faults = _unplayable()
    yield Chore(
        "incomplete-variant",
        "Variants that their engine cannot play",
        _live(Variant).filter(pk__in=faults),
        _of(faults),
    )
    moved_on = (
        ~Q(value=F("borrowed_from__value"))
        | ~Q(borrowed_from__status=Status.PUBLISHED)
        | Q(borrowed_from__adopted=False)
    )
    borrowed = _live(Claim).filter(adopted=True, borrowed_from__isnull=False, value__isnull=False)
    yield Chore(
        "incomplete-claim", "Borrowed claims whose original has changed", borrowed.filter(moved_on)
    )
    cited = ClaimCitation.objects.public().values("subject")
    unshown = Claim.objects.public().filter(basis__in=EVIDENCE).exclude(pk__in=cited)
    yield Chore("incomplete-evidence", "Claims whose evidence visitors cannot see", unshown)
    yield Chore("incomplete-term", "Terms with no sense", _live(Term).filter(senses=None))
    vague = _live(Source).filter(Q(issued="") | Q(contributors=None), not_established="")
    yield Chore(
        "incomplete-source",
        "Sources with no date or no author, and no word on why",
        vague.distinct(),
    )
    yield Chore(
        "incomplete-region", "Regions with no coordinates", _live(Region).filter(latitude=None)
    )


def hidden_names() -> Iterator[Chore]:
    found: dict[type[Record], dict[int, str]] = defaultdict(dict)
    for mention in Watch().in_archive():
        found[type(mention.record)][mention.record.pk] = ", ".join(mention.words)
    for model, words in found.items():
        rows = model.objects.filter(pk__in=words)
        yield Chore(f"names-{model._meta.model_name}", plural(model).capitalize(), rows, _of(words))


def masked_names() -> Iterator[Chore]:
    for label, model in record_models().items():
        keys = MaskedText.objects.filter(kind=label).exclude(informants=None).values("key")
        yield Chore(
            f"masked-{model._meta.model_name}",
            plural(model).capitalize(),
            model.objects.filter(key__in=keys),
        )


def _of(words: dict[int, str]) -> Callable[[Any], str]:
    return lambda record: words[record.pk]


def _unplayable() -> dict[int, str]:
    """A draft is judged by its draft claims, and a published variant by its published ones."""
    counted = Q(status=Status.PUBLISHED) | Q(variant__status=Status.DRAFT)
    claims = Claim.objects.exclude(status=Status.WITHDRAWN).filter(counted, adopted=True)
    variants = Variant.objects.exclude(status=Status.WITHDRAWN).exclude(engine="").only("engine")
    parameters, faults = Parameter.objects.in_bulk(), {}
    for variant in variants.prefetch_related(
        Prefetch("claims", claims.only("variant", "parameter", "value", "adopted").order_by())
    ).iterator(VARIANTS_AT_ONCE):
        for claim in variant.claims.all():
            claim.parameter = parameters[claim.parameter_id]
        if not (readiness := Rulebook(variant, variant.claims.all()).readiness).is_playable:
            faults[variant.pk] = readiness.detail
    return faults


#: By the first word of its chores' names: a heading, and the chores.
GROUPS: dict[str, tuple[str, Callable[[], Iterator[Chore]]]] = {
    "names": ("Words of hidden names, outside their testimony", hidden_names),
    "masked": ("Records in which a name is masked", masked_names),
    "incomplete": ("Incomplete", incomplete),
    "anchors": ("Anchors", anchors),
    "uncited": ("Uncited", uncited),
    "drafts": ("Drafts", drafts),
    "unreviewed": ("Published but not reviewed", unreviewed),
}


def groups_for(is_editor: bool) -> dict[str, tuple[str, Callable[[], Iterator[Chore]]]]:
    return {
        name: group
        for name, group in GROUPS.items()
        if is_editor or name not in ("names", "masked")
    }
