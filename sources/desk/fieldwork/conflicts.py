"""Merging the interview form's data after a conflict. Its fields differ from the source's."""

from functools import partial

from sources.desk.fieldwork import interviews
from sources.models import Person, Source
from sources.records.changes.rebasing import rebase, with_columns
from sources.records.documents import Document, document_of
from sources.records.record import Record


def rebase_form_data(source: Source, data: Document) -> Document:
    """Return the cleaned data, with the interview's current value in each field left unchanged.

    `apply_change` cannot do this merge, since the title and label are derived from several fields.
    """
    if not (source.pk and data["base_version"]):
        return data
    to_form_values = partial(_form_values, source)
    current = to_form_values(document_of(source))
    submitted = {name: data[name] for name in current}
    keys = {name: value.key for name, value in submitted.items() if isinstance(value, Record)}
    edited = rebase(source, data["base_version"], submitted | keys, to_form_values).values
    merged = current | {"region": source.region, "language": source.language} | edited
    merged |= {name: submitted[name] for name in keys if name in edited}
    return data | merged | ({"region": None} if data["new_region"] else {})


def _form_values(source: Source, document: Document) -> Document:
    contributors = document["contributors"]
    keys = [each["person"] for each in contributors if each["role"] == interviews.INTERVIEWER]
    people = Person.objects.in_bulk(keys, field_name="key")
    initial = interviews.initial_data(with_columns(source, document))
    del initial["key"], initial["version"]
    names = [{"family": people[k].family, "given": people[k].given} for k in keys if k in people]
    return initial | {"interviewers": names}
