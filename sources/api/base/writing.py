"""Adding, changing and deleting one kind of record, and reading back what is not yet public."""

from contextlib import AbstractContextManager
from copy import copy
from functools import cache
from typing import Any, ClassVar, Self

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base.bodies import Form, Seen
from sources.api.base.errors import StaleError
from sources.api.base.etags import Tag, matched
from sources.api.base.parameters import Filter
from sources.api.base.schemas import FLAG, TEXT, word_of
from sources.api.base.viewsets import Collection
from sources.api.filters import on_field
from sources.api.proposals import proposed
from sources.records.changes.apply import Change, apply_change
from sources.records.changes.safeguards import safeguarded
from sources.records.documents import Document, document_of, links_in
from sources.records.history import Proposal
from sources.records.record import Record, Status, new_key
from sources.records.roles import EDITOR, role_of
from sources.records.slugs import GoneError

WRITES = ("create", "update", "partial_update", "destroy")
SCOPES = ("public", "all")
SCOPE = Filter("scope", "With a token, `all` shows hidden records and links too.", word_of(SCOPES))
REASON = Filter("reason", "Why you make this change. It is kept in the history.", TEXT)
CONFIRM = Filter("confirm", "Make the change even if it stops a public, playable game.", FLAG)


class WritableCollection(Collection):
    #: The collection of the records that this kind `holds`, if a new one may bring them.
    held: ClassVar[type["WritableCollection"] | None] = None
    #: Whether to show no more than a visitor would see, though the caller has a token.
    as_visitor = False

    @classmethod
    @cache
    def form(cls) -> Form:
        return Form(cls.model, cls.serializer_class())  # type: ignore[misc]

    @classmethod
    def list_filters(cls) -> list[Filter]:
        return [*super().list_filters(), on_field(cls.model, "status")]

    def filters_taken(self) -> list[Filter]:
        more = {"list": [SCOPE], "retrieve": [SCOPE], "destroy": [REASON]}
        more |= {"update": [SCOPE], "partial_update": [SCOPE]}
        confirming = [CONFIRM] if self.action in WRITES else []
        return [*super().filters_taken(), *more.get(self.action, ()), *confirming]

    def needs_token(self) -> bool:
        return self.action in WRITES

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.asked("scope").word(SCOPES) == "all":
            self.author()
            self.sees_all = True

    @property
    def reader(self) -> Any:
        return None if self.as_visitor else self.request.user

    def get_object(self) -> Any:
        """With a token, a record that visitors cannot see is found too, and shown whole."""
        try:
            return super().get_object()
        except (Http404, GoneError):
            hidden = self.model.objects.loaded(*self.links).filter(slug=self.kwargs["slug"])
            if role_of(self.request.user) is None or (record := hidden.first()) is None:
                raise
            self.sees_all = True
            return record

    def tag(self, record: Record, shown: dict[str, Any]) -> Tag:
        return Tag.of(record, shown, self.form().in_view(Seen(record, shown)))

    def create(self, request: Request) -> Response:
        body, reason = self._body()
        usual = Status.PUBLISHED if self.author().role == EDITOR else Status.DRAFT
        with self._safeguarded():
            outcome = self.add({"status": usual.value} | body, reason)
        reply = self._report(outcome, status.HTTP_201_CREATED)
        reply["Location"] = reply.data["url"]
        return reply

    def update(self, request: Request, slug: str) -> Response:
        record = self.get_object()
        tag = matched(request.headers.get("If-Match"), record)
        body, reason = self._body()
        seen, now = self._as_seen(record, tag)
        values = self.changes(body, seen, is_fresh=tag.content in ("", now.content))
        if tag.sight not in ("", now.sight) and _takes_away(seen, values):
            raise StaleError(
                "Something that it links to has been hidden or shown since you read it, so this "
                "could remove what you have not seen. Read it again."
            )
        # Refused whatever they hold, or a right guess at a hidden name would pass as no change.
        barred = [name for name in record.editors_only() if name in values]
        if barred and self.author().role != EDITOR:
            raise PermissionDenied(f"Only an editor can change {', '.join(barred)} here.")
        change = Change.to(record, values, reason)
        publishes = values.get("status") == Status.PUBLISHED
        with self._safeguarded():
            outcome = apply_change(change.with_drafts() if publishes else change, self.author())
        return self._report(outcome, status.HTTP_200_OK)

    partial_update = update

    def destroy(self, request: Request, slug: str) -> Response:
        record = self.get_object()
        matched(request.headers.get("If-Match"), record)
        change = Change.to(record, None, _reason(self.asked("reason").text))
        with self._safeguarded():
            outcome = apply_change(change, self.author())
        if isinstance(outcome, Proposal):
            return proposed(outcome, self.request)
        return Response(status=status.HTTP_204_NO_CONTENT)

    def add(self, body: dict[str, Any], reason: str) -> Record | Proposal:
        change = Change(self.model, new_key(), 0, self.form().values(body), reason)
        return apply_change(change, self.author())

    def changes(self, body: dict[str, Any], seen: Seen, is_fresh: bool) -> Document:
        """It `is_fresh` if nothing in the reply has changed since the sender read it."""
        form = self.form()
        values = form.values(body, seen, is_whole=self.action == "update")
        if body and not any(name in form.written for name in body):
            raise ValidationError(dict.fromkeys(body, "This is worked out, and cannot be written."))
        return values

    def _safeguarded(self) -> AbstractContextManager[list[str]]:
        is_confirmed = self.asked(CONFIRM.name).flag()
        return safeguarded(self.author(), lambda warnings: is_confirmed)

    def _body(self) -> tuple[dict[str, Any], str]:
        # A request with no body at all reaches no parser.
        if not (self.request.stream and isinstance(self.request.data, dict)):
            raise ValidationError("The body must be a JSON object.")
        body = dict(self.request.data)
        return body, _reason(body.pop("reason", ""))

    def _as_seen(self, record: Record, tag: Tag) -> tuple[Seen, Tag]:
        """The view of the record that has this tag; failing that, the narrowest."""
        views = []
        for view in (self._seeing(as_visitor=True), self._seeing(), self._seeing(sees_all=True)):
            if row := view.get_queryset().filter(pk=record.pk).first():
                seen = Seen(row, view.shown([row])[0])
                views.append((seen, view.tag(row, dict(seen.shown))))
                if views[-1][1] == tag:
                    return views[-1]
        if not views:
            raise Http404
        return next((view for view in views if view[1].sight == tag.sight), views[0])

    def _seeing(self, as_visitor: bool = False, sees_all: bool = False) -> Self:
        view = copy(self)
        view.as_visitor, view.sees_all = as_visitor, sees_all
        return view

    def _report(self, outcome: Record | Proposal, code: int) -> Response:
        """The record as its address now gives it, or the proposal."""
        if isinstance(outcome, Proposal):
            return proposed(outcome, self.request)
        is_public = self.model.objects.public().filter(pk=outcome.pk).exists()
        self.sees_all = self.asked("scope").text == "all" or not is_public
        return self.reply(self.get_queryset().get(pk=outcome.pk), code)


def _reason(given: Any) -> str:
    if not isinstance(given, str) or "\0" in given:
        raise ValidationError({"reason": "This must be text, with no NUL character."})
    return given.strip()


def _takes_away(seen: Seen, values: Document) -> bool:
    model, before = type(seen.row), document_of(seen.stored())
    unlinked = set(links_in(model, before)) - set(links_in(model, before | values))
    return bool(unlinked) or "" in values.values()
