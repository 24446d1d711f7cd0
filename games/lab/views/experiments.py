"""The lab's first page, and those that ask for experiments and show them."""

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

from games.engine.errors import EngineError
from games.lab.checks.registry import offered
from games.lab.experiments import Design, plan_of
from games.lab.findings.latest import latest_choices
from games.lab.findings.repeating import asked_in_full
from games.lab.jobs import queue
from games.lab.requests import JOB, QUICK, ChoicesAsking, ComparisonAsking
from games.lab.views.choices import disputes_to_try, offers_for, with_engines
from games.lab.views.results import show
from games.models import Experiment, Variant
from sources.reading.query_parameters import chosen_page, chosen_record, switched_on
from sources.records.documents import messages_of

PAGE_SIZE = 25
#: What a form or a link sends that is no part of the experiment.
NOT_ASKED = ("csrfmiddlewaretoken", "format", "quick")


@require_safe
def lab_page(request: HttpRequest) -> HttpResponse:
    stored = Paginator(Experiment.objects.linked().defer("sums"), PAGE_SIZE)
    context = {
        "variants": with_engines(),
        "disputes": disputes_to_try(),
        "checks": offered(),
        "page_obj": chosen_page(request, stored),
    }
    return render(request, "lab/home.html", context)


@require_safe
def quick_page(request: HttpRequest) -> HttpResponse:
    asked = _asked(request.GET)
    try:
        experiment = ComparisonAsking.design(asked, QUICK).run_quickly()
    except ValidationError as error:
        return _form(request, asked, error)
    in_full = asked_in_full(experiment)
    larger = {name: value for name, value in in_full.items() if name != "count"}
    return show(request, experiment, address=f"{request.path}?{urlencode(in_full)}", larger=larger)


class StartsJobs(View):
    """Anyone reads the page. Sending its form takes signing in."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST" and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        return super().dispatch(request, *args, **kwargs)


class NewComparison(StartsJobs):
    def get(self, request: HttpRequest) -> HttpResponse:
        chosen_record(request, "variant", Variant)
        return _form(request, request.GET)

    def post(self, request: HttpRequest) -> HttpResponse:
        asked = _asked(request.POST)
        if "quick" in request.POST:
            return redirect(f"{reverse('lab-quick')}?{asked.urlencode()}")
        try:
            return redirect(queue.start(ComparisonAsking.design(asked, JOB), request.user))
        except ValidationError as error:
            return _form(request, asked, error)


class Choices(StartsJobs):
    def get(self, request: HttpRequest) -> HttpResponse:
        if (variant := chosen_record(request, "variant", Variant)) is None:
            return redirect("lab")
        try:
            latest = latest_choices(variant, afresh=switched_on(request, "quick"))
        except ValidationError as error:
            context = {"variant": variant, "faults": messages_of(error)}
            return render(request, "lab/unmeasurable.html", context)
        return show(request, latest.shown, running=latest.running)

    def post(self, request: HttpRequest) -> HttpResponse:
        with _refusing():
            design = ChoicesAsking.design(_asked(request.POST), JOB)
            return redirect(queue.start(design, request.user))


class StoredExperiment(StartsJobs):
    def get(self, request: HttpRequest, digest: str) -> HttpResponse:
        experiment = get_object_or_404(Experiment.objects.linked(), key=digest)
        if request.headers.get("HX-Target") == "progress":
            if not experiment.is_running:
                return HttpResponseClientRefresh()
            return render(request, "lab/parts/progress.html", {"experiment": experiment})
        return show(request, experiment)

    def post(self, request: HttpRequest, digest: str) -> HttpResponse:
        experiment = get_object_or_404(Experiment.objects.linked(), key=digest)
        if "cancel" in request.POST:
            queue.cancel(experiment, request.user)
        elif "resume" in request.POST:
            with _refusing():
                design = Design(experiment.variant, experiment.against, plan_of(experiment))
                experiment = queue.start(design, request.user)
        return redirect(experiment)


def _asked(sent: QueryDict) -> QueryDict:
    asked = QueryDict(mutable=True)
    for name, values in sent.lists():
        if name not in NOT_ASKED and any(values):
            asked.setlist(name, values)
    return asked


def _form(
    request: HttpRequest, asked: QueryDict, error: ValidationError | None = None
) -> HttpResponse:
    faults = [fault.replace("\0", "\ufffd") for fault in messages_of(error)] if error else []
    context = offers_for(asked.get("variant", "")) | {"asked": asked, "faults": faults}
    return render(request, "lab/new.html", context, status=400 if faults else 200)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise BadRequest(" ".join(messages_of(error))) from None
    except EngineError as error:
        raise BadRequest(error.detail) from None
