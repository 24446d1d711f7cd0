"""The lab's home page, and the views that start and show experiments."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views import View
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.engine.core.errors import EngineError
from games.lab.checks.registry import offered
from games.lab.experiments import Design, plan_of
from games.lab.findings.latest import latest_choices
from games.lab.findings.repeating import full_parameters
from games.lab.forms import JOB, QUICK, ChoicesForm, ComparisonForm
from games.lab.jobs import queue
from games.lab.views.results import render_experiment
from games.lab.views.sheets import stored_sheet
from games.lab.views.suggestions import (
    comparison_form_context,
    disputes_to_try,
    variants_with_engines,
)
from games.models import Experiment, Variant
from sources.reading.query_parameters import get_query_flag, get_query_page, get_query_record
from sources.reading.spreadsheets.workbook import check_size, wants_workbook, workbook_response
from sources.records.documents import error_messages

PAGE_SIZE = 25
#: Parameters that a form or a link sends, and that are no part of the experiment.
IGNORED_PARAMETERS = ("csrfmiddlewaretoken", "format", "quick")


@require_safe
def lab_home(request: HttpRequest) -> HttpResponse:
    experiments = Experiment.objects.linked().defer("sums")
    stored = Paginator(experiments, PAGE_SIZE)
    if wants_workbook(request):
        check_size(stored.count)
        return workbook_response(request, [stored_sheet(experiments)])
    context = {
        "variants": variants_with_engines(),
        "disputes": disputes_to_try(),
        "checks": offered(),
        "page_obj": get_query_page(request, stored),
    }
    return render(request, "lab/home.html", context)


@require_safe
def quick_comparison(request: HttpRequest) -> HttpResponse:
    parameters = _experiment_parameters(request.GET)
    try:
        experiment = ComparisonForm.design(parameters, QUICK).run_quickly()
    except ValidationError as error:
        return _render_form(request, parameters, error)
    in_full = full_parameters(experiment)
    larger = {name: value for name, value in in_full.items() if name != "count"}
    return render_experiment(
        request, experiment, address=f"{request.path}?{urlencode(in_full)}", larger=larger
    )


class LoginToPostView(View):
    """A view that anyone can read, but that only a signed-in user can post to."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST" and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        return super().dispatch(request, *args, **kwargs)


class NewComparisonView(LoginToPostView):
    def get(self, request: HttpRequest) -> HttpResponse:
        get_query_record(request, "variant", Variant)
        return _render_form(request, request.GET)

    def post(self, request: HttpRequest) -> HttpResponse:
        parameters = _experiment_parameters(request.POST)
        if "quick" in request.POST:
            return redirect(f"{reverse('lab-quick')}?{parameters.urlencode()}")
        try:
            return redirect(queue.start(ComparisonForm.design(parameters, JOB), request.user))
        except ValidationError as error:
            return _render_form(request, parameters, error)


class ChoicesView(LoginToPostView):
    def get(self, request: HttpRequest) -> HttpResponse:
        if (variant := get_query_record(request, "variant", Variant)) is None:
            return redirect("lab")
        try:
            latest = latest_choices(variant, afresh=get_query_flag(request, "quick"))
        except ValidationError as error:
            context = {"variant": variant, "faults": error_messages(error)}
            return render(request, "lab/unmeasurable.html", context)
        return render_experiment(request, latest.shown, running=latest.running)

    def post(self, request: HttpRequest) -> HttpResponse:
        with _as_bad_request():
            design = ChoicesForm.design(_experiment_parameters(request.POST), JOB)
            return redirect(queue.start(design, request.user))


class ExperimentDetailView(LoginToPostView):
    def get(self, request: HttpRequest, digest: str) -> HttpResponse:
        experiment = get_object_or_404(Experiment.objects.linked(), key=digest)
        if request.headers.get("HX-Target") == "progress":
            if not experiment.is_running:
                return HttpResponseClientRefresh()
            return render(request, "lab/parts/progress.html", {"experiment": experiment})
        return render_experiment(request, experiment)

    def post(self, request: HttpRequest, digest: str) -> HttpResponse:
        experiment = get_object_or_404(Experiment.objects.linked(), key=digest)
        if "cancel" in request.POST:
            queue.cancel(experiment, request.user)
        elif "resume" in request.POST:
            with _as_bad_request():
                design = Design(experiment.variant, experiment.against, plan_of(experiment))
                experiment = queue.start(design, request.user)
        return redirect(experiment)


def _experiment_parameters(query: QueryDict) -> QueryDict:
    parameters = QueryDict(mutable=True)
    for name, values in query.lists():
        if name not in IGNORED_PARAMETERS and any(values):
            parameters.setlist(name, values)
    return parameters


def _render_form(
    request: HttpRequest, parameters: QueryDict, error: ValidationError | None = None
) -> HttpResponse:
    errors = [message.replace("\0", "\ufffd") for message in error_messages(error)] if error else []
    context = comparison_form_context(parameters.get("variant", "")) | {
        "asked": parameters,
        "faults": errors,
    }
    return render(request, "lab/new.html", context, status=400 if errors else 200)


@contextmanager
def _as_bad_request() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise BadRequest(" ".join(error_messages(error))) from None
    except EngineError as error:
        raise BadRequest(error.detail) from None
