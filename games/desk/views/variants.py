"""Starting a variant, changing its details, and publishing or discarding it."""

from functools import cached_property
from typing import Any

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.desk.borrowing import copied_claims
from games.desk.forms.variants import VariantForm
from games.desk.views.base import ActionView, RecordFormView, VariantMixin, book_url, workbench_url
from games.engine.registry import ENGINES, FAMILIES
from games.models import Claim, Variant
from sources.desk.editing.autocomplete import get_search_term
from sources.models import Source
from sources.reading.query_parameters import get_query_text
from sources.records.changes.apply import Change, apply_change
from sources.records.history import Proposal
from sources.records.queries.lookups import cached_lookups
from sources.records.record import Record, Status
from sources.records.slugs import current_slugs

NO_ENGINE = "none"
MAX_LISTED = 30
FAMILY_NOTES = {
    "tricks": "Each player lays a card in turn, and the best card takes them all.",
    "melds": "Players draw and discard, to make sets and runs.",
    "banking": "Hands are totalled or compared, most often against a banker’s.",
    "vying": "Players stake and raise on who holds the best hand.",
    "fishing": "A card from the hand captures cards that lie on the table.",
}


class VariantCreateView(RecordFormView[VariantForm]):
    """Starts a variant from `?from=SLUG` or `?engine=FAMILY`. With neither, it lists them.

    With `?book=KEY` it leads on to that source's open book.
    """

    model = Variant
    form_class = VariantForm
    template_name = "desk/variant_new.html"

    @cached_property
    def original(self) -> Variant | None:
        if not (slug := get_query_text(self.request, "from")):
            return None
        slugs = current_slugs(Variant, [slug]).values()
        if found := Variant.objects.linked("convention").filter(slug__in=slugs).first():
            return found
        raise BadRequest(f"There is no published variant “{slug}” to start from.")

    @cached_property
    def book(self) -> Source | None:
        key = get_search_term(self.request, "book")
        return get_object_or_404(Source, key=key) if key else None

    @cached_property
    def variant(self) -> Variant:
        if self.original:
            shared = ("game", "engine", "convention")
            return Variant(**{name: getattr(self.original, name) for name in shared})
        engine = get_query_text(self.request, "engine") or NO_ENGINE
        if engine not in (*ENGINES, NO_ENGINE):
            raise BadRequest(f"There is no engine “{engine}”. There are: {', '.join(FAMILIES)}.")
        return Variant(engine="" if engine == NO_ENGINE else ENGINES[engine].family.name)

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.GET.get("from") or request.GET.get("engine"):
            return super().get(request, *args, **kwargs)
        query = get_search_term(request, "name")
        originals = Variant.objects.public().filter(name__icontains=query)
        drafts = Variant.objects.filter(status=Status.DRAFT).order_by("-changed_at")
        context = {
            "sought": query,
            "models": originals[:MAX_LISTED],
            "more": max(originals.count() - MAX_LISTED, 0),
            "families": [(each, FAMILY_NOTES[name]) for name, each in FAMILIES.items()],
            "drafts": drafts[:MAX_LISTED],
        }
        return render(request, "desk/variant_start.html", context)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"variant": self.variant}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        engine = ENGINES.get(self.variant.engine)
        return super().get_context_data(model=self.original, engine=engine, **kwargs)

    def save(self, form: VariantForm) -> HttpResponse:
        variant = apply_change(form.get_change(self.author), self.author)
        assert isinstance(variant, Variant)
        with cached_lookups():
            for key, copy in copied_claims(self.original) if self.original else ():
                values, reason = copy | {"variant": variant.key}, f"Copied from {self.original}."
                apply_change(Change(Claim, key, 0, values, reason), self.author)
        self.report(variant, "The draft is started. Visitors see nothing of it yet.")
        return redirect(book_url(self.book, variant) if self.book else workbench_url(variant))


class VariantUpdateView(VariantMixin, RecordFormView[VariantForm]):
    model = Variant
    form_class = VariantForm
    template_name = "desk/variant_details.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"variant": self.variant}

    def save(self, form: VariantForm) -> HttpResponse:
        outcome = apply_change(form.get_change(self.author).with_drafts(), self.author)
        self.report(outcome, "The details are saved.")
        return redirect(workbench_url(self.variant))


class VariantPublishView(VariantMixin, ActionView):
    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        change = self.make_change(self.variant, {"status": Status.PUBLISHED.value}, "Published.")
        self.apply(change, "The variant is published, with its claims and what they cite.")
        return redirect(workbench_url(self.variant))


class VariantDiscardView(VariantMixin, ActionView):
    def post(self, request: HttpRequest, key: str) -> HttpResponse:
        is_gone = self.attempt(self._discard, "The draft is discarded. Its history is kept.")
        return redirect("desk-variant-new" if is_gone else workbench_url(self.variant))

    def _discard(self) -> Record | Proposal:
        reason, claims = "Discarded as a draft.", self.variant.claims
        if self.variant.ever_published or claims.filter(ever_published=True).exists():
            raise ValidationError("What has been published can be withdrawn, but not discarded.")
        # A stand-in or an emendation is deleted before the claim that it refers to.
        newest = claims.order_by("-pk")
        for claim in sorted(newest, key=lambda c: (not c.stands_in_for_id, not c.emends_id)):
            apply_change(Change.to(claim, None, reason), self.author)
        return apply_change(self.make_change(self.variant, None, reason), self.author)
