"""The short form for adding a source while citing it."""

import re
import unicodedata

from django import forms
from django.core.exceptions import ValidationError

from sources.bibliography.csl_schema import CSL_TYPES
from sources.desk.citing.saving import create_draft, find_identical
from sources.desk.citing.steps import StepForm, textarea
from sources.desk.editing.kinds import not_withdrawn
from sources.desk.editing.lookalikes import another_work_field, refuse_lookalike
from sources.desk.editing.typed_fields import WrittenDateField
from sources.models import Person, Rights, Source
from sources.records.dates import HELP, years
from sources.records.roles import Author

MAX_AUTHORS = 50
_REASON = "Added while citing it."
_COMMON_KINDS = {
    "book": "Book",
    "chapter": "Chapter of a book",
    "article-journal": "Article in a journal",
    "article-newspaper": "Article in a newspaper",
    "interview": "Published interview",
    "manuscript": "Manuscript or field notes",
    "personal_communication": "Letter or message",
    "thesis": "Thesis",
    "webpage": "Web page",
}
_OTHER_KINDS = {
    kind: re.sub("[-_]", " ", kind).capitalize()
    for kind in CSL_TYPES.split()
    if kind not in _COMMON_KINDS
}


class NewSourceForm(StepForm):
    title = forms.CharField(
        error_messages={"required": "Choose a source, or give the title of a new one."}
    )
    authors = forms.CharField(
        required=False,
        widget=textarea(2),
        help_text="One to a line, as Family, Given. Put the name of a body in quotation marks. "
        "Authors are public, so do not name an informant here.",
    )
    issued = WrittenDateField(
        label="Date",
        required=False,
        help_text=f"{HELP} Leave it empty if it is not known.",
    )
    type = forms.ChoiceField(
        label="Kind",
        choices={**_COMMON_KINDS, "Other kinds": _OTHER_KINDS},
        help_text="Enter an interview of your own from the desk first, with its consents.",
    )
    rights = forms.ChoiceField(
        choices=[(value, label.capitalize()) for value, label in Rights.choices],
        initial=Rights.RESTRICTED,
        widget=forms.RadioSelect,
        help_text="Choose open only if it is out of copyright, or you have leave to show it.",
    )
    is_another_work = another_work_field()

    @property
    def is_begun(self) -> bool:
        return any(self.state.text(name) for name in ("title", "authors", "issued"))

    def clean_title(self) -> str:
        return unicodedata.normalize("NFC", self.cleaned_data["title"])

    def clean_authors(self) -> list[dict[str, str]]:
        return parse_names(self.cleaned_data["authors"])

    def save(self, author: Author) -> Source:
        """Add the source as a draft, or return the identical one that the archive has."""
        data = self.cleaned_data
        people = [get_or_create_person(name, author, _REASON) for name in data["authors"]]
        work = {
            "title": data["title"],
            "issued": data["issued"],
            "type": data["type"],
            "contributors": [{"person": each.key, "role": "author"} for each in people],
        }
        source = find_identical(Source, work, title=data["title"])
        if source and source.rights != data["rights"]:
            raise ValidationError(
                f"The archive has this work already, as {source}, and its rights are "
                f"{source.rights}. Search for it, and choose it."
            )
        if not (source or data["is_another_work"]):
            refuse_lookalike(work)
        extra = {
            "rights": data["rights"],
            "citation_label": _citation_label(people, data["issued"]),
        }
        return source or create_draft(Source, work | extra, author, _REASON)


def parse_names(text: str) -> list[dict[str, str]]:
    lines = unicodedata.normalize("NFC", text).splitlines()
    names = [_parse_name(line.strip()) for line in lines if line.strip()]
    if len(names) > MAX_AUTHORS:
        raise ValidationError(f"Give at most {MAX_AUTHORS} names.")
    return names


def _parse_name(line: str) -> dict[str, str]:
    if body := re.fullmatch('["“](.+)["”]', line):
        return {"family": body[1].strip(), "given": ""}
    family, _, given = (part.strip() for part in line.partition(","))
    if not family or ";" in line:
        raise ValidationError(f"“{line}” is not one name. Give one to a line, as Family, Given.")
    return {"family": family, "given": given}


def get_or_create_person(name: dict[str, str], author: Author, reason: str) -> Person:
    return find_identical(Person, name, **name) or create_draft(Person, name, author, reason)


def _citation_label(people: list[Person], issued: str) -> str:
    """Make a label such as “Skeat 1900”, or “Skeat 1900b” for a second. It may be empty."""
    if not people:
        return ""
    families = [person.family for person in people]
    names = f"{families[0]} et al." if len(families) > 2 else " and ".join(families)
    first, last = years(issued)
    is_exact_year = first is not None and first == last and not re.search("[?~%]", issued)
    label = f"{names[:100]} {first}" if is_exact_year else names[:100]
    taken = not_withdrawn(Source).filter(citation_label__startswith=label)
    labels = set(taken.values_list("citation_label", flat=True))
    candidates = [
        label,
        *(label + letter for letter in "bcdefghijklmnopqrstuvwxyz" if is_exact_year),
    ]
    return next((each for each in candidates if each not in labels), "")
