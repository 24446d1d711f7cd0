"""The API for proposals. A curator sees their own, and an editor sees all."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django_filters.filterset import filterset_factory
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from sources.api.base import filters
from sources.api.base.parameters import CONFIRM, Parameter, quote
from sources.api.base.views import BaseViewSet, Data
from sources.api.proposal_serializers import (
    ProposalDetailSerializer,
    ProposalSerializer,
    get_proposal_context,
)
from sources.records.changes import proposals
from sources.records.changes.safeguards import safeguarded
from sources.records.history import Proposal
from sources.records.roles import EDITOR


class AnswerRequestSerializer(serializers.Serializer[None]):
    answer = serializers.CharField(required=False, allow_blank=True, help_text="For its author.")


class AcceptanceRequestSerializer(AnswerRequestSerializer):
    fingerprint = serializers.CharField(help_text="From the `preview` that you have read.")


class ProposalViewSet(BaseViewSet):
    """Curators' changes that wait for an editor, or have had an answer. The newest come first."""

    filterset_class = filterset_factory(Proposal, filters.FilterSet, ["decision"])
    restricted_actions = ("list", "retrieve", "accept", "decline", "take_back")
    lookup_field = "number"
    lookup_value_regex = "[0-9]{1,9}"

    def get_serializer_class(self) -> type[ProposalSerializer]:
        return ProposalDetailSerializer if self.detail else ProposalSerializer

    def get_query_parameters(self) -> dict[str, Parameter]:
        confirm = {"confirm": CONFIRM} if self.action == "accept" else {}
        return {**super().get_query_parameters(), **confirm}

    def get_queryset(self) -> QuerySet[Proposal]:
        queryset, author = Proposal.objects.select_related("author"), self.author
        return queryset if author.role == EDITOR else queryset.filter(author=author.user)

    def get_object(self) -> Proposal:
        if (proposal := self.get_queryset().filter(pk=self.kwargs["number"]).first()) is None:
            raise exceptions.NotFound("You have no such proposal.")
        return proposal

    def get_batch_context(self, objects: list[Proposal]) -> dict[str, object]:
        return get_proposal_context(objects)

    def list(self, request: Request) -> Response:
        return self.get_list_response(self.filter_queryset(self.get_queryset()))

    def retrieve(self, request: Request, number: str) -> Response:
        return Response(self.serialize([self.get_object()])[0])

    @extend_schema(request=AcceptanceRequestSerializer)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, number: str) -> Response:
        """For editors. It is refused if what it would publish has changed since its `preview`."""
        proposal = self._get_object_to_decide()
        body = self._get_body(AcceptanceRequestSerializer)
        with safeguarded(self.author, lambda warnings: bool(self.query["confirm"])):
            proposals.accept(proposal, self.author, body["fingerprint"], body.get("answer", ""))
        return self.retrieve(request, number)

    @extend_schema(request=AnswerRequestSerializer)
    @action(detail=True, methods=["post"])
    def decline(self, request: Request, number: str) -> Response:
        """For editors."""
        proposal = self._get_object_to_decide()
        answer = self._get_body(AnswerRequestSerializer).get("answer", "")
        proposals.decline(proposal, self.author, answer)
        return self.retrieve(request, number)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"], url_path="take-back")
    def take_back(self, request: Request, number: str) -> Response:
        """For its author."""
        proposal = self.get_object()
        self._get_body(serializers.Serializer)
        proposals.take_back(proposal, self.author)
        return self.retrieve(request, number)

    def _get_object_to_decide(self) -> Proposal:
        if self.author.role != EDITOR:
            raise exceptions.PermissionDenied("Only an editor can decide on a proposal.")
        return self.get_object()

    def _get_body(self, serializer_class: type[serializers.Serializer[Any]]) -> Data:
        body = self.request.data if self.request.stream else {}
        if not isinstance(body, dict):
            raise ValidationError("The body must be a JSON object.")
        serializer = serializer_class(data=body)
        if unknown := [name for name in body if name not in serializer.fields]:
            known = ", ".join(serializer.fields) or "none"
            message = f"There is no such field. Those to write are: {known}."
            raise ValidationError({quote(unknown[0])[1:-1]: message})
        if not serializer.is_valid():
            raise ValidationError(serializer.errors)
        return dict(serializer.validated_data)
