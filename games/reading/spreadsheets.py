"""The columns of games, rules, words and history in a workbook."""

from collections.abc import Sequence

from games.models import (
    Claim,
    Convention,
    ConventionalAnswer,
    Demonstration,
    Event,
    Example,
    Game,
    GameName,
    Link,
    Pack,
    PackCard,
    Parameter,
    RankName,
    Sense,
    Spelling,
    SuitName,
    Term,
    Variant,
    WitnessedGame,
)
from games.models.prefetches import EVENT_RELATIONS, LINK_RELATIONS
from games.rules.card_wording import prefetch_faces
from games.rules.wording import answer_words
from sources.reading.spreadsheets.layouts import CITED, Columns, Layout, cited, dated, itself
from sources.records.citation import CITATIONS
from sources.records.dates import date_words
from sources.records.queries.scope import Scoped


def _prefetch_faces(claims: Sequence[Claim]) -> None:
    prefetch_faces(claim.variant for claim in claims)


def _card_names(heading: str) -> Layout:
    columns: Columns = {
        "Name": itself,
        heading: "gloss",
        "Language": "language",
        "Place": "region",
        "Literal meaning": "literal_meaning",
        **CITED,
        "Note": "note",
    }
    return Layout(columns, ("language", "region", *CITATIONS))


def _accounts(heading: str, own: Columns, links: tuple[str, ...]) -> Layout:
    columns: Columns = {
        heading: itself,
        "Kind": "get_kind_display",
        **dated("Date", "date"),
        **own,
        "Games": "games",
        "What is said": "statement",
        "According to": "according_to",
        **CITED,
        "Differs from": "differs_from",
        "The archive’s note": "note",
    }
    return Layout(columns, links)


GAMES_LAYOUTS: dict[type[Scoped], Layout] = {
    Game: Layout(
        {"Game": itself, "Summary": "summary", "Variants": "variants", **CITED},
        ("variants", *CITATIONS),
    ),
    GameName: Layout(
        {
            "Name": "name",
            "Game": "game",
            "Language": "language",
            "Place": "region",
            "Source": "passage",
            "Date of the source": lambda name: date_words(name.passage.source.issued),
            "Review": "game.get_review_display",
        },
        ("language", "region"),
    ),
    Variant: Layout(
        {
            "Variant": itself,
            "Game": "game",
            "Place": "region",
            **dated("Played", "period"),
            **dated("Recorded", "recorded"),
            "Collector": "collector",
            "Summary": "summary",
            **CITED,
        },
        ("region", "collector", *CITATIONS),
    ),
    Parameter: Layout(
        {
            "Rule": itself,
            "Question": "question",
            "Section": "get_section_display",
            "Type": "get_kind_display",
        }
    ),
    Claim: Layout(
        {
            "Variant": "variant",
            "Game": "variant.game",
            "Place": "variant.region",
            "Rule": "heading",
            "Answer": answer_words,
            "Statement": "statement",
            "Basis": "basis",
            "Adopted": "adopted",
            **CITED,
            # What a guess cites does not bear it out.
            "Sources": lambda claim: cited(claim) if claim.is_evidence else "",
            "Informants": lambda claim: claim.speakers if claim.is_evidence else "",
            "Cited for a guess": lambda claim: "" if claim.is_evidence else cited(claim),
            "Reasons": "rationale",
        },
        ("variant__region", "parameter__choices", *CITATIONS),
        prepare=_prefetch_faces,
    ),
    Convention: Layout({"Convention": itself, "Description": "description"}),
    ConventionalAnswer: Layout(
        {
            "Convention": "convention",
            "Rule": "parameter",
            "Answer": answer_words,
            "Statement": "statement",
            "Basis": "basis",
            "Reasons": "rationale",
            "Review": "convention.get_review_display",
        },
        ("parameter__choices",),
    ),
    Example: Layout(
        {
            "Example": itself,
            "Variant": "variant",
            "Kind": "get_kind_display",
            "Origin": "get_origin_display",
            "Note": "note",
            **CITED,
        },
        CITATIONS,
    ),
    Demonstration: Layout(
        {"Demonstration": itself, "Variant": "variant", "Introduction": "introduction"},
        deferred=("game_record",),
    ),
    WitnessedGame: Layout(
        {
            "Witnessed game": itself,
            "Variant": "variant",
            "Played by": "passage.speakers",
            "Note": "note",
            "Source": "passage",
        },
        ("passage__speakers",),
    ),
    Term: Layout(
        {
            "Term": itself,
            "Language": "language",
            "Places": "regions",
            "Literal meaning": "literal_meaning",
            "Meanings": lambda term: "\n".join(each.definition for each in term.senses.all()),
            "Sources": lambda term: list(
                dict.fromkeys(place for sense in term.senses.all() for place in cited(sense))
            ),
        },
        ("language", "regions", "senses__citations"),
    ),
    Sense: Layout(
        {
            "Term": "term",
            "Language": "term.language",
            "Meaning": "definition",
            "Games": "games",
            **CITED,
        },
        ("term__language", "games", *CITATIONS),
    ),
    Spelling: Layout(
        {
            "Spelling": "form",
            "Term": "term",
            "Misprint": "misprint",
            "Source": "passage",
            "Review": "term.get_review_display",
        },
        ("passage",),
    ),
    SuitName: _card_names("Suit"),
    RankName: _card_names("Rank"),
    Pack: Layout(
        {
            "Pack": itself,
            "Cards": "size",
            "Description": "description",
            "Places": "regions",
            "Games": "games",
            "Language": "language",
            **CITED,
        },
        ("regions", "games", "language", *CITATIONS),
    ),
    PackCard: Layout(
        {
            "Name": "name",
            "Other name": "other_name",
            "Group": "group",
            "Taken to be": "identified_as",
            "Pack": "pack",
            "Sources of the pack": lambda card: cited(card.pack),
            "Review": "pack.get_review_display",
        },
        ("pack__citations",),
    ),
    Event: _accounts("Event", {"Places": "regions"}, EVENT_RELATIONS),
    Link: _accounts(
        "Link",
        {
            "From": lambda link: link.from_region or link.from_game,
            "By way of": "stops",
            "To": lambda link: link.to_region or link.to_game,
        },
        LINK_RELATIONS,
    ),
}
