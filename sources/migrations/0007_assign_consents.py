"""Give each stored consent its occasion, and start the ledger with what was withdrawn or erased.

Until now a person's latest consent stood for all their interviews. No occasion is given more than
that consent allows, so nothing opens. An earlier interview keeps only what was allowed for it.
"""

import re
from collections import defaultdict
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import pairwise
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import QuerySet

#: A historical model has no class to name.
Row = Any
USES = ("name", "words", "voice", "image")
CONSENT, INFORMANT = "sources.consentrecord", "sources.informant"
ENTERED_WITH_AN_INTERVIEW = re.compile(r"[0-9a-f]{32}-form-[0-9]+")
COPIED = "Copied for this interview when consents became specific to one occasion."


def granted(consent: Row) -> set[str]:
    if consent.withdrawn_on or consent.status == "withdrawn":
        return set()
    return {use for use in USES if getattr(consent, f"for_{use}")}


def key_of(*facts: object) -> str:
    """The same in every copy of an archive, so that a ledger lists nothing twice."""
    return sha256(repr(facts).encode()).hexdigest()[:32]


class Person:
    def __init__(self, apps: Apps, informant: Row, joined: dict[str, int]) -> None:
        """`joined` has, by source's key, the id of the revision that first listed them."""
        self.apps, self.informant = apps, informant
        self.consents = list(informant.consents.order_by("given_on", "id"))
        self.counted = [each for each in self.consents if each.status != "draft"]
        self.history = {
            each.key: list(self.revisions(each.key).filter(document__isnull=False).order_by("id"))
            for each in self.consents
        }
        for each in self.consents:
            first = next(iter(self.history[each.key]), None)
            each.entered_at = first.made_at if first else each.changed_at
            each.entered = first.pk if first else 0
        content = [*informant.passages.all(), *informant.files.all()]
        heard_in = {each.source for each in content}
        self.has_other_content = any(source is None or not source.mode for source in heard_in)
        sources = {*informant.interviews.all(), *heard_in} - {None}
        self.joined = {source: joined.get(source.key, 0) for source in sources if source.mode}
        self.interviews = sorted(self.joined, key=lambda source: (self.joined[source], source.pk))

    def model(self, name: str) -> Row:
        return self.apps.get_model("sources", name)

    def revisions(self, key: str) -> QuerySet[Row]:
        rows: QuerySet[Row] = self.model("Revision").objects.filter(kind=CONSENT, key=key)
        return rows

    def assign(self) -> None:
        origins = {each: self.origin(each) for each in self.consents}
        is_only = len(self.interviews) == 1
        for each in self.consents:
            is_moved = is_only and (each.status == "draft" or not self.has_other_content)
            each.source = origins[each] or (self.interviews[0] if is_moved else None)
        for source in self.interviews if self.counted else ():
            self.settle(source, self.given_for(source, origins))
        if self.counted and (self.has_other_content or self.standing_at(None)):
            self.settle(None, self.counted[-1])
        for each in self.consents:
            each.save(update_fields=["source", "entered_at"])
            for revision in self.history[each.key]:
                revision.document["source"] = each.source and each.source.key
                revision.save(update_fields=["document"])

    def origin(self, consent: Row) -> Row | None:
        """The form for an interview saved its consents just before the interview itself."""
        if not ENTERED_WITH_AN_INTERVIEW.fullmatch(consent.key):
            return None
        return next((s for s in self.interviews if self.joined[s] > consent.entered), None)

    def given_for(self, source: Row, origins: dict[Row, Row | None]) -> Row | None:
        """The consent that was meant for this interview, as far as the history tells."""
        latest, joined = self.counted[-1], self.joined[source]
        own = [each for each in self.counted if origins[each] == source]
        is_renewed = source == self.interviews[-1] and not origins[latest]
        if is_renewed and (latest.entered > joined or not own):
            return latest
        if own:
            return own[-1]
        if earlier := [each for each in self.counted if each.entered < joined]:
            return earlier[-1]
        following = [self.joined[each] for each in self.interviews if self.joined[each] > joined]
        since = (
            c for c in self.counted if not origins[c] and all(c.entered < n for n in following)
        )
        return next(since, None)

    def standing_at(self, source: Row | None) -> Row | None:
        here = [each for each in self.consents if each.source == source and each.status != "draft"]
        return max(here, key=lambda each: (each.given_on, each.entered_at, each.pk), default=None)

    def settle(self, source: Row | None, consent: Row | None) -> None:
        """Let the consent stand for this occasion, less whatever any later one left out."""
        if consent and consent.source != source and (source or self.has_other_content):
            self.copy(consent, source)
        if (standing := self.standing_at(source)) is None:
            return
        since = self.counted[self.counted.index(consent) :] if consent else []
        allowed = set.intersection(*map(granted, since)) if since else set()
        if lost := granted(standing) - allowed:
            last = max([standing, *since], key=lambda each: (each.given_on, each.entered_at))
            made_at = last.entered_at + timedelta(microseconds=1)
            self.withdraw(source.key if source else "", lost, last.given_on, made_at)

    def copy(self, consent: Row, source: Row | None) -> None:
        model, key = self.model("ConsentRecord"), key_of(consent.key, source and source.key)
        columns = {
            f.attname: getattr(consent, f.attname) for f in model._meta.fields if f.name != "id"
        }
        slug = f"consent-{key[:16]}"
        copy = model.objects.create(
            **columns | {"key": key, "slug": slug, "version": 1, "source_id": source and source.pk}
        )
        document = self.history[consent.key][-1].document | {"slug": slug}
        self.history[key] = [
            self.model("Revision").objects.create(
                kind=CONSENT, key=key, version=1, document=document, reason=COPIED
            )
        ]
        self.consents.append(copy)

    def note_withdrawals(self) -> None:
        """They were made by changing every consent, which only the history dates."""
        found: dict[tuple[str, datetime], set[str]] = defaultdict(set)
        for versions in self.history.values():
            for before, after in pairwise(versions):
                old, new = before.document, after.document
                if new["withdrawn_on"] and not old["withdrawn_on"]:
                    found[new["withdrawn_on"], after.made_at] |= set(USES)
                elif new["status"] != "draft":
                    lost = {use for use in USES if old[f"for_{use}"] and not new[f"for_{use}"]}
                    found[after.made_at.date().isoformat(), after.made_at] |= lost
        latest = self.counted[-1] if self.counted else None
        for moment, uses in found.items():
            # An editor's correction of one consent is no withdrawal from the one that stands.
            is_earlier = latest and (latest.given_on, latest.entered_at) < moment
            if lost := uses - (granted(latest) if is_earlier else set()):
                self.withdraw("*", lost, *moment)

    def withdraw(self, occasion: str, uses: set[str], day: str, made_at: datetime) -> None:
        listed = [use for use in USES if use in uses]
        self.enter("withdrawal", occasion, {"uses": listed}, day, made_at)

    def note_erasure(self) -> None:
        informant = self.informant
        in_theirs = {"source__informants": informant}
        passages = informant.passages.all() | self.model("Passage").objects.filter(
            speakers=None, **in_theirs
        )
        files = self.model("Attachment").objects.filter(
            informants=None, shows_nobody=False, **in_theirs
        )
        is_kept = (
            passages.exclude(summary="[erased]").exists()
            or files.exists()
            or informant.files.exists()
        )
        is_kept = (
            is_kept or self.model("Transcript").objects.filter(recording=None, **in_theirs).exists()
        )
        details = {"testimony": not is_kept, "mentions": False}
        self.enter(
            "erasure", "*", details, informant.changed_at.date().isoformat(), informant.changed_at
        )

    def enter(
        self, action: str, occasion: str, details: object, day: str, made_at: datetime
    ) -> None:
        facts: dict[str, object] = {
            "action": action,
            "informant": self.informant.key,
            "occasion": occasion,
        }
        facts |= {"details": details, "day": day, "made_at": made_at}
        self.model("LedgerEntry").objects.get_or_create(defaults=facts, key=key_of(facts))

    def list_former_names(self) -> None:
        informant = self.informant
        versions = self.model("Revision").objects.filter(
            kind=INFORMANT, key=informant.key, document__isnull=False
        )
        names: list[str] = []
        for revision in versions.order_by("version"):
            document = revision.document
            document["other_names"] = "\n".join(name for name in names if name != document["name"])
            revision.save(update_fields=["document"])
            informant.other_names = document["other_names"]
            if document["kind"] == "person" and document["name"] not in names:
                names.append(document["name"])
        informant.save(update_fields=["other_names"])


def assign_consents(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    revisions = apps.get_model("sources", "Revision").objects.filter(document__isnull=False)
    joined: dict[str, dict[str, int]] = defaultdict(dict)
    for revision in revisions.filter(kind="sources.source").order_by("id").iterator():
        for informant in revision.document.get("informants") or ():
            joined[informant].setdefault(revision.key, revision.pk)
    only_interview = {}
    for informant in apps.get_model("sources", "Informant").objects.all():
        person = Person(apps, informant, joined[informant.key])
        person.note_withdrawals()
        person.assign()
        person.list_former_names()
        if informant.erased:
            person.note_erasure()
        if len(person.interviews) == 1:
            only_interview[informant.key] = person.interviews[0].key
    proposals = apps.get_model("sources", "Proposal").objects.filter(kind=CONSENT, version=0)
    for column, rows in (("document", revisions.filter(kind=CONSENT)), ("values", proposals)):
        for row in rows:
            if (values := getattr(row, column)) and "source" not in values:
                values["source"] = only_interview.get(values.get("informant"))
                row.save(update_fields=[column])


class Migration(migrations.Migration):
    dependencies = [("sources", "0006_consent_by_occasion")]

    operations = [migrations.RunPython(assign_consents)]
