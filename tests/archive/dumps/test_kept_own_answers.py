"""A dump from the last release with ten engines, and what that release made of its history.

Neither is ever made again. The dump has that release's parameters, and this made-up work:

    to-two, from-two    Gile, with a claim that was changed to or from `best-two`
    rivals              Gile, in which a rival with `best-two` has displaced the first claim
    shapes              Conquim, which adopts a curator's own choice of `two-runs`
    fragment            A claim with a curator's own choice of each other sort of parameter
    lender, borrower    A `best-two` that is emended, and that was borrowed before it was one

`histories` has what followed from restoring versions and accepting proposals: for Gile the punto
of `HANDS`, for `shapes` whether it could be played, and for `lender` whether aces are thrown in.
"""

import json

import pytest
import yaml
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import transaction
from django.test import Client
from django.urls import reverse

from archive.operations.audit import audit
from archive.operations.corpus.loader import load_questions
from games.models import Claim, Example, Parameter, Variant
from games.rules.examples import check_example
from games.rules.playing import evaluate
from games.rules.rulebook import Rulebook
from games.rules.wording import answer_words
from sources.models import Proposal, Revision
from sources.records.changes.apply import apply_change
from sources.records.changes.proposals import ProposalPreview, accept
from sources.records.changes.restoring import change_to_restore
from sources.records.changes.safeguards import safeguarded
from sources.records.roles import Author
from tests.archive.dumps.keep import KEPT
from tests.editing import edit, stored
from tests.reading import text_of

pytestmark = [pytest.mark.standalone, pytest.mark.slow]

THEN = json.loads((KEPT / "own-answers/results.json").read_text(encoding="utf-8"))
HANDS = (["3H", "4H", "5H"], ["KH", "QH", "7H"])


def test_own_choices_and_a_split_parameter_s_history_outlive_the_upgrade(archive, tmp_path):
    call_command("restore", KEPT / "own-answers/dump.zip")
    load_shipped(tmp_path, "winning-shapes", "solo-contract", "pack-copies", "several-aces")
    check_own_choices_read_as_they_did()
    check_history_has_the_same_effect()
    check_a_curator_can_propose_an_old_version()
    check_relations_and_examples_hold()
    check_proposed_choices_can_be_added()


def load_shipped(folder, *keys):
    """These parameters of today's corpus, since to load them all is slow."""
    paths = (settings.CORPUS_DIR / "parameters").glob("*.yaml")
    files = (yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader) for path in paths)
    entries = [each for file in files for each in file["parameters"] if each["key"] in keys]
    (folder / "parameters").mkdir()
    (folder / "parameters/some.yaml").write_text(yaml.safe_dump({"parameters": entries}))
    assert len(load_questions(folder).kept) == len(keys)


def author(role):
    return Author.of(User.objects.get(username=f"made-up-{role}"))


def rulebook(slug):
    return Rulebook.of(stored(Variant, slug))


def state_of(slug):
    if slug == "lender":
        return stored(Claim, "lender-several-aces").value == "thrown-in"
    book = rulebook(slug)
    if slug == "shapes":
        return book.readiness.is_playable
    return [evaluate(book, {"cards": cards})["measures"]["punto"] for cards in HANDS]


def restoring(key, version):
    return change_to_restore(Revision.objects.get(kind="games.claim", key=key, version=version))


def check_own_choices_read_as_they_did():
    client = Client()
    for key, words in THEN["words"].items():
        claim = stored(Claim, key)
        assert claim.adopted
        if key != "shapes-pack":
            assert (answer_words(claim), claim.is_executable) == (words, False)
            assert words in text_of(client.get(claim.get_absolute_url())).lower()
    runs = stored(Claim, "shapes-two-runs")
    assert (runs.rule, runs.value) == ("winning-shapes/3", "three-runs")
    assert answer_words(stored(Claim, "fragment-second-pack")) == "A second pack: 12"
    client.force_login(author("editor").user)
    for address in (
        "/variants/shapes/",
        "/parameters/winning-shapes/",
        "/compare/?variant=shapes&variant=fragment",
        "/claims/shapes-two-runs/?version=2",
        reverse("desk-variant", args=["shapes"]),
        reverse("desk-record", args=["games.claim", "shapes-two-runs"]),
    ):
        assert "three short runs" in text_of(client.get(address)).lower(), address


def check_history_has_the_same_effect():
    editor = author("editor")
    for history in THEN["histories"]:
        with transaction.atomic():
            assert state_of(history["variant"]) == history["before"]
            for step in history["steps"]:
                # As at the desk. Only an answer that is never played may stop a game.
                with safeguarded(editor, lambda warnings: set(warnings) == {"shapes"}):
                    if "restore" in step:
                        apply_change(restoring(step["restore"], step["version"]), editor)
                    else:
                        proposal = Proposal.objects.get(pk=step["accept"])
                        accept(proposal, editor, ProposalPreview(proposal).fingerprint)
                assert state_of(history["variant"]) == step["after"], step
            transaction.set_rollback(True)


def check_a_curator_can_propose_an_old_version():
    proposal = apply_change(restoring("to-two-punto-over-limit", 1), author("curator"))
    assert state_of("to-two") == [4 + 5, 10 + 10]
    accept(proposal, author("editor"))
    assert state_of("to-two") == [3 + 4 + 5, 21]


def check_relations_and_examples_hold():
    assert check_example(stored(Example, "capped-example"), rulebook("rivals")) == []
    for key in ("lender-emended", "borrower-punto-over-limit"):
        assert edit(Claim, key, statement="Reworded.").statement == "Reworded."
    # One cannot be played, and the other borrows a value that its original has changed.
    faulty = {fault.split()[1].rstrip(":") for fault in audit().faults}
    assert faulty == {"shapes", "borrower-punto-over-limit"}


def check_proposed_choices_can_be_added():
    for proposal in Proposal.objects.filter(kind="games.parameter"):
        accept(proposal, author("editor"))
    assert stored(Parameter, "winning-shapes").extra_choices == {
        "three-runs": "three short runs",
        "no-runs": "no runs at all",
    }
    assert list(stored(Parameter, "several-aces").extra_choices) == ["thrown-in", "burnt"]
