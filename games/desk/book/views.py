"""The open book, and the choice of one for a variant."""

from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator

from games.desk.book.rules import Outcome, attest, cite_for_variant
from games.desk.book.screen import BookScreen
from games.desk.book.words import WordForm
from games.desk.views.base import CONFLICT_MESSAGE, VariantMixin, book_url
from games.engine.registry import FAMILIES
from games.models import ClaimCitation, Variant
from sources.desk.citing.steps import FormState
from sources.desk.citing.ways import SelectionWay
from sources.desk.editing.autocomplete import get_search_term
from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.generic import DeskView
from sources.desk.editing.kinds import not_withdrawn
from sources.models import Source, SourceText
from sources.records.changes.apply import ConflictError
from sources.records.documents import error_messages
from sources.records.history import Proposal
from sources.records.record import new_key

#: The ids of the parts that htmx asks for. Each has a template of that name.
PARTS = ("leaf", "places", "picked", "answers", "questions")
MAX_BOOKMARKS = 50
SAVED_BEFORE = "This form has been saved once already. Saving it again adds a second claim."


class BookListView(VariantMixin, DeskView):
    """Opens the one attached text that the variant cites, or else lists them all."""

    template_name = "desk/book/list.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        cited = ClaimCitation.objects.filter(
            subject__variant=self.variant, passage__source=OuterRef("pk")
        )
        sources = not_withdrawn(Source).annotate(is_cited=Exists(cited))
        books = list(sources.filter(text__isnull=False).order_by("-is_cited", "citation_label"))
        if sum(book.is_cited for book in books) == 1 and "all" not in request.GET:
            return redirect(book_url(books[0], self.variant))
        textless = sources.filter(is_cited=True, text=None)
        return self.render_to_response(
            {"variant": self.variant, "books": books, "textless": textless}
        )


class BookView(DeskView):
    """A source's text, with `?variant=KEY` if rules are to be taken from it."""

    @cached_property
    def source(self) -> Source:
        return get_object_or_404(Source, key=self.kwargs["key"])

    @cached_property
    def text(self) -> SourceText | None:
        return SourceText.objects.filter(source=self.source).select_related("source").first()

    @cached_property
    def variant(self) -> Variant | None:
        key = get_search_term(self.request, "variant")
        return get_object_or_404(Variant, key=key) if key else None

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.text is None:
            return self._redirect_to_attach_text()
        state = FormState(request.GET.copy())
        state.data["words"] = self.text.content[
            state.number("start") or 0 : state.number("end") or 0
        ]
        return self._render(self._screen(state))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.text is None:
            return self._redirect_to_attach_text()
        screen = self._screen(FormState(request.POST, saving="do" in request.POST))
        self._keep_place(screen.selection.place)
        return self._save(request, screen) if screen.state.saving else self._render(screen)

    def _redirect_to_attach_text(self) -> HttpResponse:
        messages.info(self.request, f"{self.source} has no text yet. Attach one to work from it.")
        back = {"next": book_url(self.source, self.variant)}
        return redirect(reverse("desk-text", args=[self.source.key], query=back))

    def _screen(self, state: FormState) -> BookScreen:
        assert self.text
        bookmarks = self.request.session.get("bookmarks", {})
        bookmark = bookmarks.get(self._bookmark_name(self.variant))
        screen = BookScreen(state, self.text, self.variant, self.author, bookmark or 0)
        if bookmark is not None or self.variant is None or "at" in state.data:
            return screen
        # A variant is first opened at what it cites, or else where its draft was started.
        first = screen.excerpts().order_by("start").first()
        place = first.start if first else bookmarks.get(self._bookmark_name(None), 0)
        return BookScreen(state, self.text, self.variant, self.author, place)

    def _bookmark_name(self, variant: Variant | None) -> str:
        return f"{self.source.pk}:{variant.pk if variant else ''}"

    def _keep_place(self, place: int) -> None:
        name, bookmarks = (
            self._bookmark_name(self.variant),
            self.request.session.get("bookmarks", {}),
        )
        if bookmarks.get(name) != place:
            others = [each for each in bookmarks.items() if each[0] != name]
            self.request.session["bookmarks"] = dict([*others, (name, place)][-MAX_BOOKMARKS:])

    @method_decorator(confirm_warnings)
    def _save(self, request: HttpRequest, screen: BookScreen) -> HttpResponse:
        try:
            with transaction.atomic():
                outcome, message = self._apply(screen)
                cites = isinstance(outcome, Proposal) and screen.citer.passage
                note = SelectionWay(screen.selection).propose_related(self.author) if cites else ""
        except ValidationError as error:
            return self._render(screen, error_messages(error), 400)
        except ConflictError as conflict:
            if screen.form and screen.form.is_bound and not conflict.seen:
                screen.form.data = request.POST.copy()
                screen.form.data["key"] = new_key()
            return self._render(screen, [CONFLICT_MESSAGE if conflict.seen else SAVED_BEFORE], 409)
        self.report(outcome, message)
        if note:
            messages.info(request, note)
        return redirect(self._url_after_saving(screen))

    def _apply(self, screen: BookScreen) -> Outcome:
        """`do` is `save`, `variant`, or the key and version of a claim to attest."""
        action, _, version = screen.state.text("do").partition(":")
        if action == "save" and screen.form:
            if screen.form.is_valid():
                return screen.form.save(screen.citer)
            raise ValidationError(_list_errors(screen.form))
        if self.variant and action == "variant":
            return cite_for_variant(self.variant, screen.citer)
        claims = self.variant.claims.filter(stands_in_for=None) if self.variant else None
        claim = claims.filter(key=action).first() if claims is not None else None
        if claim is None or not version.isdecimal() or len(version) > 9:
            raise ValidationError("That question or claim is no longer there. Choose another.")
        return attest(claim, int(version), screen.citer)

    def _url_after_saving(self, screen: BookScreen) -> str:
        """The text stays where it is and the words stay selected, since they may answer more."""
        query: dict[str, object] = {"at": screen.selection.leaf.start}
        if span := screen.selection.selected_span:
            query |= {"start": span[0], "end": span[1]}
        if isinstance(screen.form, WordForm):
            query |= {name: screen.state.text(name) for name in ("language", "region")}
        if screen.parameter and screen.state.text("do") != "variant":
            return book_url(self.source, self.variant, after=screen.parameter.slug, **query)
        return book_url(self.source, self.variant, ask=screen.asked, **query)

    def _render(
        self, screen: BookScreen, faults: list[str] | None = None, status: int = 200
    ) -> HttpResponse:
        part = self.request.headers.get("HX-Target")
        context = {
            "view": self,
            "screen": screen,
            "source": self.source,
            "variant": self.variant,
            "families": FAMILIES.values(),
            "here": book_url(self.source, self.variant),
            "given": screen.state.data.dict(),
            "faults": faults,
            # They are shown beside the questions, and not at the top of the page.
            "messages": (),
            "notes": messages.get_messages(self.request),
        }
        template = f"desk/book/{part if part in PARTS else 'page'}.html"
        return render(self.request, template, context, status=status)


def _list_errors(form: BaseForm) -> list[str]:
    labelled = [f"{field.label}: {error}" for field in form for error in field.errors]
    return [*map(str, form.non_field_errors()), *labelled]
