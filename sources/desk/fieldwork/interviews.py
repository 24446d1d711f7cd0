"""An interview as records: a source, its informants and their consents."""

from typing import Any

from sources.desk.citing.new_source import get_or_create_person
from sources.desk.citing.saving import create_draft, find_identical
from sources.desk.fieldwork.forms import ParticipantForm
from sources.models import ConsentRecord, Informant, Mode, Proposal, Region, Source
from sources.records.changes.apply import Change, apply_change
from sources.records.dates import date_words
from sources.records.documents import Document, document_of
from sources.records.record import Record, Status
from sources.records.roles import Author

REASON = "Entered with an interview."
INTERVIEWER = "interviewer"
#: CSL's names for where an unpublished original is kept.
HELD = {"archive": "archive", "shelfmark": "archive_location"}


def initial_data(source: Source) -> dict[str, Any]:
    people = [each.person for each in source.contributors.all() if each.role == INTERVIEWER]
    return {
        **{name: getattr(source, name) for name in ("key", "version", "mode", "issued", "period")},
        **{name: source.other_variables.get(variable, "") for name, variable in HELD.items()},
        "region": source.region and source.region.key,
        "language": source.language and source.language.key,
        "interviewers": "\n".join(
            f"{each.family}, {each.given}" if each.given else f"“{each.family}”" for each in people
        ),
        "title": "" if source.title == _title(source.mode) else source.title,
        "note": source.note,
    }


def is_saved(given: dict[str, Any], is_new: bool) -> bool:
    """Whether this form has been sent before."""
    if is_new:
        return Source.objects.filter(key=given["key"]).exists()
    return any(
        model.objects.filter(key__startswith=given["batch"]).exists()
        for model in (Informant, ConsentRecord)
    )


def save_interview(
    source: Source, given: dict[str, Any], participants: list[ParticipantForm], author: Author
) -> tuple[Record | Proposal, list[Informant]]:
    """What came of it, and who took part. `source` is unsaved if it is new."""
    before = document_of(source) if source.pk else {}
    region = given["region"] or _new_region(given["new_region"], author)
    others = [each for each in before.get("contributors", ()) if each["role"] != INTERVIEWER]
    interviewers = [get_or_create_person(name, author, REASON) for name in given["interviewers"]]
    held = source.other_variables | {variable: given[name] for name, variable in HELD.items()}
    joining = {each: _take_part(each, given, author) for each in participants}
    present = list(joining.values())
    present += source.informants.all() if source.pk else ()
    values: Document = {
        **{name: given[name] for name in ("mode", "issued", "period", "note")},
        "type": "interview",
        "title": given["title"] or _title(given["mode"]),
        "region": region and region.key,
        "language": given["language"] and given["language"].key,
        "contributors": others + [{"person": p.key, "role": INTERVIEWER} for p in interviewers],
        "other_variables": {name: value for name, value in held.items() if value != ""},
        "informants": sorted({each.key for each in present}),
    }
    if not source.pk or source.citation_label == _label(source.mode, source.region, source.issued):
        values["citation_label"] = _label(given["mode"], region, given["issued"])
    if not source.pk:
        # Consent, not copyright, decides whether its words are shown.
        values["rights"] = "open"
    change = Change(Source, source.key, given["version"], values, "" if source.pk else REASON)
    outcome = apply_change(change.with_drafts(), author)
    for form, informant in joining.items():
        if form.cleaned_data["given_on"]:
            consent = Change(
                ConsentRecord, _key(form, given), 0, form.consent(informant, source), REASON
            )
            apply_change(consent, author)
    return outcome, present


def publish(source: Source, informants: Any, author: Author) -> Record | Proposal:
    """Each consent goes on its own, so that an editor reads it as such."""
    public = {"status": Status.PUBLISHED.value}
    for consent in source.consents.filter(informant__in=informants, status=Status.DRAFT):
        apply_change(Change.to(consent, public, REASON).with_drafts(), author)
    source.refresh_from_db()
    return apply_change(Change.to(source, public, REASON).with_drafts(), author)


def _key(form: ParticipantForm, occasion: dict[str, Any]) -> str:
    return f"{occasion['batch']}-{form.prefix}"


def _take_part(form: ParticipantForm, occasion: dict[str, Any], author: Author) -> Any:
    given = form.cleaned_data
    values = {name: given[name] for name in ("name", "other_names", "pseudonym")}
    values |= {"consent": given["shown"], "fieldwork": occasion["issued"]}
    return given["known"] or apply_change(
        Change(Informant, _key(form, occasion), 0, values, REASON), author
    )


def _new_region(name: str, author: Author) -> Any:
    if not name:
        return None
    return find_identical(Region, {}, name__iexact=name) or create_draft(
        Region, {"name": name}, author, REASON
    )


def _title(mode: str) -> str:
    return "Interview on card games" if mode == Mode.TOLD else "Observation of a card game"


def _label(mode: str, region: Region | None, date: str) -> str:
    """It names nobody: who may be named can change, and a label is shown everywhere."""
    parts = ["Interview" if mode == Mode.TOLD else "Observed game", region, date_words(date)]
    return ", ".join(str(part)[:50] for part in parts if part)
