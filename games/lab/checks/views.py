from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.lab.checks.report import reports


@require_safe
def check_list(request: HttpRequest) -> HttpResponse:
    return render(request, "lab/checks/index.html", {"reports": reports()})


@require_safe
def check_detail(request: HttpRequest, name: str) -> HttpResponse:
    if not (found := reports(name)):
        raise Http404
    return render(request, "lab/checks/check.html", {"report": found[0]})
