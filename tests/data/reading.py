"""Reading a dataset as a researcher would, with nothing of the archive's own."""

import csv
import io
import json
import re
from zipfile import ZipFile

from games.models import Claim, Event, Example, Link, Parameter, Term
from sources.models import Passage


def files_in(reply):
    assert (reply.status_code, reply["Content-Type"]) == (200, "application/zip")
    with ZipFile(io.BytesIO(reply.getvalue())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def downloaded(client):
    return files_in(client.get("/data/cldf.zip"))


def table(files, name):
    rows = csv.DictReader(io.StringIO(files[f"{name}.csv"].decode(), newline=""))
    return {row["ID"]: row for row in rows}


def json_ld(reply):
    (text,) = re.findall(r'<script type="application/ld\+json">(.*?)</script>', reply.text, re.S)
    return json.loads(text)


def thin_out():
    """Leave little of the corpus public, for a test that writes the dataset again and again."""
    for model in (Claim, Event, Example, Link, Term, Passage):
        model.objects.update(status="draft")
    Parameter.objects.exclude(key="trick-bonus").update(status="draft")
