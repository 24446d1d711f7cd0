"""The viewset that also writes one kind of record, and shows hidden ones to a token's holder."""

from contextlib import AbstractContextManager
from copy import copy
from functools import cache
from typing import Any, ClassVar

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base.bodies import BodyReader, Snapshot
from sources.api.base.etags import ETag, check_if_match
from sources.api.base.exceptions import PreconditionFailed
from sources.api.base.parameters import CONFIRM, ChoiceParameter, Parameter
from sources.api.base.serializers import RecordT
from sources.api.base.views import Data, HasRole
from sources.api.base.viewsets import ReadOnlyRecordViewSet
from sources.api.proposal_serializers import proposal_response
from sources.records.changes.apply import Change, apply_change
from sources.records.changes.safeguards import safeguarded
from sources.records.documents import Document, document_of, links_in
from sources.records.history import Proposal
from sources.records.record import Record, Status, new_key
from sources.records.roles import EDITOR, role_of
from sources.records.slugs import GoneError

WRITE_ACTIONS = ("create", "update", "partial_update", "destroy")
SCOPE = ChoiceParameter(
    ["public", "all"], help_text="With a token, `all` shows hidden records and links too."
)
REASON = Parameter(help_text="Why you make this change. It is kept in the history.")
IGNORED_HEADER = "Vaza-Ignored"


class RecordViewSet(ReadOnlyRecordViewSet[RecordT]):
    restricted_actions = WRITE_ACTIONS
    #: The viewset of the records in the model's `holds`, if a new record may bring them.
    nested_viewset: ClassVar[type["RecordViewSet[Any]"] | None] = None
    #: If a new record is uploaded as a multipart form, the name of the part that has its file.
    upload_field: ClassVar[str] = ""
    #: Whether to show no more than a visitor would see, although the request has a token.
    as_visitor = False
    #: The computed fields of the body that were passed over, and that may have been edited.
    ignored: tuple[str, ...] = ()

    @classmethod
    @cache
    def get_body_reader(cls) -> BodyReader:
        view = cls()
        return BodyReader(view.model, view.get_serializer_class()())

    def get_query_parameters(self) -> dict[str, Parameter]:
        parameters = super().get_query_parameters()
        if self.action in ("list", "retrieve", "update", "partial_update"):
            parameters["scope"] = SCOPE
        if self.action == "destroy":
            parameters["reason"] = REASON
        if self.action in WRITE_ACTIONS:
            parameters["confirm"] = CONFIRM
        return parameters

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.query.get("scope") == "all":
            self.include_hidden = HasRole().has_permission(request, self)

    def get_object(self) -> RecordT:
        """With a token, a hidden record is found too, and is shown with its hidden relations."""
        try:
            return super().get_object()
        except (Http404, GoneError):
            hidden = self.queryset.loaded(*self.relations).filter(slug=self.kwargs["slug"])
            if role_of(self.request.user) is None or (record := hidden.first()) is None:
                raise
            self.include_hidden = True
            return record

    def get_etag(self, record: RecordT, data: Data) -> ETag:
        return ETag.of(record, data, self.get_body_reader().get_visible(Snapshot(record, data)))

    def create(self, request: Request) -> Response:
        """Add one. An editor's is published and a curator's is a draft, unless it says."""
        body, reason = self._get_body()
        return self.get_create_response(body, reason)

    def get_create_response(self, body: Data, reason: str) -> Response:
        default = Status.PUBLISHED if self.author.role == EDITOR else Status.DRAFT
        with self._safeguarded():
            result = self.perform_create({"status": default.value} | body, reason)
        response = self._get_write_response(result, status.HTTP_201_CREATED)
        response["Location"] = response.data["url"]
        return response

    def update(self, request: Request, slug: str) -> Response:
        """Change one, giving at least its required fields. What is left out stays as it is."""
        record = self.get_object()
        sent = check_if_match(request.headers.get("If-Match"), record)
        body, reason = self._get_body()
        snapshot, current = self._get_snapshot(record, sent)
        values = self.get_changes(body, snapshot, is_fresh=sent.content in ("", current.content))
        self.ignored += self.get_body_reader().get_ignored(body, snapshot)
        if sent.visibility not in ("", current.visibility) and _removes_anything(snapshot, values):
            raise PreconditionFailed(
                "Something that it links to has been hidden or shown since you read it, so this "
                "could remove what you have not seen. Read it again."
            )
        # Refused whatever their values, or a right guess at a hidden name would pass as no change.
        forbidden = [name for name in record.editors_only() if name in values]
        if forbidden and self.author.role != EDITOR:
            raise PermissionDenied(f"Only an editor can change {', '.join(forbidden)} here.")
        change = Change.to(record, values, reason)
        publishes = values.get("status") == Status.PUBLISHED
        with self._safeguarded():
            result = apply_change(change.with_drafts() if publishes else change, self.author)
        return self._get_write_response(result, status.HTTP_200_OK)

    def partial_update(self, request: Request, slug: str) -> Response:
        """Change some of its fields."""
        return self.update(request, slug)

    def destroy(self, request: Request, slug: str) -> Response:
        """Delete one that nothing links to."""
        record = self.get_object()
        check_if_match(request.headers.get("If-Match"), record)
        change = Change.to(record, None, clean_reason(self.query["reason"] or ""))
        with self._safeguarded():
            result = apply_change(change, self.author)
        if isinstance(result, Proposal):
            return proposal_response(result, request)
        return Response(status=status.HTTP_204_NO_CONTENT)

    def perform_create(self, body: Data, reason: str) -> Record | Proposal:
        change = Change(self.model, new_key(), 0, self.get_new_values(body), reason)
        return apply_change(change, self.author)

    def get_new_values(self, body: Data) -> Document:
        values = self.get_body_reader().read(body)
        self.ignored += self.get_body_reader().get_ignored(body, None)
        return values

    def get_changes(self, body: Data, snapshot: Snapshot, is_fresh: bool) -> Document:
        """Return the values to change. `is_fresh` means that what the client read is current."""
        reader = self.get_body_reader()
        values = reader.read(body, snapshot, partial=self.action == "partial_update")
        if body and body.keys().isdisjoint([*reader.writable, *reader.inputs]):
            raise ValidationError(dict.fromkeys(body, "This is worked out, and cannot be written."))
        return values

    def _safeguarded(self) -> AbstractContextManager[list[str]]:
        return safeguarded(self.author, lambda warnings: bool(self.query["confirm"]))

    def _get_body(self) -> tuple[Data, str]:
        """Return the body without its `reason`, and the reason."""
        # A request with no body at all reaches no parser.
        if not (self.request.stream and isinstance(self.request.data, dict)):
            raise ValidationError("The body must be a JSON object.")
        body = dict(self.request.data)
        return body, clean_reason(body.pop("reason", ""))

    def _get_snapshot(self, record: RecordT, sent: ETag) -> tuple[Snapshot, ETag]:
        """Show the record in the scope that gives the client's ETag, or else in the narrowest."""
        candidates = []
        for as_visitor, include_hidden in ((True, False), (False, False), (False, True)):
            view = copy(self)
            view.as_visitor, view.include_hidden = as_visitor, include_hidden
            if instance := view.get_queryset().filter(pk=record.pk).first():
                (data,) = view.serialize([instance])
                snapshot, etag = Snapshot(instance, data), view.get_etag(instance, data)
                if etag == sent:
                    return snapshot, etag
                candidates.append((snapshot, etag))
        if not candidates:
            raise Http404
        return next((c for c in candidates if c[1].visibility == sent.visibility), candidates[0])

    def _get_write_response(self, result: Record | Proposal, code: int) -> Response:
        """Respond with the proposal, or with the record as a GET would now give it."""
        if isinstance(result, Proposal):
            response = proposal_response(result, self.request)
        else:
            is_public = self.queryset.public().filter(pk=result.pk).exists()
            self.include_hidden = self.query.get("scope") == "all" or not is_public
            response = self.get_record_response(self.get_queryset().get(pk=result.pk), code)
        if self.ignored:
            response[IGNORED_HEADER] = ", ".join(dict.fromkeys(self.ignored))
        return response


def clean_reason(reason: object) -> str:
    if not isinstance(reason, str) or "\0" in reason:
        raise ValidationError({"reason": "This must be text, with no NUL character."})
    return reason.strip()


def _removes_anything(snapshot: Snapshot, values: Document) -> bool:
    model, before = type(snapshot.instance), document_of(snapshot.get_unscoped())
    removed = set(links_in(model, before)) - set(links_in(model, before | values))
    return bool(removed) or "" in values.values()
