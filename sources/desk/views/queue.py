"""The proposals that wait for an editor. A curator sees their own."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.decorators import method_decorator

from sources.desk.editing.confirmation import confirm_warnings
from sources.desk.editing.differences import Comparer, Difference
from sources.desk.editing.generic import DeskView
from sources.desk.editing.kinds import display_name
from sources.desk.editing.model_admin import refusal_words
from sources.fieldwork.masking.fields import for_curators
from sources.fieldwork.masking.masks import Mask
from sources.fieldwork.masking.mentions import Watch
from sources.reading.query_parameters import chosen_page, chosen_word
from sources.records.changes import proposals
from sources.records.changes.apply import ConflictError
from sources.records.documents import document_of
from sources.records.history import Decision, Proposal, Revision
from sources.records.record import Record, Status

PAGE = 25
DONE = {"accept": "Accepted", "decline": "Declined", "take-back": "Taken back"}


@dataclass
class Shown:
    """A proposal for one reader: against today's record while open, then against its own."""

    proposal: Proposal
    comparer: Comparer

    @cached_property
    def outlook(self) -> proposals.Outlook | None:
        is_open = self.proposal.decision == Decision.OPEN
        return proposals.Outlook(self.proposal) if is_open else None

    @property
    def title(self) -> str:
        proposal, values = self.proposal, self.proposal.values
        if values is None or not proposal.version:
            verb = "Delete" if values is None else "Add"
        else:
            verbs = {Status.PUBLISHED: "Publish", Status.WITHDRAWN: "Withdraw"}
            verb = verbs.get(values.get("status"), "Change")
        name = display_name(proposal.model, proposal.key, values)
        return f"{verb} the {proposal.model._meta.verbose_name} “{name}”"

    @property
    def reason(self) -> str:
        return self._mask(self.proposal.reason)

    @property
    def answer(self) -> str:
        return self._mask(self.proposal.answer)

    @property
    def has_history(self) -> bool:
        return bool(self._revisions().exists())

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
        """Each record that visitors would see for the first time, in full."""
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
        """Those, or parts of them, that accepting it would put before visitors."""
        if not (self.outlook and self.comparer.is_editor):
            return []
        model, values = self.proposal.model, self.outlook.values or {}
        documents = [(model, for_curators(model, values, Mask(model, self.proposal.key, values)))]
        documents += [(type(each), document_of(each)) for each, _ in self.unseen]
        watch = Watch()
        return sorted({words for each in documents for words in watch.in_document(*each)})

    @cached_property
    def _mask(self) -> Mask:
        return self.comparer.mask(self.proposal.model, self.proposal.key, self.proposal.values)

    def _revisions(self) -> Any:
        return Revision.objects.filter(kind=self.proposal.kind, key=self.proposal.key)


class QueueView(DeskView):
    template_name = "desk/queue.html"

    def proposals(self) -> Any:
        rows = Proposal.objects.select_related("author", "decided_by")
        return rows if self.is_editor else rows.filter(author=self.author.user)

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        decided = chosen_word(self.request, "show", ("decided",))
        waiting = self.proposals().filter(decision=Decision.OPEN).order_by("id")
        rows = self.proposals().exclude(decision=Decision.OPEN) if decided else waiting
        page, comparer = chosen_page(self.request, Paginator(rows, PAGE)), Comparer(self.is_editor)
        return super().get_context_data(
            decided=decided, page_obj=page, shown=[Shown(each, comparer) for each in page]
        )

    @method_decorator(confirm_warnings)
    def post(self, request: HttpRequest) -> HttpResponse:
        """Each `proposal` is an id and the fingerprint of what was shown."""
        action = request.POST.get("action", "")
        seen = dict(each.partition(":")[::2] for each in request.POST.getlist("proposal"))
        if action not in DONE or not all(re.fullmatch("[1-9][0-9]{0,16}", n) for n in seen):
            raise BadRequest("Name the proposals, and what to do with them.")
        done, comparer = [], Comparer(self.is_editor)
        with transaction.atomic():
            chosen = self.proposals().filter(pk__in=seen).order_by("id")
            # Looked at before any is accepted, since one may publish a draft that the next shares.
            as_shown = {each: _as_shown(each, seen[str(each.pk)]) for each in chosen}
            for proposal in chosen:
                title = Shown(proposal, comparer).title
                try:
                    self._decide(action, proposal, as_shown[proposal])
                    done.append(title)
                except (ValidationError, ConflictError) as error:
                    messages.error(request, refusal_words(error, title))
        if done:
            what = done[0] if len(done) == 1 else f"{len(done)} proposals"
            messages.success(request, f"{DONE[action]}: {what}.")
        return redirect("desk-queue")

    def _decide(self, action: str, proposal: Proposal, seen: str | None) -> None:
        if action == "accept":
            proposals.accept(proposal, self.author, seen, self.reason)
        elif action == "decline":
            proposals.decline(proposal, self.author, self.reason)
        else:
            proposals.take_back(proposal, self.author)


def _as_shown(proposal: Proposal, seen: str) -> str | None:
    """`None` if it is as the editor saw it, and they saw no clash to overrule."""
    outlook = proposals.Outlook(proposal)
    return None if outlook.fingerprint == seen and not outlook.clashes else seen
