"""Short ways for tests to read pages and call the API as a visitor would."""

import html
import re
from copy import deepcopy
from functools import lru_cache
from html.parser import HTMLParser

_FIELD = r"""(?s)<input\b(?:[^>"]|"[^"]*")*+>|<select\b.*?</select>|<textarea\b.*?</textarea>"""


def text_of(response):
    """A page's words, without markup, and with its punctuation where a reader sees it."""
    page = re.sub(r"</(p|dt|dd|li|h\d)>", " ", response.content.decode())
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", page)).split())


def markup_of(response):
    """A page's HTML with each run of whitespace as one space, however its lines break."""
    return " ".join(response.text.split())


def links_of(response):
    found = re.findall(r'<a [^>]*href="(/[^"#]*|\?[^"#]*)', response.content.decode())
    here = response.wsgi_request.path
    return {html.unescape(here + link if link[0] == "?" else link) for link in found}


def post(client, variant, action, body):
    return client.post(f"/api/v1/variants/{variant}/{action}/", body, "application/json")


class _Form(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.select, self.textarea = {}, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name", "")
        if "__prefix__" in name:
            self.select = self.textarea = None
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            if "checked" in given:
                self.values[name] = given.get("value") or "on"
        elif tag == "input" and name and given.get("type") != "submit":
            self.values[name] = given.get("value") or ""
        elif tag == "select":
            self.select = self.values[name] = []
        elif tag == "option" and "selected" in given and self.select is not None:
            self.select.append(given["value"])
        elif tag == "textarea":
            self.textarea, self.values[name] = name, ""

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea] += data.lstrip("\n")

    def handle_endtag(self, tag):
        self.textarea = None


def form_of(response):
    """What a browser would send if the page's form were submitted untouched."""
    return deepcopy(_fields_of(response.content))


@lru_cache(maxsize=4)
def _fields_of(page):
    form = _Form()
    # The rest of the page takes most of the time to read.
    for field in re.findall(_FIELD, page.decode()):
        form.feed(field)
    return form.values
