"""The tables of what people say of the history of cards."""

from archive.publishing.cldf.catalogue import Row
from archive.publishing.cldf.columns import (
    CITED,
    ID,
    RECORD_COLUMNS,
    foreign_key,
    foreign_keys,
    name,
    one_of,
    plain,
)
from archive.publishing.cldf.table import Batch, Column, Table
from archive.publishing.cldf.tables.variants import dated
from archive.publishing.cldf.tables.words import GAMES
from games.models import Event, Game, Link
from games.models.history import EventKind, LinkKind
from sources.models import Person, Region


def _accounts(about: str, model: type[Event | Link], *columns: Column) -> Table:
    return Table(
        model.collection,
        f"{about} Each is someone’s account, and not the archive’s.",
        model,
        (
            ID,
            name("A title.", "title"),
            plain("Description", "What is said.", "statement", term="description"),
            foreign_keys("According_To_IDs", "Who says so.", Person, "according_to"),
            *dated("Date", "When it is said to have happened."),
            *columns,
            GAMES,
            foreign_key("Differs_From_ID", "An account that it contradicts.", model),
            plain("Difference", "On what point."),
            *CITED,
            *RECORD_COLUMNS,
        ),
    )


def _stops(batch: Batch, row: Row) -> list[str]:
    return [batch.catalogue.ids(Region)[stop["region_id"]] for stop in batch.parts("stops", row)]


EVENTS = _accounts(
    "Bans, licences, first mentions and other events.",
    Event,
    one_of("Kind", "What sort of event.", EventKind.values),
    foreign_keys("Region_IDs", "Where.", Region, "regions"),
)
LINKS = _accounts(
    "Proposed routes between places, and descents or likenesses between games.",
    Link,
    one_of("Kind", "What sort of link.", LinkKind.values),
    foreign_key("From_Region_ID", "Where it starts.", Region),
    Column("Stop_IDs", "The places on the way, in order.", _stops, refers=Region, is_list=True),
    foreign_key("To_Region_ID", "Where it ends.", Region),
    foreign_key("From_Game_ID", "The game from which it leads.", Game),
    foreign_key("To_Game_ID", "The game to which it leads.", Game),
)
