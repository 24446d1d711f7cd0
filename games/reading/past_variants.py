"""What a past version of a variant needs besides the records that it links to."""

from games.models import Pack, Variant
from games.rules.rulebook import Rulebook
from sources.reading.past.versions import Past


def rewind_variant(past: Past, **signal: object) -> None:
    """Rewind its pack, which a claim names by slug, and work out if it was a reconstruction."""
    variant = past.row
    assert isinstance(variant, Variant)
    with past.in_view():
        pack = Rulebook.of(variant).grounds.get("pack")
    if pack:
        past.rewind(Pack, Pack.objects.filter(slug=pack.value).values_list("key", flat=True))
    with past.in_view():
        variant.reconstruction = bool(Rulebook.of(variant).guessed_core)
