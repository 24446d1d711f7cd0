"""The actions that a visitor can take at the table. Each returns context for the page."""

from typing import Any

from django.http import QueryDict

from games.engine.core.errors import (
    EngineError,
    IncompleteRulesError,
    InvalidRecordError,
    MoveError,
    quoted,
)
from games.models import Parameter
from games.play.visits.grounds import Grounds
from games.play.visits.parsing import int_or_text
from games.play.visits.visit import Visit
from games.play.visits.what_if import changed, parting_of

Context = dict[str, Any]


def perform_action(form: QueryDict, visit: Visit, grounds: Grounds) -> Context:
    # A button gives a move's first word, and any fields beside it give the rest.
    if form.get("move"):
        return _move(visit, form)
    match form.get("do", ""):
        case "start":
            visit.go_to(0)
        case "back":
            visit.go_to(visit.at - 1)
        case "end":
            visit.go_to(len(visit.record.moves))
        case "undo":
            visit.undo()
        case "step" | "play" as action:
            visit.step()
            return {
                "playing": action == "play" and not (visit.match.state.finished or visit.is_full)
            }
        case "resume":
            visit.later = ()
        case "hint" if visit.match.state.view(visit.sitting.seat).legal:
            return {"hint": visit.match.hint()}
        case "readings":
            return grounds.menu(visit.record)
        case "what-if":
            return _what_if(visit, form.get("reading", ""), grounds)
        case "" | "hint" | "pause" | "words" | "download" | "deal":
            pass
        case other:
            raise InvalidRecordError(f"The table cannot do {quoted(other)}.")
    return {}


def _move(visit: Visit, form: QueryDict) -> Context:
    amounts = form.getlist("amount")
    if not (visit.match.state.finished or visit.match.state.view(visit.sitting.seat).legal):
        return {"refusal": {"text": "It is not your turn.", "rules": []}}
    if visit.is_full:
        return {"refusal": {"text": "This record has reached the limit on moves.", "rules": []}}
    move = " ".join([str(form["move"]), *amounts]).strip()
    try:
        # Whoever makes a demonstration's next move for themselves is still following it.
        if form.get("demonstration") and visit.later[:1] == (move,):
            visit.step()
        else:
            visit.play(move)
    except MoveError as error:
        refusal = {"text": error.detail, "rules": error.rules}
        return {"refusal": refusal, "amounts": [int_or_text(amount) for amount in amounts]}
    return {}


def _what_if(visit: Visit, slug: str, grounds: Grounds) -> Context:
    """Try another reading. The table goes to where the games part, if the moves made reach it."""
    reading = next((claim for claim in grounds.readings(visit.record) if claim.slug == slug), None)
    if reading is None:
        return {"refusal": {"text": f"There is no reading {quoted(slug)} to try.", "rules": []}}
    record, at = visit.record, visit.at
    try:
        other = changed(record, reading, grounds.rulebook)
        parting = parting_of(record, other, visit.sitting.seat)
    except EngineError as error:
        return {"refusal": {"text": f"That cannot be tried here. {_why(error)}", "rules": []}}
    if parting and not parting.ahead:
        other, at = parting.record, len(parting.record.moves)
    visit.take_up(other)
    visit.go_to(at)
    return {"tried": reading, "parting": parting}


def _why(error: EngineError) -> str:
    if not isinstance(error, IncompleteRulesError):
        return error.detail
    asked = dict(
        Parameter.objects.public().filter(slug__in=error.rules).values_list("slug", "question")
    )
    raised = "a question" if len(error.rules) == 1 else "questions"
    questions = " ".join(asked.get(name, name) for name in error.rules)
    return f"It raises {raised} that these rules do not answer: {questions}"
