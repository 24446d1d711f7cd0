"""Pages that span the apps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Event, Game, Term, Variant
from sources.models import Passage

MOST_GAMES = 12


def home(request: HttpRequest) -> HttpResponse:
    played = Game.objects.linked("variants__region").filter(
        pk__in=Variant.objects.public().values("game")
    )
    counts = [
        (model.collection, model.objects.public().count())
        for model in (Variant, Claim, Passage, Term, Event)
    ]
    return render(request, "archive/home.html", {"games": played[:MOST_GAMES], "counts": counts})


def method(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/method.html")
