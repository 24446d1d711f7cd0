"""All that the open book shows. Each part is worked out only if it is rendered."""

from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from games.desk.book.citing import Citer
from games.desk.book.rules import AnswerForm, next_question
from games.desk.book.text import BookTextForm
from games.desk.book.words import WORD_FORMS, WordForm
from games.desk.progress import Progress
from games.desk.wording import describe_limits
from games.models import ClaimCitation, Parameter, Variant
from sources.desk.citing.search import MAX_RESULTS, filter_by_words
from sources.desk.citing.steps import FormState, keep_input
from sources.desk.editing.kinds import not_withdrawn
from sources.models import Excerpt, SourceText
from sources.records.record import Status
from sources.records.roles import Author

#: Begins the name of a form for a rule, and is followed by its parameter's key.
RULE = "rule-"
MAX_VARIANTS = 200


class BookScreen:
    """`asked` names the form that was shown, and `ask` one to show in its place.

    With neither, it is that of the question that comes next `after` a parameter.
    """

    def __init__(
        self,
        state: FormState,
        text: SourceText,
        variant: Variant | None,
        author: Author,
        bookmark: int,
    ) -> None:
        self.state, self.source, self.variant = state, text.source, variant
        self.selection = BookTextForm(state, text, bookmark)
        self.citer = Citer(state, self.selection, author)

    @cached_property
    def progress(self) -> Progress | None:
        return Progress(self.variant) if self.variant else None

    @cached_property
    def asked(self) -> str:
        if name := self.state.text("ask" if "ask" in self.state.data else "asked"):
            return name
        entry = self.progress and next_question(self.progress, self.state.text("after"))
        return f"{RULE}{entry.parameter.key}" if entry else ""

    @cached_property
    def parameter(self) -> Parameter | None:
        if not (self.variant and self.asked.startswith(RULE)):
            return None
        return not_withdrawn(Parameter).filter(key=self.asked.removeprefix(RULE)).first()

    @cached_property
    def form(self) -> AnswerForm | WordForm | None:
        data = self.state.data
        is_answering = self.state.saving and self.state.text("do") == "save"
        options: dict[str, Any] = {"data": data if is_answering else None}
        form: AnswerForm | WordForm
        if self.asked in WORD_FORMS:
            kept = {name: self.state.text(name) for name in ("language", "region") if name in data}
            form = WORD_FORMS[self.asked](self.source, self.variant, initial=kept, **options)
        elif self.variant and self.parameter:
            form = AnswerForm(self.variant, self.parameter, **options)
        else:
            return None
        if self.state.text("asked") and "ask" not in data and not is_answering:
            keep_input(form, data)
        return form

    @property
    def word_forms(self) -> dict[str, str]:
        return {name: form.title for name, form in WORD_FORMS.items()}

    @property
    def limits(self) -> str:
        if not (isinstance(self.form, AnswerForm) and self.form.declared):
            return ""
        return describe_limits(self.form.claim.parameter, self.form.declared)

    def empty_tables(self) -> list[Parameter]:
        """The tables that are asked and have no rows. A game may need none."""
        asked = self.progress.questionnaire.asked if self.progress else []
        return [
            each.parameter for each in asked if each.is_table and not (each.rows or each.is_open)
        ]

    def found_questions(self) -> list[Parameter]:
        """The questions that match `question_query`, whether or not the engine asks them."""
        query = self.state.text("question_query")[:200]
        parameters = not_withdrawn(Parameter) if query else Parameter.objects.none()
        found = filter_by_words(query, parameters, lambda each: [each.name, each.question])
        return found[:MAX_RESULTS]

    def excerpts(self) -> QuerySet[Excerpt]:
        """The words that the variant's claims cite or, with no variant, that anything does."""
        excerpts = self.selection.text.excerpts.exclude(passage__status=Status.WITHDRAWN)
        if self.variant is None:
            return excerpts
        cited = ClaimCitation.objects.filter(subject__variant=self.variant).values("passage")
        return excerpts.filter(passage__in=cited)

    def variants(self) -> list[Variant]:
        """Those that one may wish to work on: the latest drafts, and those that cite the source."""
        cited = ClaimCitation.objects.filter(passage__source=self.source).values("subject__variant")
        drafts = Variant.objects.filter(status=Status.DRAFT).order_by("-changed_at")
        citing = Variant.objects.filter(status=Status.PUBLISHED, pk__in=cited)
        return [*drafts[:MAX_RESULTS], *citing[:MAX_VARIANTS]]
