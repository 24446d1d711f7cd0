"""The few facts with which a source is added while citing it."""

import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from sources.bibliography.csl_schema import CSL_TYPES
from sources.desk.citing.saving import create_draft, find_identical
from sources.desk.citing.search import not_withdrawn
from sources.desk.citing.steps import StepForm, textarea
from sources.models import Person, Rights, Source
from sources.records.dates import HELP, valid_date, years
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
    issued = forms.CharField(
        label="Date",
        required=False,
        max_length=60,
        validators=[valid_date],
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

    @property
    def is_begun(self) -> bool:
        return any(self.state.text(name) for name in ("title", "authors", "issued"))

    def clean_title(self) -> str:
        return unicodedata.normalize("NFC", self.cleaned_data["title"])

    def clean_authors(self) -> list[dict[str, str]]:
        return parse_names(self.cleaned_data["authors"])

    def save(self, author: Author) -> Source:
        """A draft, unless the archive has this very work already."""
        given = self.cleaned_data
        people = [get_or_create_person(name, author, _REASON) for name in given["authors"]]
        work = {
            "title": given["title"],
            "issued": given["issued"],
            "type": given["type"],
            "contributors": [{"person": each.key, "role": "author"} for each in people],
        }
        source: Source | None = find_identical(Source, work, title=given["title"])
        if source and source.rights != given["rights"]:
            raise ValidationError(
                f"The archive has this work already, as {source}, and its rights are "
                f"{source.rights}. Search for it, and choose it."
            )
        more = {"rights": given["rights"], "citation_label": _label(people, given["issued"])}
        return source or create_draft(Source, work | more, author, _REASON)


def parse_names(typed: str) -> list[dict[str, str]]:
    rows = unicodedata.normalize("NFC", typed).splitlines()
    names = [_read_name(line.strip()) for line in rows if line.strip()]
    if len(names) > MAX_AUTHORS:
        raise ValidationError(f"Give at most {MAX_AUTHORS} names.")
    return names


def _read_name(line: str) -> dict[str, str]:
    if body := re.fullmatch('["“](.+)["”]', line):
        return {"family": body[1].strip(), "given": ""}
    family, _, given = (part.strip() for part in line.partition(","))
    if not family or ";" in line:
        raise ValidationError(f"“{line}” is not one name. Give one to a line, as Family, Given.")
    return {"family": family, "given": given}


def get_or_create_person(name: dict[str, str], author: Author, reason: str) -> Any:
    return find_identical(Person, name, **name) or create_draft(Person, name, author, reason)


def _label(people: list[Person], issued: str) -> str:
    """As “Skeat 1900”, or “Skeat 1900b” for a second. With none, citations give the title."""
    if not people:
        return ""
    families = [person.family for person in people]
    names = f"{families[0]} et al." if len(families) > 2 else " and ".join(families)
    first, last = years(issued)
    is_sure = first is not None and first == last and not re.search("[?~%]", issued)
    label = f"{names[:100]} {first}" if is_sure else names[:100]
    taken = not_withdrawn(Source).filter(citation_label__startswith=label)
    labels = set(taken.values_list("citation_label", flat=True))
    tried = [label, *(label + letter for letter in "bcdefghijklmnopqrstuvwxyz" if is_sure)]
    return next((each for each in tried if each not in labels), "")
