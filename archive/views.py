"""Pages that span the apps."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Event, Game, Term, Variant
from games.reading.claim_list import AllPublicClaims
from sources.models import Passage

MAX_GAMES = 24


def home(request: HttpRequest) -> HttpResponse:
    by_game = Variant.objects.public().values_list("game").annotate(variants=Count("pk"))
    sizes = dict(by_game.order_by("-variants", "game")[:MAX_GAMES])
    games = Game.objects.linked("variants__region").filter(pk__in=sizes)
    models = (Variant, Claim, Passage, Term, Event)
    querysets = (
        AllPublicClaims(m.objects.public()) if m is Claim else m.objects.public() for m in models
    )
    counts = [
        (model.collection, each.count()) for model, each in zip(models, querysets, strict=True)
    ]
    context = {"games": sorted(games, key=lambda game: -sizes[game.pk]), "counts": counts}
    return render(request, "archive/home.html", context)


def method(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/method.html")
