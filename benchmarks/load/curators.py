"""Curators who all write in the same two records, and the account of what they were told.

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
from benchmarks.site.servers import WrongReplyError

PASSWORD = "a phrase for the benchmark"
DRAFT = f"{API}/regions/load-trial/"
_WORD = re.compile(r"\bmark\d+\b")


@dataclass
class Ledger:
    """`claim` is the address of a published claim. Each list has the words that went that way."""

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

    def faults(self, editor: Client) -> list[str]:
        """Each word that is not stored exactly as often as it was accepted."""
        proposals = editor.get(f"{API}/proposals/?page_size=500").json()["results"]
        drafts = editor.get(f"{API}/languages/?scope=all&status=draft&format=csv").text
        proposed = [each["values"]["rationale"].split()[-1] for each in proposals]
        places = {
            "the draft": (self.in_draft, _WORD.findall(editor.get(DRAFT).json()["note"])),
            "the claim": (self.in_claim, _WORD.findall(editor.get(self.claim).json()["rationale"])),
            "the proposals": (self.proposed, proposed),
            "the new records": (self.added, re.findall(r"Language (mark\w+)", drafts)),
        }
        return [
            f"{word} {fault} {place}"
            for place, (told, stored) in places.items()
            for fault, words in (
                ("is lost from", Counter(told) - Counter(stored)),
                ("was not accepted, but is in", Counter(stored) - Counter(told)),
            )
            for word in words
        ]


def sign_in(client: Client, name: str) -> None:
    client.get("/admin/login/")
    client.submit("/admin/login/", {"username": name, "password": PASSWORD}, 302)


def open_ledger(editor: Client, variant: str) -> Ledger:
    draft = {"name": "Load trial", "slug": "load-trial", "status": "draft"}
    editor.send("POST", f"{API}/regions/", draft, 201)
    listed = editor.get("/admin/sources/region/?q=Load+trial").text
    claim = editor.get(f"{API}/claims/?variant={variant}&adopted=true").json()["results"][0]
    return Ledger(f"{API}/claims/{claim['slug']}/", _found(r'"(/admin/\S+/change/)', listed))


def writing(client: Client, ledger: Ledger, chance: Random) -> Iterator[None]:
    while True:
        word = f"mark{chance.randrange(10**12)}"
        edit = chance.choice([_change_draft, _change_draft_in_admin, _change_claim, _add_record])
        edit(client, ledger, word).append(word)
        yield


def _change_draft(client: Client, ledger: Ledger, word: str) -> list[str]:
    return ledger.in_draft if _append(client, DRAFT, "note", word) == 200 else ledger.conflicts


def _change_claim(client: Client, ledger: Ledger, word: str) -> list[str]:
    lists = {200: ledger.in_claim, 202: ledger.proposed, 412: ledger.conflicts}
    return lists[_append(client, ledger.claim, "rationale", word)]


def _append(client: Client, path: str, name: str, word: str) -> int:
    read = client.get(path)
    change = {name: f"{read.json()[name]} {word}".strip()}
    return client.send("PATCH", path, change, 200, 202, 412, etag=read.headers["ETag"]).status


def _change_draft_in_admin(client: Client, ledger: Ledger, word: str) -> list[str]:
    page = client.get(ledger.form).text
    fields = dict(re.findall(r'<input [^>]*name="([\w-]+)" value="([^"]*)"', page))
    fields = {name: value for name, value in fields.items() if "__prefix__" not in name}
    note = _found(r'(?s)<textarea name="note"[^>]*>(.*?)</textarea>', page)
    fields |= {"note": f"{note} {word}", "status": "draft", "review": "unreviewed"}
    reply = client.submit(ledger.form, fields, 200, 302)
    if reply.status == 302:
        return ledger.in_draft
    _found("(Someone else changed this record)", reply.text)
    return ledger.conflicts


def _add_record(client: Client, ledger: Ledger, word: str) -> list[str]:
    client.send("POST", f"{API}/languages/", {"name": f"Language {word}", "status": "draft"}, 201)
    return ledger.added


def _found(pattern: str, page: str) -> str:
    if not (match := re.search(pattern, page)):
        raise WrongReplyError(f"A page of the admin lacks {pattern}")
    return unescape(match[1])
