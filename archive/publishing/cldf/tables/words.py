"""The tables of the glossary, of the names of suits and ranks, and of packs."""

from dataclasses import replace

from archive.publishing.cldf.columns import (
    CITED,
    ID,
    PRINTED_IN,
    RECORD_COLUMNS,
    foreign_key,
    foreign_keys,
    name,
    plain,
)
from archive.publishing.cldf.table import Column, Table, parts
from archive.publishing.cldf.tables.variants import LANGUAGE, UNDETERMINED, language_id
from games.models import Game, Pack, PackCard, Parameter, RankName, Sense, Spelling, SuitName, Term
from sources.models import Region

ENTRY = foreign_key("Entry_ID", "The term.", Term, "term_id", term="entryReference", required=True)
LITERAL_MEANING = plain("Literal_Meaning", "Only as a source gives it.")
REGIONS = foreign_keys("Region_IDs", "Where it is recorded.", Region, "regions")
GAMES = foreign_keys("Game_IDs", "The games that it concerns.", Game, "games")

ENTRIES = Table(
    "entries",
    "The terms of the glossary. Homonyms are apart.",
    Term,
    (
        ID,
        replace(LANGUAGE, read=lambda b, row: language_id(b, row) or UNDETERMINED, required=True),
        plain("Headword", "The word or set phrase.", term="headword", required=True),
        LITERAL_MEANING,
        REGIONS,
        *RECORD_COLUMNS,
    ),
    component="EntryTable",
)
SENSES = Table(
    "senses",
    "The meanings of the terms.",
    Sense,
    (
        ID,
        ENTRY,
        plain("Position", "Lower numbers come first.", datatype="integer"),
        plain("Description", "The meaning.", "definition", term="description", required=True),
        GAMES,
        foreign_keys("Parameter_IDs", "The questions that it bears on.", Parameter, "parameters"),
        *CITED,
        *RECORD_COLUMNS[:2],
    ),
    component="SenseTable",
)
SPELLINGS = Table(
    "spellings",
    "The forms of terms, as sources print them.",
    Spelling,
    (
        ID,
        ENTRY,
        plain("Form", "As printed."),
        plain("Misprint", "Whether it is taken for one.", datatype="boolean"),
        *PRINTED_IN,
    ),
    lambda catalogue: parts(catalogue, Term, "spellings"),
)


def _card_names(kind: str, model: type[SuitName | RankName], column: Column) -> Table:
    return Table(
        f"{kind}_names",
        f"What each {kind} is called, by language and place.",
        model,
        (
            ID,
            name("As recorded."),
            column,
            LANGUAGE,
            foreign_key("Region_ID", "Where it is called so.", Region),
            LITERAL_MEANING,
            plain("Comment", "A note.", "note", term="comment"),
            *CITED,
            *RECORD_COLUMNS,
        ),
    )


SUIT_NAMES = _card_names(
    "suit", SuitName, plain("Suit", "S, H, D or C: spades, hearts, diamonds or clubs.")
)
RANK_NAMES = _card_names(
    "rank", RankName, plain("Rank", "A, 2 to 9, T for ten, J, Q, K, or court for any court card.")
)
PACKS = Table(
    "packs",
    "Kinds of playing cards.",
    Pack,
    (
        ID,
        name("What the archive calls it."),
        plain("Description", "In the archive’s own words.", term="description"),
        plain("Size", "How many cards it has.", datatype="integer"),
        LANGUAGE,
        REGIONS,
        GAMES,
        *CITED,
        *RECORD_COLUMNS,
        plain("Suits", "Of SHDC, as moves name them. Empty if it cannot be played with."),
        plain("Ranks", "Of A23456789TJQK, in each suit."),
        plain("Extra_Cards", "How many different cards of no suit it has.", datatype="integer"),
        plain("Copies", "How many there are of each card.", datatype="integer"),
        plain("Faces", "The pattern in which it is drawn."),
    ),
)
PACK_CARDS = Table(
    "pack_cards",
    "The cards that have names of their own, in packs without suits and ranks.",
    PackCard,
    (
        ID,
        foreign_key("Pack_ID", "The pack.", Pack),
        name("The card’s name."),
        plain("Other_Name", "Another name for it."),
        plain("Group", "The group of cards that it is in."),
        plain("Identified_As", "Which card it is taken to be, and why."),
    ),
    lambda catalogue: parts(catalogue, Pack, "cards"),
)
