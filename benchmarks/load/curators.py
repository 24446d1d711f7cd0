"""Curators who all edit the same two records, and a log of which edits were accepted.

Each edit reads a text and writes it back with a new word at its end. So an edit that overwrites
another shows as a word that was accepted and is missing.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from random import Random

from benchmarks.load.client import API, Client
from benchmarks.site.servers import WrongResponseError

PASSWORD = "a phrase for the benchmark"
DRAFT = f"{API}/regions/load-trial/"
_WORD = re.compile(r"\bmark\d+\b")


@dataclass
class EditLog:
    """The words that were written, by outcome. `claim` and `form` are the URLs being edited."""

    claim: str
    form: str
    in_draft: list[str] = field(default_factory=list)
    in_claim: list[str] = field(default_factory=list)
    proposed: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)

    @property
    def accepted(self) -> list[str]:
        return self.in_draft + self.in_claim + self.proposed + self.added

    def errors(self, editor: Client) -> list[str]:
        """Report each word that is not stored exactly as often as it was accepted."""
        proposals = editor.get(f"{API}/proposals/?page_size=500").json()["results"]
        drafts = editor.get(f"{API}/languages/?scope=all&status=draft&format=csv").text
        proposed = [each["values"]["rationale"].split()[-1] for each in proposals]
        targets = {
            "the draft": (self.in_draft, _WORD.findall(editor.get(DRAFT).json()["note"])),
            "the claim": (self.in_claim, _WORD.findall(editor.get(self.claim).json()["rationale"])),
            "the proposals": (self.proposed, proposed),
            "the new records": (self.added, re.findall(r"Language (mark\w+)", drafts)),
        }
        return [
            f"{word} {problem} {target}"
            for target, (accepted, stored) in targets.items()
            for problem, words in (
                ("is lost from", Counter(accepted) - Counter(stored)),
                ("was not accepted, but is in", Counter(stored) - Counter(accepted)),
            )
            for word in words
        ]


def sign_in(client: Client, name: str) -> None:
    client.get("/admin/login/")
    client.submit("/admin/login/", {"username": name, "password": PASSWORD}, 302)


def start_log(editor: Client, variant: str) -> EditLog:
    draft = {"name": "Load trial", "slug": "load-trial", "status": "draft"}
    editor.send("POST", f"{API}/regions/", draft, 201)
    listed = editor.get("/admin/sources/region/?q=Load+trial").text
    claim = editor.get(f"{API}/claims/?variant={variant}&adopted=true").json()["results"][0]
    return EditLog(f"{API}/claims/{claim['slug']}/", _search(r'"(/admin/\S+/change/)', listed))


def writing(client: Client, log: EditLog, rng: Random) -> Iterator[None]:
    while True:
        word = f"mark{rng.randrange(10**12)}"
        edit = rng.choice([_change_draft, _change_draft_in_admin, _change_claim, _add_record])
        edit(client, log, word).append(word)
        yield


def _change_draft(client: Client, log: EditLog, word: str) -> list[str]:
    return log.in_draft if _append(client, DRAFT, "note", word) == 200 else log.conflicts


def _change_claim(client: Client, log: EditLog, word: str) -> list[str]:
    lists = {200: log.in_claim, 202: log.proposed, 412: log.conflicts}
    return lists[_append(client, log.claim, "rationale", word)]


def _append(client: Client, path: str, name: str, word: str) -> int:
    read = client.get(path)
    change = {name: f"{read.json()[name]} {word}".strip()}
    return client.send("PATCH", path, change, 200, 202, 412, etag=read.headers["ETag"]).status


def _change_draft_in_admin(client: Client, log: EditLog, word: str) -> list[str]:
    page = client.get(log.form).text
    fields = dict(re.findall(r'<input [^>]*name="([\w-]+)" value="([^"]*)"', page))
    fields = {name: value for name, value in fields.items() if "__prefix__" not in name}
    note = _search(r'(?s)<textarea name="note"[^>]*>(.*?)</textarea>', page)
    fields |= {"note": f"{note} {word}", "status": "draft", "review": "unreviewed"}
    response = client.submit(log.form, fields, 200, 302)
    if response.status == 302:
        return log.in_draft
    _search("(Someone else changed this record)", response.text)
    return log.conflicts


def _add_record(client: Client, log: EditLog, word: str) -> list[str]:
    client.send("POST", f"{API}/languages/", {"name": f"Language {word}", "status": "draft"}, 201)
    return log.added


def _search(pattern: str, page: str) -> str:
    if not (match := re.search(pattern, page)):
        raise WrongResponseError(f"A page of the admin lacks {pattern}")
    return unescape(match[1])
