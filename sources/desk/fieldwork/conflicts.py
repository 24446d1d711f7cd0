"""The interview form's answers after a conflict. Its fields are not those of the source."""

from functools import partial

from sources.desk.fieldwork import interviews
from sources.models import Person, Source
from sources.records.changes.rebasing import rebased, with_columns
from sources.records.documents import Document, document_of
from sources.records.record import Record


def rebase_form_data(source: Source, given: Document) -> Document:
    """The cleaned data, with each answer that was left alone as the interview has it now.

    They are merged before they are saved, since the title and label are made from several.
    """
    if not (source.pk and given["base_version"]):
        return given
    shown = partial(_answers, source)
    now = shown(document_of(source))
    mine = {name: given[name] for name in now}
    keys = {name: value.key for name, value in mine.items() if isinstance(value, Record)}
    edited = rebased(source, given["base_version"], mine | keys, shown).values
    merged = now | {"region": source.region, "language": source.language} | edited
    merged |= {name: mine[name] for name in keys if name in edited}
    return given | merged | ({"region": None} if given["new_region"] else {})


def _answers(source: Source, document: Document) -> Document:
    contributors = document["contributors"]
    keys = [each["person"] for each in contributors if each["role"] == interviews.INTERVIEWER]
    people = Person.objects.in_bulk(keys, field_name="key")
    typed = interviews.as_typed(with_columns(source, document))
    del typed["key"], typed["version"]
    names = [{"family": people[k].family, "given": people[k].given} for k in keys if k in people]
    return typed | {"interviewers": names}
