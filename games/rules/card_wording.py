"""Naming the cards in an answer as a variant's pack does.

A question's wording and a choice's label are written once, for every pack, with French names.
"""

import re
from collections.abc import Iterable
from functools import cache

from games.engine.core.card_words import CARD_WORDS, USUAL_FACES
from games.engine.core.cards import CARD_KINDS, PACK_SIZE
from games.models import Claim, ConventionalAnswer, Pack, Variant
from sources.records.queries.expressions import among
from sources.records.record import Status


@cache
def _names(faces: str) -> dict[str, str]:
    """A pattern's names, by the French names from which they differ."""
    french, own = CARD_WORDS[USUAL_FACES], CARD_WORDS[faces]
    names = {french.suits[suit]: name for suit, name in own.suits.items()}
    names |= {french.card(card): own.card(card) for card in range(PACK_SIZE, CARD_KINDS)}
    for rank, name in own.ranks.items():
        names |= {french.ranks[rank]: name, french.plural(rank): own.plural(rank)}
    return {old: new for old, new in names.items() if old != new}


def names_a_card(words: str) -> bool:
    """Whether any pack would put these words differently."""
    return any(name in words for faces in CARD_WORDS for name in _names(faces))


def in_pack_words(words: str, faces: str, verbatim: Iterable[str] = ()) -> str:
    """The words with their cards renamed, but for what is quoted and the `verbatim` phrases."""
    if not (names := _names(faces)):
        return words
    kept = ["“[^”]*”", *(rf"\b{re.escape(phrase)}\b" for phrase in verbatim)]
    pattern = rf"{'|'.join(kept)}|\b(?P<article>an? )?(?P<name>{'|'.join(names)})\b"

    def renamed(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0]
        name = names[found["name"]]
        article = "an " if name[0] in "aeiouAEIOU" and name != "one" else "a "
        return article + name if found["article"] else name

    return re.sub(pattern, renamed, words)


def faces_of_variant(variant: Variant) -> str:
    prefetch_faces([variant])
    return variant.faces


def prefetch_faces(variants: Iterable[Variant]) -> None:
    """Give each the pattern of its adopted pack, or its convention's. Drafts count for a draft."""
    if not (lacking := [variant for variant in variants if not variant.faces]):
        return
    answers = Claim.objects.filter(parameter__slug="pack", adopted=True)
    claimed = {
        (variant, status): value
        for variant, status, value in answers.filter(
            variant__in=among({variant.pk for variant in lacking})
        ).values_list("variant", "status", "value")
    }
    by_convention = ConventionalAnswer.objects.public().filter(parameter__slug="pack")
    conventional: dict[int | None, str] = dict(by_convention.values_list("convention", "value"))
    packs = Pack.objects.values_list("slug", "status", "faces")
    faces = {(slug, status): pattern for slug, status, pattern in packs}
    for variant in lacking:
        seen = {Status.PUBLISHED.value, variant.status} - {Status.WITHDRAWN.value}
        named = (claimed[variant.pk, each] for each in seen if (variant.pk, each) in claimed)
        pack = str(next(named, conventional.get(variant.convention_id, "")))
        patterns = (faces[pack, each] for each in seen if (pack, each) in faces)
        variant.faces = next(patterns, USUAL_FACES)
