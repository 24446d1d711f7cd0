"""The API for past versions: the desk's history, with hidden names masked for everyone."""

import re
from typing import Literal

from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from sources.api.base.parameters import ChoiceParameter, IntegerParameter, Parameter, quote
from sources.api.base.serializers import ModelSerializer, get_collection
from sources.api.base.slugs import get_slugs
from sources.api.base.views import BaseViewSet, Data
from sources.fieldwork.masking.context import Contexts
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.roster import Roster
from sources.models import ConsentRecord, SourceText
from sources.records.documents import relinked
from sources.records.history import FormerSlug, Revision
from sources.records.record import SLUG, Record, record_models
from sources.records.roles import EDITOR

#: By collection. Consents and attached copies are not in the API.
MODELS = {get_collection(m): m for m in record_models() if m not in (ConsentRecord, SourceText)}


class RevisionSerializer(ModelSerializer[Revision]):
    url = serializers.SerializerMethodField()
    action = serializers.SerializerMethodField()
    kind = serializers.SerializerMethodField(help_text="The record's collection.")
    record = serializers.SerializerMethodField(help_text="Its present slug, while it exists.")
    values = serializers.SerializerMethodField(
        help_text="Its stored fields as they then stood. A link to a deleted record is null. "
        "They are null for a deletion, and where they could hold a hidden name."
    )
    reason = serializers.SerializerMethodField()
    author = serializers.CharField(
        source="author.get_username", allow_null=True, help_text="Null for the corpus or a command."
    )
    accepted_by = serializers.CharField(source="accepted_by.get_username", allow_null=True)

    class Meta:
        model = Revision
        fields = [
            *("id", "url", "action", "kind", "record", "version", "values", "reason", "author"),
            *("accepted_by", "made_at"),
        ]

    def get_url(self, revision: Revision) -> str:
        return reverse("api:revisions-detail", [revision.pk], request=self.context["request"])

    def get_action(self, revision: Revision) -> Literal["add", "change", "delete"]:
        if revision.document is None:
            return "delete"
        return "add" if revision.version == 1 else "change"

    def get_kind(self, revision: Revision) -> str:
        return get_collection(revision.model)

    def get_record(self, revision: Revision) -> str | None:
        slug: str | None = self.context["slugs"][revision.model, revision.key]
        return slug

    def get_values(self, revision: Revision) -> Data | None:
        model, document = revision.model, revision.document
        if document is None or model.private_history:
            return None
        masked = for_curators(model, document, self.context["masks"][revision.pk])
        return relinked(model, masked, self.context["slugs"])

    def get_reason(self, revision: Revision) -> str:
        return str(self.context["masks"][revision.pk](revision.reason))


class RevisionViewSet(BaseViewSet):
    """Every version of every record, the newest first. An informant's are listed for editors."""

    serializer_class = RevisionSerializer
    restricted_actions = ("list", "retrieve")
    lookup_field = "number"
    lookup_value_regex = "[0-9]{1,9}"

    def get_query_parameters(self) -> dict[str, Parameter]:
        filters = {
            "kind": ChoiceParameter(sorted(MODELS), help_text="A collection."),
            "record": Parameter(help_text="With `kind`: a slug, present or former."),
            "version": IntegerParameter(help_text="Only versions with this number."),
        }
        return (filters if self.action == "list" else {}) | super().get_query_parameters()

    def get_queryset(self) -> QuerySet[Revision]:
        kinds = [model.label() for model in MODELS.values() if self._may_read(model)]
        return Revision.objects.filter(kind__in=kinds).select_related("author", "accepted_by")

    def get_batch_context(self, objects: list[Revision]) -> dict[str, object]:
        roster, contexts = Roster.current(), Contexts()
        return {
            "masks": {
                r.pk: Mask(r.model, r.key, roster=roster, contexts=contexts) for r in objects
            },
            "slugs": get_slugs((r.model, r.key, r.document) for r in objects),
        }

    def list(self, request: Request) -> Response:
        revisions, slug = self.get_queryset(), self.query["record"]
        if model := MODELS.get(self.query["kind"]):
            if not self._may_read(model):
                raise exceptions.PermissionDenied("Only an editor can read this history.")
            revisions = revisions.filter(kind=model.label())
            revisions = revisions.filter(key=_get_key(model, slug)) if slug else revisions
        elif slug:
            raise BadRequest("Give the record's “kind” too.")
        if version := self.query["version"]:
            revisions = revisions.filter(version=version)
        return self.get_list_response(revisions)

    def retrieve(self, request: Request, number: str) -> Response:
        if (revision := self.get_queryset().filter(pk=number).first()) is None:
            raise exceptions.NotFound("There is no such revision that you may read.")
        return Response(self.serialize([revision])[0])

    def _may_read(self, model: type[Record]) -> bool:
        return self.author.role == EDITOR or not model.private_history


def _get_key(model: type[Record], slug: str) -> str:
    """A former slug finds a record that has been deleted or merged, too."""
    if re.fullmatch(SLUG, slug):
        for rows in (model.objects.all(), FormerSlug.objects.filter(kind=model.label())):
            if key := rows.filter(slug=slug).values_list("key", flat=True).first():
                return str(key)
    raise BadRequest(f"record: there is no {model._meta.verbose_name} {quote(slug)}.")
