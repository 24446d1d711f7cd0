"""A made-up work to cite, and short ways to use the pages that cite it."""

from django.urls import reverse

from games.models import Claim
from sources.models import Source
from sources.records.roles import OPERATOR
from sources.texts.excerpts import attach_text
from tests.editing import add, rival

SENTENCE = "A trick earns nothing of its own."
TEXT = f"""A practice text, made up for the tests. 🂡 stands for an ace.

The dealer shuffles well. {SENTENCE} Only the cards in it are coun-
ted [[p. 2]] at the end. The dealer shuffles well. Then all go home.
"""


def practice_source(text=TEXT, **values):
    given = {"title": "A practice text", "citation_label": "Practice", "rights": "open"}
    source = add(Source, **given | values)
    if text:
        attach_text(source, text, OPERATOR)
    return source


def guess(**values):
    """An editorial claim that the practice text would attest."""
    return add(Claim, **rival(**values))


def cite_address(record):
    return reverse("desk-cite", args=[record.label(), record.key])


def cite(client, record, query="", **typed):
    """Saves a quotation from a new source, but for what is `typed`."""
    usual = {
        "do": "save",
        "version": record.version,
        "title": "Practice notes",
        "authors": "Tester, A.",
        "issued": "2001",
        "type": "manuscript",
        "rights": "open",
        "way": "quotation",
        "quotation": "Tricks are worth nil.",
        "locator": "f. 3",
        "summary": "No point for a trick.",
        "stance": "supports",
        "knowledge": "unstated",
    }
    return client.post(cite_address(record) + query, usual | typed)


def selected(words, text=TEXT):
    """What the script sends when the last occurrence of these words is selected."""
    start = text.rindex(words)
    return {"way": "selection", "words": words, "start": start, "end": start + len(words)}
