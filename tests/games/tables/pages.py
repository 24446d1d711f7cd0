"""The play page for a match that has been set up in advance."""

import json
import re

#: The game record, as a field and as a link.
RECORD = r'name="(?:kept-)?record" value="[^"]*"|game=[^"<\s]*'


def page_of(client, match, seat="all", move=""):
    fields = {
        "record": json.dumps(match.record.as_json()),
        "seat": seat,
        "move": move,
        "bots": "random",
    }
    return client.post(f"/variants/{match.record.variant}/play/", fields)


def position_of(client, match, seat, at):
    """The page after so many of the match's moves. No bot moves while others are to come."""
    fields = {"record": json.dumps(match.record.as_json()), "seat": seat, "at": at}
    return client.post(f"/variants/{match.record.variant}/play/", fields | {"bots": "random"})


def part_of(page, opening, closing):
    """The words between two pieces of markup."""
    found = re.search(f"{opening}[^>]*>(.*?){closing}", page.content.decode(), re.DOTALL)
    return " ".join(re.sub(r"<[^>]+>", " ", found[1]).split())


def prompt_of(page):
    return part_of(page, 'id="prompt"', "</div>")
