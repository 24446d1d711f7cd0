"""A dump from the last release with ten engines, in which a curator has relabelled its choices.

It is `own-answers` with more made-up work, and is never made again. One choice of each parameter
in `RELABELLED` reads “our words for SLUG”, and the variant `labelled` has a claim with it. Two more
labels are only proposed.
"""

import pytest
from django.core.management import call_command

from games.models import Claim, Pack, Parameter
from games.rules.wording import answer_words, value_words
from sources.models import Proposal, Revision
from sources.records.changes.apply import apply_change
from sources.records.changes.proposals import accept
from sources.records.changes.restoring import change_to_restore
from tests.archive.dumps.keep import KEPT
from tests.archive.dumps.test_kept_own_answers import author, load_shipped
from tests.editing import add, edit, stored

pytestmark = [pytest.mark.standalone, pytest.mark.slow]

RELABELLED = (
    *("solo-contract", "ace-values", "suit-order", "pack", "exchange-order"),
    *("hombre-wins", "all-mati", "two-runs", "blit", "punto-over-limit"),
)


def test_a_curator_s_labels_for_shipped_choices_outlive_the_upgrade(archive, tmp_path):
    call_command("restore", KEPT / "own-labels/dump.zip")
    load_shipped(tmp_path, "solo-contract", "both-out", "named-hands", "suit-cards-counted")
    for slug in RELABELLED:
        claim = edit(Claim, f"labelled-{slug}", statement="Reworded.")
        assert answer_words(claim) == f"our words for {slug}"
    assert stored(Claim, "labelled-solo-contract").value == {"goal": "points", "number": 36}
    check_a_label_is_no_new_answer()
    check_earlier_and_proposed_labels_can_be_had()
    check_an_own_pack_is_not_taken_for_a_shipped_one()


def check_a_label_is_no_new_answer():
    assert list(stored(Parameter, "ace-values").extra_choices) == ["five"]
    assert list(stored(Parameter, "solo-contract").extra_choices) == ["six-tricks"]
    with pytest.raises(ValueError, match="by-lot"):
        stored(Parameter, "suit-order").read(["spades-hearts-diamonds-clubs"])


def check_earlier_and_proposed_labels_can_be_had():
    editor = author("editor")
    # It has a choice from a merged parameter, which the earlier version lacks.
    edit(Claim, "fragment-hombre-wins", status="withdrawn")
    second = Revision.objects.get(kind="games.parameter", key="solo-contract", version=2)
    apply_change(change_to_restore(second), editor)
    assert answer_words(stored(Claim, "labelled-solo-contract")) == "an earlier made-up label"
    for proposal in Proposal.objects.filter(key__in=("terus", "combinations")):
        accept(proposal, editor)
    assert value_words(stored(Parameter, "terus"), {"hands": "named"}) == "proposed words for terus"
    labels = stored(Parameter, "combinations").choices.values_list("label", flat=True)
    assert "proposed words for gilon" in labels


def check_an_own_pack_is_not_taken_for_a_shipped_one():
    add(Pack, slug="tarot", name="The shipped pack")
    claim = stored(Claim, "fragment-pack")
    assert answer_words(claim) == "a tarot pack"
    first = Revision.objects.get(kind="games.claim", key=claim.key, version=1)
    assert first.document["value"] == claim.value
