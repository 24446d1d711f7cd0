"""Pages that span the apps."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Event, Game, Term, Variant
from games.reading.claim_list import AllPublicClaims
from sources.models import Passage

MAX_GAMES = 12


def home(request: HttpRequest) -> HttpResponse:
    played = Game.objects.linked("variants__region").filter(
        pk__in=Variant.objects.public().values("game")
    )
    models = (Variant, Claim, Passage, Term, Event)
    querysets = (
        AllPublicClaims(m.objects.public()) if m is Claim else m.objects.public() for m in models
    )
    counts = [
        (model.collection, each.count()) for model, each in zip(models, querysets, strict=True)
    ]
    return render(request, "archive/home.html", {"games": played[:MAX_GAMES], "counts": counts})


def method(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/method.html")
