"""A proposal as the API shows it, in its own collection or in answer to a write."""

from typing import Literal, TypedDict

from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.api.base.serializers import ModelSerializer, get_collection
from sources.api.base.slugs import get_slugs
from sources.api.base.views import Data
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.records.changes import proposals
from sources.records.documents import relinked
from sources.records.history import Decision, Proposal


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


class Reference(TypedDict):
    kind: str
    record: str


class Preview(TypedDict):
    fingerprint: str
    clashes: list[str]
    publishes: list[Reference]


class ProposalDetailSerializer(ProposalSerializer):
    preview = serializers.SerializerMethodField(
        help_text="While it is open: the fields in which accepting it would undo a later change, "
        "the drafts that would be published with it, and a fingerprint of their versions."
    )

    class Meta(ProposalSerializer.Meta):
        fields = [*ProposalSerializer.Meta.fields, "preview"]

    def get_preview(self, proposal: Proposal) -> Preview | None:
        if proposal.decision != Decision.OPEN:
            return None
        preview = proposals.ProposalPreview(proposal)
        return {
            "fingerprint": preview.fingerprint,
            "clashes": preview.clashes,
            "publishes": [
                {"kind": get_collection(type(each)), "record": each.slug} for each in preview.drafts
            ],
        }


def proposal_response(proposal: Proposal, request: Request) -> Response:
    """Return the 202 for a write that has become a proposal."""
    data = ProposalSerializer(
        proposal, context={"request": request, **get_proposal_context([proposal])}
    ).data
    return Response(data, status.HTTP_202_ACCEPTED, headers={"Location": data["url"]})


def get_proposal_context(shown: list[Proposal]) -> dict[str, object]:
    """Load each proposal's mask, and the slug of each record named."""
    roster = Roster.current()
    masks = {p.pk: Mask(p.model, p.key, p.values or {}, roster=roster) for p in shown}
    return {"masks": masks, "slugs": get_slugs((p.model, p.key, p.values) for p in shown)}
