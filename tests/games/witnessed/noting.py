"""Made-up deals, and short ways to replay and enter them."""

from games.models import WitnessedGame
from games.notebook import cards
from games.notebook.moves import read_moves
from games.play.witnessed.replay import replay
from sources.models import Passage, Source
from tests.editing import add
from tests.games.engine.tables import adopted, engine_of

#: Manilha in Macao: the dealer leads, and the nine and the ace rank above the king.
HANDS = """KH 2H 3H 2S 3S 4S 2D 3D 2C 3C 7S 8S
9H 4H 5S 6S JS 4D 5D 6D 4C 5C 7D 8D
AH 5H QS KS JD QD KD 6C JC QC 7C 8C
6H JH QH AS 9S AD 9D KC AC 9C 7H 8H"""
#: Seat 1 holds the nine, and plays under the king.
UNCOVERED = {"players": 4, "hands": HANDS, "turned": "2S", "moves": "KH 4H"}


def replayed(variant, players, hands="", moves="", turned="", stock="", scores="", changes=None):
    engine = engine_of(variant)
    seen = cards.Seen(
        cards.read_hands(hands, players),
        cards.read_turned(turned),
        cards.read_stock(stock),
        cards.read_scores(scores, players),
        tuple(move for line in read_moves(moves, engine, strict=True) for move in line),
    )
    return replay(seen, engine, adopted(variant) | (changes or {}))


def told(outcome):
    return " ".join([*outcome.opening, *(line for step in outcome.steps for line in step.told)])


def notes(**values):
    return add(Source, **{"title": "Practice notes", "mode": "observed"} | values)


def witnessed(source=None, passage=None, **values):
    place = {"locator": "f. 1", "summary": "A deal."}
    passage = passage or add(Passage, source=(source or notes()).key, **place).key
    usual = {"variant": "manilha-macao", "passage": passage, "title": "A practice deal"}
    return add(WitnessedGame, **usual | UNCOVERED | values)
