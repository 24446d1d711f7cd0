"""Pages that span the apps."""

from django.conf import settings
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Claim, Event, Game, Term, Variant
from games.reading.claim_list import AllPublicClaims
from games.reading.mechanisms import by_mechanism, grouped
from sources.models import Passage, Region
from sources.places.gazetteer import RegionTree
from sources.records.queries.expressions import among

#: The regions whose games are the archive's subject. The home page describes those first.
SUBJECT = ("macao", "malaya", "venice")
MAX_GAMES = 24
MAX_KIN = 100


def home(request: HttpRequest) -> HttpResponse:
    variants, tree = Variant.objects.public(), RegionTree()
    subject = Region.objects.public().filter(slug__in=SUBJECT).values_list("pk", flat=True)
    at_home = variants.filter(region__in=among(set().union(*map(tree.within, subject))))
    sizes = _largest_games(at_home, MAX_GAMES) or _largest_games(variants, MAX_GAMES)
    games = Game.objects.linked("variants__region").filter(pk__in=sizes)
    others = _largest_games(variants.exclude(game__in=sizes), MAX_KIN)
    models = (Variant, Claim, Passage, Term, Event)
    querysets = (
        AllPublicClaims(m.objects.public()) if m is Claim else m.objects.public() for m in models
    )
    counts = [
        (model.collection, each.count()) for model, each in zip(models, querysets, strict=True)
    ]
    context = {
        "games": sorted(games, key=lambda game: -sizes[game.pk]),
        "kin": grouped(by_mechanism(Game.objects.public().filter(pk__in=others))),
        "counts": counts,
    }
    return render(request, "archive/home.html", context)


def _largest_games(variants: QuerySet[Variant], limit: int) -> dict[int, int]:
    """How many of these variants each game has, by its id, for those that have the most."""
    by_game = variants.values_list("game").annotate(variants=Count("pk"))
    return dict(by_game.order_by("-variants", "game")[:limit])


def research(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/research.html")


def contribute(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/contribute.html", {"editors": settings.ARCHIVE_EDITORS})


def method(request: HttpRequest) -> HttpResponse:
    return render(request, "archive/method.html")
