"""A witnessed game at the desk: entering it, checking it, and previewing it."""

from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect

from games.desk.witnessed.forms import FORM_FIELDS, WitnessedGameScreen
from games.desk.witnessed.played_by import PlayedByForm
from games.models import Variant, WitnessedGame
from games.notebook.notation_help import MOVE_HELP
from games.play.witnessed.verdict import Verdict
from sources.desk.citing.steps import FormState, is_public
from sources.desk.citing.ways import ReuseWay
from sources.desk.editing.conflicts import ConflictNotice, resubmission
from sources.desk.editing.generic import DeskDetailView, DeskView
from sources.records.changes.apply import Change, ConflictError, apply_change
from sources.records.documents import error_messages
from sources.records.history import Proposal
from sources.records.record import Record, Status, new_key

PUBLISH = {"status": Status.PUBLISHED.value}


class WitnessedGameDetailView(DeskDetailView[WitnessedGame]):
    model = WitnessedGame
    context_object_name = "record"
    template_name = "desk/witnessed/game.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        verdict = Verdict(self.object, self.request.user, at_desk=True)
        return super().get_context_data(verdict=verdict, is_public=is_public(self.object))


class WitnessedGameFormView(DeskView):
    """Adds or edits a game. The form holds a new game's key, so a repeated POST adds only one."""

    template_name = "desk/witnessed/enter.html"

    @cached_property
    def game(self) -> WitnessedGame | None:
        """The stored game. A POST may lack one, to bring back a game deleted meanwhile."""
        key = self.kwargs.get("key", "")
        if key and self.request.method != "POST":
            return get_object_or_404(WitnessedGame, key=key)
        return WitnessedGame.objects.filter(key=key).first()

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        data, query = QueryDict(mutable=True), FormState(request.GET)
        if game := self.game:
            data.update({name: str(getattr(game, name)) for name in (*FORM_FIELDS, "version")})
            data.update({"source": game.passage.source.key, "variant": game.variant.key})
            data.update({"way": ReuseWay.name, "passage": game.passage.key})
            PlayedByForm.fill(data, game.passage)
        else:
            variant = Variant.objects.filter(slug__in=query.keys("variant")).first()
            data.update({"source": query.text("source"), "variant": variant.key if variant else ""})
        return self._render(WitnessedGameScreen(FormState(data)))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        action = request.POST.get("do")
        if action == "check":
            return self._check(WitnessedGameScreen(FormState(request.POST), checking=True))
        screen = WitnessedGameScreen(FormState(request.POST, saving=action in ("save", "publish")))
        if not screen.state.saving:
            return self._render(screen)
        if errors := screen.list_errors():
            return self._render(screen, 400, faults=errors)
        key = self._key(screen)
        try:
            with transaction.atomic():
                outcome = self._save(screen, key, action == "publish")
        except ValidationError as error:
            return self._render(screen, 400, faults=error_messages(error))
        except ConflictError as conflict:
            return self._render_conflict(key, conflict)
        self._report_saved(outcome)
        return redirect("desk-witnessed", key)

    def _key(self, screen: WitnessedGameScreen) -> str:
        return self.game.key if self.game else [*screen.state.keys("key"), new_key()][0]

    def _save(self, screen: WitnessedGameScreen, key: str, publishing: bool) -> Record | Proposal:
        """Save a new game as a draft first, so that it can be seen while an editor decides."""
        passage = screen.save_passage(self.author)
        version, values = screen.state.number("version") or 0, screen.values(passage.key)
        base = screen.state.number("base_version")
        change = Change(WitnessedGame, key, version, values, self.reason, base=base)
        outcome = apply_change(change.with_drafts(), self.author)
        if publishing and isinstance(outcome, Record):
            change = Change.to(outcome, PUBLISH, self.reason)
            outcome = apply_change(change.with_drafts(), self.author)
        return passage if isinstance(passage, Proposal) else outcome

    def _report_saved(self, outcome: Record | Proposal) -> None:
        is_published = isinstance(outcome, Record) and outcome.status == Status.PUBLISHED
        self.report(outcome, "It is saved and published." if is_published else "It is saved.")

    def _check(self, screen: WitnessedGameScreen) -> HttpResponse:
        if errors := screen.list_errors():
            return self._render(screen, 400, unread=errors)
        verdict = Verdict(screen.deal.game, self.request.user, at_desk=True)
        return self._render(screen, verdict=verdict)

    def _render_conflict(self, key: str, conflict: ConflictError) -> HttpResponse:
        screen = WitnessedGameScreen(
            FormState(resubmission(self.request.POST, conflict), saving=True)
        )
        if not conflict.seen:
            error = "This form was saved once already. Saving it again changes that game."
            return self._render(screen, 409, faults=[error])
        notice = ConflictNotice.of(WitnessedGame, key, conflict, self.is_editor)
        return self._render(screen, 409, conflict=notice)

    def _render(
        self, screen: WitnessedGameScreen, status: int = 200, **context: object
    ) -> HttpResponse:
        context |= {
            "screen": screen,
            "given": screen.state.data.dict(),
            "game": self.game,
            "key": self._key(screen),
            "move_help": screen.variant and MOVE_HELP.get(screen.variant.engine),
        }
        return self.render_to_response(self.get_context_data(**context), status=status)
