"""Finding the works of which a source that is being added by hand may be a duplicate."""

from collections.abc import Mapping

from django import forms
from django.core.exceptions import ValidationError

from sources.bibliography.works import Work
from sources.desk.editing.kinds import not_withdrawn
from sources.models import Source

MAX_NAMED = 3
_ARTICLES = {"a", "an", "the", "o", "os", "as", "el", "la", "le", "les", "il", "der", "die", "das"}


def another_work_field() -> forms.Field:
    return forms.BooleanField(
        label="It is a different work or edition from any that the archive has", required=False
    )


def refuse_lookalike(columns: Mapping[str, object]) -> None:
    """Raise `ValidationError` if a source has its DOI, its ISBN or a title that begins alike."""
    new = Work(columns, "")
    rows = not_withdrawn(Source).values("pk", "type", "title", "doi", "isbn", "volume")
    keys = [row["pk"] for row in rows if _are_alike(new, Work(row, ""))][:MAX_NAMED]
    if alike := [f"{each} (“{each.title}”)" for each in Source.objects.filter(pk__in=keys)]:
        raise ValidationError(
            f"This may be a duplicate of {' or '.join(alike)}. Use that source, or tick the box "
            "to say that yours is a different work."
        )


def _are_alike(one: Work, other: Work) -> bool:
    """One title may have a subtitle that the other lacks."""
    if not set(one.identifiers()).isdisjoint(other.identifiers()):
        return True
    shorter, longer = sorted((_words(one), _words(other)), key=len)
    is_telling = len(shorter) > 1 or len(shorter) == len(longer) == 1
    return is_telling and longer[: len(shorter)] == shorter


def _words(work: Work) -> list[str]:
    words = work.title.split()
    return words[1:] if words[1:] and words[0] in _ARTICLES else words
