"""Pages that span the apps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Event, Game, Term, Variant
from games.reading.claim_list import EveryClaim
from sources.models import Passage

MOST_GAMES = 12


def home(request: HttpRequest) -> HttpResponse:
    played = Game.objects.linked("variants__region").filter(
        pk__in=Variant.objects.public().values("game")
    )
    kinds = (Variant, Claim, Passage, Term, Event)
    rows = (EveryClaim(m.objects.public()) if m is Claim else m.objects.public() for m in kinds)
    counts = [(model.collection, each.count()) for model, each in zip(kinds, rows, strict=True)]
    return render(request, "archive/home.html", {"games": played[:MOST_GAMES], "counts": counts})


def method(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/method.html")
