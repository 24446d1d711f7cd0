"""Showing witnessed games."""

from django import template
from django.db.models import QuerySet
from django.urls import reverse

from games.engine.core.card_words import CARD_WORDS
from games.models import Claim, WitnessedGame
from games.notebook.cards import UNSEEN
from games.play.witnessed.verdict import Verdict
from sources.models import Source
from sources.records.citation import Knowledge

register = template.Library()


@register.filter
def witnessed_games(source: Source) -> QuerySet[WitnessedGame]:
    """Return the public witnessed games that the source's passages record."""
    return WitnessedGame.objects.linked().filter(passage__source=source)


@register.filter
def verdict_class(verdict: Verdict) -> str:
    """Return the class that colours a verdict, after a space. A departure has none."""
    if not verdict.rulebook.readiness.is_playable:
        return " undecided"
    outcome = verdict.outcome
    if outcome.departure:
        return ""
    is_proven = verdict.seen.moves and not (outcome.halt or outcome.unchecked)
    return " agrees" if is_proven else " undecided"


@register.simple_tag(takes_context=True)
def cite_game_url(context: template.Context, claim: Claim, game: WitnessedGame) -> str:
    """Return the URL of the form that cites the game's passage for the claim."""
    query = {
        "source": game.passage.source.key,
        "way": "reuse",
        "passage": game.passage.key,
        "knowledge": Knowledge.OBSERVED,
        "next": context["request"].path,
    }
    return reverse("desk-cite", args=[claim.label(), claim.key], query=query)


@register.filter
def as_noted(move: str, faces: str) -> str:
    """Put a move in words, with nothing added by the rules."""
    if move.startswith("["):
        return move
    words = CARD_WORDS[faces].move(move).split()
    return " ".join("a card that was not seen" if word == UNSEEN else word for word in words)
