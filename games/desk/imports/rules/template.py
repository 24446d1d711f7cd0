"""The spreadsheet to fill in: a variant's own questions, each with how it is answered."""

from collections.abc import Iterator

from games.desk.imports.rules.answers import AnswerReader
from games.desk.progress import Progress
from games.desk.questionnaire import Entry
from games.models import Kind, Parameter, Variant
from games.rules.wording import answer_words
from sources.records.record import Status

_TO_FILL = ["source", "locator", "quotation", "statement", "basis", "rationale", "adopted"]


def template_rows(variant: Variant) -> Iterator[list[str]]:
    """The value is left empty, so that nothing is imported that nobody has looked at."""
    progress = Progress(variant)
    answers = AnswerReader(progress.rulebook)
    yield ["parameter", "question", "choices", "at present", "value", *_TO_FILL]
    for entry in _entries(progress):
        parameter = entry.parameter
        if parameter.status != Status.WITHDRAWN:
            extra = [f"{value} ({label})" for value, label in parameter.extra_choices.items()]
            hint = " | ".join([answers.notation(parameter).hint, *extra])
            each_row = "One line for each row. " if entry.is_table else ""
            about = [parameter.question, each_row + hint, _standing(entry, progress)]
            yield [parameter.slug, *about, "", *[""] * len(_TO_FILL)]


def _entries(progress: Progress) -> Iterator[Entry]:
    """In the order of a deal. While any question is open, its answer may raise the others."""
    questionnaire = progress.questionnaire
    entries, may_raise_more = questionnaire.entries, bool(progress.missing)
    for slug in dict.fromkeys([*questionnaire.slugs, *entries]):
        if (entry := entries.get(slug)) and (entry.is_asked or entry.rows or may_raise_more):
            yield entry
    if not questionnaire.slugs:
        in_words = Parameter.objects.filter(kind=Kind.STATEMENT).exclude(slug__in=entries)
        yield from (Entry(each, progress.variant) for each in in_words.prefetch_related("choices"))


def _standing(entry: Entry, progress: Progress) -> str:
    if entry.adopted:
        return "\n".join(f"{answer_words(c) or c.statement} ({c.basis})" for c in entry.adopted)
    if entry.conventional:
        return f"{entry.answer} (by convention)"
    if entry.is_open:
        return "Needs an answer"
    may_be_asked = not entry.is_asked and entry.parameter.slug in progress.questionnaire.slugs
    return "Only if another answer raises it" if may_be_asked else "Optional"
