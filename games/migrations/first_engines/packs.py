"""The first engines had their cards in their code. They are now dealt from a pack's record."""

from games.migrations.first_engines.records import Document, Records

_FIFTY_TWO = {"suits": "SHDC", "ranks": "A23456789TJQK", "extra_cards": 0, "copies": 1}
_CARDS: dict[str, Document] = {
    "french": _FIFTY_TWO | {"faces": "french"},
    "trevigiane": _FIFTY_TWO | {"faces": "italian"},
    "portuguese": _FIFTY_TWO | {"ranks": "A23456789JQK", "faces": "portuguese"},
}
#: The names of those that the first engines played with.
PLAYED_WITH = {"french": "French-suited pack of 52", "trevigiane": "Trevigiane pack of 52"}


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
