"""The lab's first page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def lab_page(request: HttpRequest) -> HttpResponse:
    return render(request, "lab/home.html")
