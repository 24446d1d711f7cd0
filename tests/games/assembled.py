"""Short ways for tests to change a variant that has a table and takes a convention."""

from games.models import Claim, Convention, Variant
from sources.records.documents import document_of
from tests.editing import add, edit, rival, stored

CASSINO = "cassino-foster"
ACES = {
    "name": "aces",
    "for": "each",
    "among": "ranks",
    "ranks": ["A"],
    "points": 1,
    "reckoned": "counted",
}
CITED = {"basis": "attested", "rationale": "", "citations": [{"passage": "amaro-manilha-deal"}]}


def claim_on(parameter, row=""):
    claims = Claim.objects.filter(variant__slug=CASSINO, parameter__slug=parameter, row=row)
    return claims.order_by("-adopted", "pk")[0]


def adopt(parameter, value, **fields):
    own = {"variant": CASSINO, "statement": "For the test.", "adopted": True}
    return add(Claim, **rival(parameter=parameter, value=value, **own | fields))


def other_variant(**fields):
    return add(Variant, game="cassino", name="Another", engine="fishing", **fields)


def stand_in(**fields):
    """The source's own rule, and the stand-in that is adopted in its place."""
    own = adopt("last-cards", None, statement="They are raffled.", **CITED, **fields)
    played = {"statement": "Nobody has them.", "stands_in_for": own.key}
    return stored(Claim, own.key), adopt("last-cards", "nobody", **played, **fields)


def convention_with(parameter, value):
    answers = document_of(stored(Convention, "plain-table"))["answers"]
    answer = {"parameter": parameter, "value": value, "statement": "So.", "rationale": "Why not."}
    others = [each for each in answers if each["parameter"] != parameter]
    edit(Convention, "plain-table", answers=[*others, answer])
