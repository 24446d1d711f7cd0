"""Only http and https addresses become links, and the server visits none."""

import json
import socket
from io import StringIO

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db.models import URLField

from sources.models import Passage, Source
from tests.api.calling import Caller
from tests.editing import edit
from tests.reading import form_of

pytestmark = pytest.mark.django_db

SCRIPT = "javascript://library.invalid/%0Aalert(1)"
OTHERS = [SCRIPT, " JavaScript:alert(1)", "data:text/html,<p>", "ftp://library.invalid/", "//a.b"]
WEB = "https://library.invalid/book?page=1&side=2"
RECORDS = {Source: "amaro-macao", Passage: "amaro-manilha-deal"}


def imported(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    call_command("import_sources", tmp_path / name, stdout=StringIO(), stderr=StringIO())
    return Source.objects.get(title="A trial")


def test_these_are_all_the_fields_that_hold_an_address():
    fields = [field for model in apps.get_models() for field in model._meta.fields]
    found = {(field.model, field.name) for field in fields if isinstance(field, URLField)}
    assert found == {(model, "address") for model in RECORDS}


@pytest.mark.parametrize(("model", "key"), RECORDS.items())
def test_no_change_stores_another_kind_of_address(as_editor, editor, model, key):
    for address in OTHERS:
        with pytest.raises(ValidationError, match="valid URL"):
            edit(model, key, address=address)
    record = model.objects.get(key=key)
    reply = Caller(editor).patch(f"{model.collection}/{record.slug}/", address=SCRIPT)
    assert (reply.status_code, list(reply.json()["fields"])) == (400, ["address"])
    path = f"/admin/sources/{model._meta.model_name}/{record.pk}/change/"
    page = as_editor.post(path, form_of(as_editor.get(path)) | {"address": OTHERS[3]})
    assert "Enter a valid URL" in page.text
    assert f'href="{OTHERS[3]}"' not in page.text
    assert model.objects.get(key=key).address == record.address


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ris", f"TY  - BOOK\nTI  - A trial\nUR  - {SCRIPT}\nER  -\n"),
        ("a.bib", f"@book{{a, title = {{A trial}}, url = {{{SCRIPT}}}}}"),
        ("a.json", json.dumps([{"type": "book", "title": "A trial", "URL": SCRIPT}])),
    ],
    ids=["ris", "bibtex", "csl"],
)
def test_nor_does_an_import(tmp_path, name, text):
    assert imported(tmp_path, name, text).address == ""


@pytest.mark.parametrize(("model", "key"), RECORDS.items())
def test_one_that_a_dump_brought_in_is_shown_as_text(as_editor, model, key):
    rows = model.objects.filter(key=key)
    pages = [rows[0].get_absolute_url(), f"/admin/sources/{model._meta.model_name}/{rows[0].pk}/"]
    rows.update(address=SCRIPT)
    for path in pages:
        page = as_editor.get(path, follow=True).text
        assert (SCRIPT in page, f'href="{SCRIPT}' in page) == (True, False)


def test_a_web_address_is_a_link_that_the_server_never_follows(as_editor, tmp_path, monkeypatch):
    tried = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *call, **how: tried.append(call))
    monkeypatch.setattr(socket.socket, "connect", lambda *call: tried.append(call))
    ris = f"TY  - BOOK\nTI  - A trial\nUR  - {WEB}\nL1  - {WEB}\nDO  - 10.5555/1\nER  -\n"
    source = imported(tmp_path, "a.ris", ris)
    edit(Source, source.key, status="published")
    assert f'href="{WEB.replace("&", "&amp;")}"' in as_editor.get(source.get_absolute_url()).text
    assert Caller().read(f"sources/{source.slug}/")["address"] == WEB
    assert tried == []
