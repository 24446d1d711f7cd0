"""Seeded sequences of consent, withdrawal, embargo, erasure, dump and restore, against a model."""

import shutil
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from random import Random
from unittest import mock

import pytest

from archive.operations.dumps.dumping import dump
from archive.operations.dumps.restoring import restore
from sources.fieldwork.consent import ledger
from sources.fieldwork.consent.withdrawals import withdraw, withdraw_from
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Attachment, Informant, Passage, Source, Transcript
from sources.records.dates import today
from sources.records.roles import OPERATOR
from tests.editing import add, edit
from tests.fieldwork import making
from tests.files.samples import picture, wav

pytestmark = pytest.mark.standalone

NAMES = {"ana": "Anabela Quixote Zarzuela", "bo": "Bowokoesoemo", "cy": "Cyprian Xylander"}
INTERVIEWS = {"first": ("ana", "bo"), "second": ("bo", "cy")}
USES = ("name", "words", "voice", "image")
#: What each kind of thing needs from everyone who is in it.
NEEDS = {
    "passage": {"words"},
    "transcript": {"words"},
    "recording": {"words", "voice"},
    "photograph": {"image"},
}
STEPS = 30


@dataclass
class Stored:
    """What a dump holds, and a restore brings back."""

    #: By person and interview: when the latest consent was given, and what it allows.
    consents: dict = field(default_factory=dict)
    #: By a thing's slug: the year on whose first day it opens.
    embargoes: dict = field(default_factory=dict)
    #: How many of the model's `closings` it has taken in.
    closings_known: int = 0


class Model:
    """Each interview has a joint and a solo recording, a remark in each solo one, and so on."""

    def __init__(self):
        self.stored, self.withdrawals, self.erased, self.clock = Stored(), [], set(), count()
        #: Each embargo that was begun or lengthened, as a slug and a year.
        self.closings = []

    def allows(self, person, interview):
        given, uses = self.stored.consents.get((person, interview), (0, set()))
        for when, who, where, taken in self.withdrawals:
            if when > given and who == person and where in (interview, "all"):
                uses = uses - taken
        return set() if person in self.erased else uses

    def consent(self, person, interview, uses):
        self.withdraw(person, interview, self.allows(person, interview) - uses)
        self.stored.consents[person, interview] = next(self.clock), uses

    def withdraw(self, person, where, uses):
        self.withdrawals.append((next(self.clock), person, where, uses))

    def embargo(self, slug, year):
        if year > self.stored.embargoes.get(slug, 0):
            self.closings.append((slug, year))
        self.stored.embargoes[slug], self.stored.closings_known = year, len(self.closings)

    def restore(self, stored):
        """An embargo that was set since holds. One that was lifted since comes back."""
        self.stored = deepcopy(stored)
        for slug, year in self.closings[stored.closings_known :]:
            self.stored.embargoes[slug] = max(year, self.stored.embargoes.get(slug, 0))
        self.stored.closings_known = len(self.closings)

    def open_in(self, year):
        def is_open(interview, kind, people, *embargoed):
            return all(NEEDS[kind] <= self.allows(each, interview) for each in people) and all(
                self.stored.embargoes.get(f"{interview}-{slug}", 0) <= year for slug in embargoed
            )

        found = set()
        for at, both in INTERVIEWS.items():
            # The joint remark has no recording, so any recording of either of them may hold it.
            things = {
                "talk": any(self.allows(each, at) for each in both),
                "remark": is_open(at, "passage", both, "remark"),
                "recording": is_open(at, "recording", both, "recording", "remark"),
                "transcript": is_open(at, "transcript", both, "recording", "remark", "rights"),
                "photograph": is_open(at, "photograph", both, "photograph"),
            }
            for one in both:
                said, heard = f"{one}-remark", f"{one}-recording"
                things[said] = is_open(at, "passage", [one], said)
                things[heard] = is_open(at, "recording", [one], said, heard, "remark")
            found |= {f"{at}-{slug}" for slug in things if things[slug]}
        return found


def fill():
    people = {short: add(Informant, name=name) for short, name in NAMES.items()}
    pitches, embargoable = count(200, 10), []
    for at, both in INTERVIEWS.items():
        source = making.interview(*(people[each] for each in both), slug=f"{at}-talk")
        words = " ".join(NAMES[each] for each in both)
        joint = making.file(source, wav(0.01, next(pitches)), slug=f"{at}-recording")
        about = {"source": source.key, "recording": joint.key}
        add(Transcript, slug=f"{at}-transcript", original=words, **about)
        seen = making.file(source, picture(), kind="photograph", slug=f"{at}-photograph")
        embargoable += [joint, seen, making.passage(source, slug=f"{at}-remark", quotation=words)]
        for one in both:
            solo = {"slug": f"{at}-{one}-recording", "informants": [people[one].key]}
            heard = making.file(source, wav(0.01, next(pitches)), **solo)
            moment = {"recording": heard.key, "starts_at": 0, "ends_at": 0.01, "quotation": words}
            embargoable += [
                heard,
                making.passage(source, people[one], slug=f"{at}-{one}-remark", **moment),
            ]
    return {short: each.key for short, each in people.items()}, embargoable


def public_in(year):
    with mock.patch("django.utils.timezone.now", return_value=datetime(year, 1, 1, tzinfo=UTC)):
        kinds = (Source, Passage, Attachment, Transcript)
        return {each.slug for model in kinds for each in model.objects.public()}


class Run:
    """Takes each step in a real archive, and in the model."""

    def __init__(self, seed, new_archive, stack, folder):
        self.random, self.model = Random(seed), Model()
        self.new_archive, self.stack, self.folder = new_archive, stack, folder
        self.archive = stack.enter_context(new_archive().in_use())
        self.keys, self.embargoable = fill()
        self.dumps = []

    def someone(self):
        present = [(one, at) for at in INTERVIEWS for one in INTERVIEWS[at]]
        one, at = self.random.choice([p for p in present if p[0] not in self.model.erased])
        return one, at, *self.stored(one, at)

    def stored(self, one, at):
        return Informant.objects.get(key=self.keys[one]), Source.objects.get(slug=f"{at}-talk")

    def some_uses(self, share):
        return {use for use in USES if self.random.random() < share}

    def consent(self):
        one, at, person, source = self.someone()
        uses = self.some_uses(0.85)
        making.consent(person, *uses, source=source, given_on=today())
        self.model.consent(one, at, uses)

    def consent_of_all(self):
        for at, both in INTERVIEWS.items():
            for one in both:
                person, source = self.stored(one, at)
                making.consent(person, *USES, source=source, given_on=today())
                self.model.consent(one, at, set(USES))

    def withdraw(self):
        one, at, person, source = self.someone()
        uses = self.some_uses(0.4) or set(USES)
        if self.random.random() < 0.5:
            withdraw(person, uses, OPERATOR)
            self.model.withdraw(one, "all", uses)
        else:
            withdraw_from(source, person, uses, OPERATOR)
            self.model.withdraw(one, at, uses)

    def embargo(self):
        thing, year = self.random.choice(self.embargoable), self.random.choice([0, 2998, 2999])
        if type(thing).objects.filter(key=thing.key).exists():
            edit(type(thing), thing.key, embargoed_until=f"{year}-01-01" if year else "")
            self.model.embargo(thing.slug, year)

    def set_rights(self):
        """To the model, a restriction is an embargo on the transcript that does not end."""
        at, year = self.random.choice(list(INTERVIEWS)), self.random.choice([0, 9999])
        edit(Source, f"{at}-talk", rights="restricted" if year else "open")
        self.model.embargo(f"{at}-rights", year)

    def erase(self):
        if len(self.model.erased) < 2:
            one, _, person, _ = self.someone()
            Erasure(person).carry_out(OPERATOR, testimony=self.random.random() < 0.5)
            self.model.erased.add(one)

    def dump(self):
        dump(path := self.folder / f"{len(self.dumps)}.zip")
        self.dumps.append((path, deepcopy(self.model.stored)))

    def restore(self):
        path, stored = self.random.choice(self.dumps)
        carried = [ledger.own_path()] if ledger.own_path().exists() else []
        self.stack.close()
        self.archive = self.stack.enter_context(self.new_archive().in_use())
        if carried and self.random.random() < 0.5:
            shutil.copy(carried.pop(), self.archive.folder)
        restore(path, carried)
        self.model.restore(stored)

    def steps(self):
        often = {self.consent: 10, self.withdraw: 5, self.embargo: 4}
        seldom = {self.dump: 3, self.restore: 3, self.set_rights: 2, self.erase: 1}
        weights = often | seldom
        chosen = self.random.choices(list(weights), list(weights.values()), k=STEPS)
        return [self.consent_of_all, self.dump, *chosen, self.restore]


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_open_that_the_model_closes_nor_closed_that_it_opens(
    seed, new_archive, tmp_path
):
    with ExitStack() as stack:
        run, taken, states = Run(seed, new_archive, stack, tmp_path), [], set()
        for step in run.steps():
            step()
            taken.append(step.__name__)
            for year in (2997, 2998):
                assert public_in(year) == run.model.open_in(year), taken
            states.add(frozenset(public_in(2997)))
            shown = repr([*Passage.objects.values(), *Transcript.objects.values()])
            assert not [word for name in NAMES.values() for word in name.split() if word in shown]
            if step in (run.erase, run.restore):
                stored = repr(run.archive.rows())
                assert {one for one in NAMES if NAMES[one][-8:] not in stored} == run.model.erased
        assert len(states) > 5
