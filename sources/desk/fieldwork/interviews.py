"""Saving an interview as records: a source, its informants and their consents."""

from collections.abc import Iterable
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
ARCHIVE_VARIABLES = {"archive": "archive", "shelfmark": "archive_location"}


def initial_data(source: Source) -> dict[str, Any]:
    people = [each.person for each in source.contributors.all() if each.role == INTERVIEWER]
    return {
        **{name: getattr(source, name) for name in ("key", "version", "mode", "issued", "period")},
        **{
            name: source.other_variables.get(variable, "")
            for name, variable in ARCHIVE_VARIABLES.items()
        },
        "region": source.region and source.region.key,
        "language": source.language and source.language.key,
        "interviewers": "\n".join(
            f"{each.family}, {each.given}" if each.given else f"“{each.family}”" for each in people
        ),
        "title": "" if source.title == _default_title(source.mode) else source.title,
        "note": source.note,
    }


def was_submitted(data: dict[str, Any], is_new: bool) -> bool:
    """Return whether this form has been saved before."""
    if is_new:
        return Source.objects.filter(key=data["key"]).exists()
    return any(
        model.objects.filter(key__startswith=data["batch"]).exists()
        for model in (Informant, ConsentRecord)
    )


def save_interview(
    source: Source, data: dict[str, Any], participants: list[ParticipantForm], author: Author
) -> tuple[Record | Proposal, list[Informant]]:
    """Return the outcome of the change, and all participants. A new `source` is unsaved."""
    before = document_of(source) if source.pk else {}
    region = data["region"] or _get_or_create_region(data["new_region"], author)
    others = [each for each in before.get("contributors", ()) if each["role"] != INTERVIEWER]
    interviewers = [get_or_create_person(name, author, REASON) for name in data["interviewers"]]
    variables = source.other_variables | {
        variable: data[name] for name, variable in ARCHIVE_VARIABLES.items()
    }
    informants_by_form = {
        each: _get_or_create_informant(each, data, author) for each in participants
    }
    present = list(informants_by_form.values())
    present += source.informants.all() if source.pk else ()
    values: Document = {
        **{name: data[name] for name in ("mode", "issued", "period", "note")},
        "type": "interview",
        "title": data["title"] or _default_title(data["mode"]),
        "region": region and region.key,
        "language": data["language"] and data["language"].key,
        "contributors": others + [{"person": p.key, "role": INTERVIEWER} for p in interviewers],
        "other_variables": {name: value for name, value in variables.items() if value != ""},
        "informants": sorted({each.key for each in present}),
    }
    if not source.pk or source.citation_label == _citation_label(
        source.mode, source.region, source.issued
    ):
        values["citation_label"] = _citation_label(data["mode"], region, data["issued"])
    if not source.pk:
        # Consent, not copyright, decides whether its words are shown.
        values["rights"] = "open"
    change = Change(Source, source.key, data["version"], values, "" if source.pk else REASON)
    outcome = apply_change(change.with_drafts(), author)
    for form, informant in informants_by_form.items():
        if form.cleaned_data["given_on"]:
            consent = Change(
                ConsentRecord,
                _participant_key(form, data),
                0,
                form.get_document(informant, source),
                REASON,
            )
            apply_change(consent, author)
    return outcome, present


def publish(source: Source, informants: Iterable[Informant], author: Author) -> Record | Proposal:
    """Publish the interview with its consents and open files.

    Each consent is a change of its own, so that an editor reviews it as such. A draft interview
    brings its files with it, but those of a published one need a change each.
    """

    def publish_one(record: Record) -> Record | Proposal:
        change = Change.to(record, {"status": Status.PUBLISHED.value}, REASON)
        return apply_change(change.with_drafts(), author)

    files = source.published_with_it() if source.status == Status.PUBLISHED else []
    for consent in source.consents.filter(informant__in=informants, status=Status.DRAFT):
        publish_one(consent)
    source.refresh_from_db()
    outcome = publish_one(source)
    for file in files:
        outcome = publish_one(file)
    return outcome


def _participant_key(form: ParticipantForm, interview_data: dict[str, Any]) -> str:
    return f"{interview_data['batch']}-{form.prefix}"


def _get_or_create_informant(
    form: ParticipantForm, interview_data: dict[str, Any], author: Author
) -> Informant:
    data = form.cleaned_data
    values = {name: data[name] for name in ("name", "other_names", "pseudonym")}
    values |= {"consent": data["shown"], "fieldwork": interview_data["issued"]}
    change = Change(Informant, _participant_key(form, interview_data), 0, values, REASON)
    informant = data["known"] or apply_change(change, author)
    assert isinstance(informant, Informant)
    return informant


def _get_or_create_region(name: str, author: Author) -> Region | None:
    if not name:
        return None
    return find_identical(Region, {}, name__iexact=name) or create_draft(
        Region, {"name": name}, author, REASON
    )


def _default_title(mode: str) -> str:
    return "Interview on card games" if mode == Mode.TOLD else "Observation of a card game"


def _citation_label(mode: str, region: Region | None, date: str) -> str:
    """Make a label that names nobody, since consent can change and a label is shown everywhere."""
    parts = ["Interview" if mode == Mode.TOLD else "Observed game", region, date_words(date)]
    return ", ".join(str(part)[:50] for part in parts if part)
