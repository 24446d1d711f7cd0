"""The queue of proposals that wait for an editor. A curator sees only their own."""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.decorators import method_decorator

from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.differences import Comparer, Difference
from sources.desk.editing.generic import DeskListView
from sources.desk.editing.kinds import display_name
from sources.desk.editing.model_admin import describe_error
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.mentions import MentionFinder
from sources.reading.query_parameters import get_query_choice
from sources.records.changes import proposals
from sources.records.changes.apply import ConflictError
from sources.records.documents import document_of
from sources.records.history import Decision, Proposal, Revision
from sources.records.record import Record, Status
from sources.records.roles import EDITOR, Author

PAST_TENSE = {"accept": "Accepted", "decline": "Declined", "take-back": "Taken back"}
NOTICE_TIME = timedelta(days=30)
MAX_NOTICES = 10


@dataclass
class QueueEntry:
    """A proposal for display, compared with the current record if open, or else with its base."""

    proposal: Proposal
    comparer: Comparer

    @cached_property
    def outlook(self) -> proposals.ProposalPreview | None:
        is_open = self.proposal.decision == Decision.OPEN
        return proposals.ProposalPreview(self.proposal) if is_open else None

    @property
    def title(self) -> str:
        proposal, values = self.proposal, self.proposal.values
        if values is None or not proposal.version:
            verb = "Delete" if values is None else "Add"
        else:
            verbs = {Status.PUBLISHED: "Publish", Status.WITHDRAWN: "Withdraw"}
            verb = verbs.get(values.get("status"), "Query on" if proposal.is_query else "Change")
        name = display_name(proposal.model, proposal.key, values)
        return f"{verb} the {proposal.model._meta.verbose_name} “{name}”"

    @property
    def reason(self) -> str:
        return self._mask(self.proposal.reason)

    @property
    def answer(self) -> str:
        return self._mask(self.proposal.answer)

    @property
    def can_be_amended(self) -> bool:
        """Not if its record has been added or deleted since."""
        proposal = self.proposal
        if proposal.decision in (Decision.OPEN, Decision.ACCEPTED) or proposal.is_query:
            return False
        return proposal.model.objects.filter(key=proposal.key).exists() == bool(proposal.version)

    @property
    def has_history(self) -> bool:
        return self._revisions().exists()

    @property
    def differences(self) -> list[Difference]:
        model, key = self.proposal.model, self.proposal.key
        if self.outlook and not self.outlook.is_gone:
            return self.comparer.between(model, key, self.outlook.before, self.outlook.values)
        if model.private_history and not self.comparer.is_editor:
            return []
        then = self._revisions().filter(version=self.proposal.version).first()
        return self.comparer.between(
            model, key, then.document if then else None, self.proposal.values
        )

    @cached_property
    def unseen(self) -> list[tuple[Record, list[Difference]]]:
        """The records that accepting it would make public, each with all its fields."""
        if not self.outlook or self.outlook.is_gone:
            return []
        record, values = self.outlook.record, self.outlook.values or {}
        own = [record] if record.pk and values.get("status") == Status.PUBLISHED else []
        return [
            (each, self.comparer.state(type(each), each.key, document_of(each)))
            for each in (*own, *self.outlook.drafts)
        ]

    @property
    def hidden_names(self) -> list[str]:
        """The hidden names, or parts of them, that accepting it would make public."""
        if not (self.outlook and self.comparer.is_editor):
            return []
        model, values = self.proposal.model, self.outlook.values or {}
        documents = [(model, for_curators(model, values, Mask(model, self.proposal.key, values)))]
        documents += [(type(each), document_of(each)) for each, _ in self.unseen]
        watch = MentionFinder()
        return sorted({words for each in documents for words in watch.in_document(*each)})

    @cached_property
    def _mask(self) -> Mask:
        return self.comparer.mask(self.proposal.model, self.proposal.key, self.proposal.values)

    def _revisions(self) -> QuerySet[Revision]:
        return Revision.objects.filter(kind=self.proposal.kind, key=self.proposal.key)


def lately_declined(author: Author) -> list[QueueEntry]:
    """Someone's declined proposals, for some time or until they propose on that record again."""
    own = Proposal.objects.filter(author=author.user)
    later = own.filter(kind=OuterRef("kind"), key=OuterRef("key"), pk__gt=OuterRef("pk"))
    declined = own.filter(
        ~Exists(later), decision=Decision.DECLINED, decided_at__gte=timezone.now() - NOTICE_TIME
    )
    comparer = Comparer(author.role == EDITOR)
    return [QueueEntry(proposal, comparer) for proposal in declined[:MAX_NOTICES]]


class QueueView(DeskListView[Proposal]):
    template_name = "desk/queue.html"
    paginate_by = 25

    def visible_proposals(self) -> QuerySet[Proposal]:
        queryset = Proposal.objects.select_related("author", "decided_by")
        return queryset if self.is_editor else queryset.filter(author=self.author.user)

    def get_queryset(self) -> QuerySet[Proposal]:
        self.show_decided = get_query_choice(self.request, "show", ("decided",))
        if self.show_decided:
            return self.visible_proposals().exclude(decision=Decision.OPEN)
        return self.visible_proposals().filter(decision=Decision.OPEN).order_by("id")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(decided=self.show_decided)
        context["declined"] = [] if self.show_decided else lately_declined(self.author)
        comparer = Comparer(self.is_editor)
        context["shown"] = [QueueEntry(proposal, comparer) for proposal in context["page_obj"]]
        return context

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest) -> HttpResponse:
        """Decide on the posted proposals, each given as `ID:FINGERPRINT`."""
        action = request.POST.get("action", "")
        seen = dict(each.partition(":")[::2] for each in request.POST.getlist("proposal"))
        if action not in PAST_TENSE or not all(re.fullmatch("[1-9][0-9]{0,16}", n) for n in seen):
            raise BadRequest("Name the proposals, and what to do with them.")
        done, comparer = [], Comparer(self.is_editor)
        with transaction.atomic():
            chosen = self.visible_proposals().filter(pk__in=seen).order_by("id")
            # Check all before accepting any, since one may publish a draft that the next shares.
            fingerprints = {
                each: _fingerprint_to_check(each, seen[str(each.pk)]) for each in chosen
            }
            for proposal in chosen:
                title = QueueEntry(proposal, comparer).title
                try:
                    self._decide(action, proposal, fingerprints[proposal])
                    done.append(title)
                except (ValidationError, ConflictError) as error:
                    messages.error(request, describe_error(error, title))
        if done:
            what = done[0] if len(done) == 1 else f"{len(done)} proposals"
            messages.success(request, f"{PAST_TENSE[action]}: {what}.")
        return redirect("desk-queue")

    def _decide(self, action: str, proposal: Proposal, seen: str | None) -> None:
        if action == "accept":
            proposals.accept(proposal, self.author, seen, self.reason)
        elif action == "decline":
            proposals.decline(proposal, self.author, self.reason)
        else:
            proposals.take_back(proposal, self.author)


def _fingerprint_to_check(proposal: Proposal, seen: str) -> str | None:
    """Return `None` if the proposal is as the editor saw it, and has no clash to overrule."""
    outlook = proposals.ProposalPreview(proposal)
    return None if outlook.fingerprint == seen and not outlook.clashes else seen
