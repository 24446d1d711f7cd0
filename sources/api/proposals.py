"""Following a proposal. A curator sees their own, and an editor all."""

from collections import defaultdict
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema_field
from rest_framework import exceptions, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.api.base.pagination import PAGING
from sources.api.base.parameters import Filter
from sources.api.base.schemas import ANYTHING, map_of, or_null, word_of
from sources.api.base.serializers import collection_of
from sources.api.base.views import Endpoint
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.records.documents import Link, links_in, relinked
from sources.records.history import Decision, Proposal
from sources.records.roles import EDITOR


@extend_schema_field(or_null(map_of(ANYTHING)))
class Values(serializers.JSONField):
    pass


class ProposalSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    url = serializers.CharField()
    action = serializers.ChoiceField(["add", "change", "delete"])
    kind = serializers.CharField(help_text="The record's collection.")
    record = serializers.CharField(allow_null=True, help_text="Its slug, while it exists.")
    version = serializers.IntegerField(help_text="The version that it was proposed against.")
    values = Values(help_text="Null for a deletion, and where they could hold a hidden name.")
    reason = serializers.CharField()
    author = serializers.CharField()
    made_at = serializers.DateTimeField()
    decision = serializers.ChoiceField(Decision.values)
    answer = serializers.CharField()
    decided_at = serializers.DateTimeField(allow_null=True)


class Proposals(Endpoint):
    """Curators' changes that wait for an editor, or have had an answer. The newest come first."""

    serializer_class = ProposalSerializer
    lookup_field = "number"
    lookup_value_regex = "[0-9]{1,9}"

    def needs_token(self) -> bool:
        return True

    def filters_taken(self) -> list[Filter]:
        listing = [Filter("decision", "", word_of(Decision.values)), *PAGING]
        return [*(listing if self.action == "list" else ()), *super().filters_taken()]

    def get_queryset(self) -> Any:
        rows, author = Proposal.objects.select_related("author"), self.author()
        return rows if author.role == EDITOR else rows.filter(author=author.user)

    def retrieve(self, request: Request, number: str) -> Response:
        if (proposal := self.get_queryset().filter(pk=number).first()) is None:
            raise exceptions.NotFound("You have no such proposal.")
        return Response(_shown([proposal], request)[0])

    def list(self, request: Request) -> HttpResponse:
        rows = self.get_queryset()
        if decision := self.asked("decision").word(Decision.values):
            rows = rows.filter(decision=decision)
        return self.listing(rows, lambda page: _shown(page, request))


def proposed(proposal: Proposal, request: Request) -> Response:
    (shown,) = _shown([proposal], request)
    return Response(shown, status.HTTP_202_ACCEPTED, headers={"Location": shown["url"]})


def _shown(proposals: list[Proposal], request: Request) -> list[Any]:
    slugs, roster = _slugs(proposals), Roster.current()
    items = []
    for each in proposals:
        model, values = each.model, each.values
        is_told = values is not None and not model.private_history
        mask = Mask(model, each.key, values or {}, roster=roster)
        own = ("id", "version", "made_at", "decision", "decided_at")
        items.append(
            {name: getattr(each, name) for name in own}
            | {
                "url": reverse("api:proposals-detail", [each.pk], request=request),
                "action": "delete" if values is None else "change" if each.version else "add",
                "kind": collection_of(model),
                "record": slugs[model, each.key],
                "values": relinked(model, for_curators(model, values, mask), slugs)
                if is_told
                else None,
                "reason": mask(each.reason),
                "answer": mask(each.answer),
                "author": each.author.get_username(),
            }
        )
    return list(ProposalSerializer(items, many=True).data)


def _slugs(proposals: list[Proposal]) -> dict[Link, Any]:
    """The slug of each record that they name, or `None` if there is no such record now."""
    wanted = defaultdict(set)
    for each in proposals:
        for model, key in [(each.model, each.key), *links_in(each.model, each.values or {})]:
            wanted[model].add(key)
    slugs: dict[Link, Any] = {}
    for model, keys in wanted.items():
        found = dict(model.objects.filter(key__in=keys).values_list("key", "slug"))
        slugs |= {(model, key): found.get(key) for key in keys}
    return slugs
