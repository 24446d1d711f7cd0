"""The API for proposals. A curator sees their own, and an editor sees all."""

from collections import defaultdict
from typing import Literal

from django.db.models import QuerySet
from django_filters.filterset import filterset_factory
from rest_framework import exceptions, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.api.base import filters
from sources.api.base.serializers import ModelSerializer, get_collection
from sources.api.base.views import BaseViewSet, Data
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.records.documents import Link, links_in, relinked
from sources.records.history import Proposal
from sources.records.roles import EDITOR


class ProposalSerializer(ModelSerializer[Proposal]):
    url = serializers.SerializerMethodField()
    action = serializers.SerializerMethodField()
    kind = serializers.SerializerMethodField(help_text="The record's collection.")
    record = serializers.SerializerMethodField(help_text="Its slug, while it exists.")
    values = serializers.SerializerMethodField(
        help_text="Null for a deletion, and where they could hold a hidden name."
    )
    reason = serializers.SerializerMethodField()
    author = serializers.CharField(source="author.get_username")
    answer = serializers.SerializerMethodField()

    class Meta:
        model = Proposal
        fields = [
            *("id", "url", "action", "kind", "record", "version", "values", "reason", "author"),
            *("made_at", "decision", "answer", "decided_at"),
        ]

    def get_url(self, proposal: Proposal) -> str:
        return reverse("api:proposals-detail", [proposal.pk], request=self.context["request"])

    def get_action(self, proposal: Proposal) -> Literal["add", "change", "delete"]:
        return "delete" if proposal.values is None else "change" if proposal.version else "add"

    def get_kind(self, proposal: Proposal) -> str:
        return get_collection(proposal.model)

    def get_record(self, proposal: Proposal) -> str | None:
        slug: str | None = self.context["slugs"][proposal.model, proposal.key]
        return slug

    def get_values(self, proposal: Proposal) -> Data | None:
        model, values = proposal.model, proposal.values
        if values is None or model.private_history:
            return None
        masked = for_curators(model, values, self._get_mask(proposal))
        return relinked(model, masked, self.context["slugs"])

    def get_reason(self, proposal: Proposal) -> str:
        return self._get_mask(proposal)(proposal.reason)

    def get_answer(self, proposal: Proposal) -> str:
        return self._get_mask(proposal)(proposal.answer)

    def _get_mask(self, proposal: Proposal) -> Mask:
        mask: Mask = self.context["masks"][proposal.pk]
        return mask


class ProposalViewSet(BaseViewSet):
    """Curators' changes that wait for an editor, or have had an answer. The newest come first."""

    serializer_class = ProposalSerializer
    filterset_class = filterset_factory(Proposal, filters.FilterSet, ["decision"])
    restricted_actions = ("list", "retrieve")
    lookup_field = "number"
    lookup_value_regex = "[0-9]{1,9}"

    def get_queryset(self) -> QuerySet[Proposal]:
        proposals, author = Proposal.objects.select_related("author"), self.author
        return proposals if author.role == EDITOR else proposals.filter(author=author.user)

    def get_batch_context(self, objects: list[Proposal]) -> dict[str, object]:
        return _get_context(objects)

    def list(self, request: Request) -> Response:
        return self.get_list_response(self.filter_queryset(self.get_queryset()))

    def retrieve(self, request: Request, number: str) -> Response:
        if (proposal := self.get_queryset().filter(pk=number).first()) is None:
            raise exceptions.NotFound("You have no such proposal.")
        return Response(self.serialize([proposal])[0])


def proposal_response(proposal: Proposal, request: Request) -> Response:
    """Return the 202 for a write that has become a proposal."""
    data = ProposalSerializer(
        proposal, context={"request": request, **_get_context([proposal])}
    ).data
    return Response(data, status.HTTP_202_ACCEPTED, headers={"Location": data["url"]})


def _get_context(proposals: list[Proposal]) -> dict[str, object]:
    """Load each proposal's mask, and the slug of each record named. A deleted one's is `None`."""
    roster = Roster.current()
    masks = {p.pk: Mask(p.model, p.key, p.values or {}, roster=roster) for p in proposals}
    keys_by_model = defaultdict(set)
    for each in proposals:
        for model, key in [(each.model, each.key), *links_in(each.model, each.values or {})]:
            keys_by_model[model].add(key)
    slugs: dict[Link, str | None] = {}
    for model, keys in keys_by_model.items():
        found = dict(model.objects.filter(key__in=keys).values_list("key", "slug"))
        slugs |= {(model, key): found.get(key) for key in keys}
    return {"masks": masks, "slugs": slugs}
