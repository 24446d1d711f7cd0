"""The first engines had their cards in their code. They are now dealt from a pack's record."""

import yaml
from django.conf import settings

from games.migrations.first_engines.records import Document, Records

_FIFTY_TWO = {"suits": "SHDC", "ranks": "A23456789TJQK", "extra_cards": 0, "copies": 1}
_CARDS: dict[str, Document] = {
    "french": _FIFTY_TWO | {"faces": "french"},
    "trevigiane": _FIFTY_TWO | {"faces": "italian"},
    "portuguese": _FIFTY_TWO | {"ranks": "A23456789JQK", "faces": "portuguese"},
}
#: The names of those that the first engines played with.
PLAYED_WITH = {"french": "French-suited pack of 52", "trevigiane": "Trevigiane pack of 52"}


def slugs_of_packs(records: Records) -> set[str]:
    """Of the stored packs, and of those that the corpus will add."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    texts = (path.read_text(encoding="utf-8") for path in settings.CORPUS_DIR.rglob("*.yaml"))
    files = (yaml.load(text, loader) for text in texts if "\npacks:" in f"\n{text}")
    shipped = {each.get("slug", each["key"]) for file in files for each in file["packs"]}
    return shipped | set(records.of("Pack").values_list("slug", flat=True))


def compose(records: Records) -> None:
    packs = records.of("Pack")
    for key, cards in _CARDS.items():
        packs.filter(key=key).update(**cards)
    claims = records.of("Claim").filter(parameter__slug="pack").exclude(variant__engine="")
    named = list(claims.values_list("value", flat=True))
    for slug in (each for each in PLAYED_WITH if each in named):
        if packs.filter(slug=slug, status="published").update(**_CARDS[slug]):
            continue
        if hidden := packs.filter(slug=slug).first():
            records.set_aside(hidden, "games are dealt from the public pack at its address.")
        columns = {"slug": slug, "name": PLAYED_WITH[slug], **_CARDS[slug]}
        records.add_at("Pack", columns, {}, "variants are played with this pack.")
