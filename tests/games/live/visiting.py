"""Using the play page's controls as a browser without JavaScript would."""

import html
import json
import re

HELD = ("record", "seat", "bots", "at", "words", "demonstration")


def held(page):
    found = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in reversed(found) if name in HELD}


def kept(page):
    """What the forms for another game carry of the present one."""
    found = re.findall(r'<input type="hidden" name="(kept-\w+)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


def press(client, page, **fields):
    return client.post(page.wsgi_request.path, held(page) | fields)


def open_table(client, variant, **query):
    return client.get(f"/variants/{variant}/play/", {"seed": 7, "bots": "random", **query})


def record_of(page):
    return json.loads(held(page)["record"])


def position(page):
    reply = page.context["reply"]
    return reply["hands"], reply["table"], reply["scores"], reply["to_move"]


def play_on(client, page, turns):
    for _ in range(turns):
        page = press(client, page, move=page.context["reply"]["legal"][0])
    return page
