"""Asking for many addresses, and searching the bytes that come back."""

import html
import re
from dataclasses import dataclass

from tests.data.reading import files_in
from tests.files.tagging import traces
from tests.workbooks import XLSX, xml_of


@dataclass
class Reply:
    status: int
    headers: str
    body: bytes

    @property
    def text(self):
        return f"{self.headers} {self.body.decode('utf-8', 'replace')}"


def replies(client, paths):
    found = {}
    for path in paths:
        reply = client.get(path)
        assert reply.status_code < 500, path
        is_zip = reply.get("Content-Type") == "application/zip"
        if reply.get("Content-Type") == XLSX:
            body = xml_of(reply)
        else:
            body = b"".join(files_in(reply).values()) if is_zip else reply.getvalue()
        found[path] = Reply(reply.status_code, str(reply.headers), body)
    return found


def asked_in_every_way(paths, searches):
    """Search for the start of a word: a page repeats what was asked."""
    public = [path for path in paths if not path.startswith(("/admin/", "/desk/"))]
    ways = {
        r"/[^/]+/[^/]+/": ("version=1", "version=2"),
        r"/(informants|sources|passages|files|transcripts|witnessed-games)/([^/]+/)?": (
            "format=xlsx",
        ),
        r".*/cite/": ("format=ris",),
        r"/api/v1/[^/]+/": ("page_size=500", "format=csv"),
        r".*search.*": [f"q={words}" for words in searches],
    }
    fitting = [(path, shape) for path in public for shape in ways if re.fullmatch(shape, path)]
    return [*paths, *(f"{path}?{query}" for path, shape in fitting for query in ways[shape])]


def leaks(found, names):
    """By address, the words of these names and the planted position, in any case or markup."""
    told = {}
    for path, reply in found.items():
        read = re.sub(r"<[^<>]*>|\u00ad", "", html.unescape(html.unescape(reply.text)))
        texts = f"{reply.text} {read}".lower()
        words = {word for word in names.split() if word.lower() in texts}
        if words := words | set(traces(reply.body, names)):
            told[path] = words
    return told
