"""Short ways for tests to use the pages on which a variant is built."""

from html.parser import HTMLParser

from django.urls import reverse

from games.models import Claim, Variant
from sources.records.changes.proposals import accept
from sources.records.history import Decision, Proposal
from sources.records.roles import Author
from tests.reading import text_of


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.open = {}, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_ticked = given.get("type") not in ("radio", "checkbox") or "checked" in given
        if tag == "input" and is_ticked:
            usual = "on" if given["type"] == "checkbox" else ""
            self.sent.setdefault(given["name"], []).append(given.get("value", usual))
        elif tag in ("select", "textarea"):
            self.open = tag, given["name"]
            self.sent[given["name"]] = [""]
        elif tag == "option" and "selected" in given:
            self.sent[self.open[1]] = [given["value"]]

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.sent[self.open[1]] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self.open = None if tag in ("select", "textarea") else self.open


def untouched(markup):
    """What a browser would send for these controls."""
    controls = _Controls()
    controls.feed(markup)
    return controls.sent


def form_in(page):
    markup = page.content.decode().partition('<div class="desk">')[2]
    return untouched(markup.partition('<form method="post"')[2].partition("</form>")[0])


def send(client, page, **typed):
    """Submit the form of a page, or of the page at an address."""
    page = client.get(page) if isinstance(page, str) else page
    return client.post(page.wsgi_request.get_full_path(), form_in(page) | typed)


def start(client, query="from=manilha-macao", **typed):
    sent = send(client, f"{reverse('desk-variant-new')}?{query}", **{"name": "Trial"} | typed)
    assert sent.status_code == 302, text_of(sent)
    return Variant.objects.latest("pk")


def adopted(variant, slug):
    return Claim.objects.get(variant=variant, parameter__slug=slug, adopted=True)


def change(client, claim, **typed):
    return send(client, reverse("desk-claim", args=[claim.key]), **typed)


def answer(client, variant, question, **typed):
    return send(client, reverse("desk-claim-new", args=[variant.key, question]), **typed)


def press(client, route, record):
    version = type(record).objects.get(pk=record.pk).version
    return client.post(reverse(route, args=[record.key]), {"version": version})


def bench(client, variant):
    return text_of(client.get(reverse("desk-variant", args=[variant.key])))


def accept_the_proposal(editor):
    accept(Proposal.objects.get(decision=Decision.OPEN), Author.of(editor))
