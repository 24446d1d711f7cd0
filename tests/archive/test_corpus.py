import shutil

import pytest
from django.conf import settings

from archive.operations.corpus.loader import Report, load_corpus
from archive.operations.corpus.yaml_file import CorpusError
from games.models import Claim, SuitName
from sources.fieldwork.erasure.erasing import Erasure
from sources.models import Informant, Language, Region, Revision
from sources.records.changes.merging import Merge
from sources.records.roles import OPERATOR
from tests.editing import add, delete, edit, rival, stored
from tests.shipped import empty_database

pytestmark = pytest.mark.django_db

NEW_CLAIM = """\
      - key: newer
        parameter: trick-bonus
        value: 2
        statement: Two.
        basis: editorial
        rationale: A newer reading.
"""


class Corpus:
    """A copy of the shipped corpus, to be made into a newer one."""

    def __init__(self, folder):
        self.folder = shutil.copytree(settings.CORPUS_DIR, folder / "corpus")

    def write(self, text, encoding="utf-8"):
        (self.folder / "new.yaml").write_text(text, encoding)

    def replace(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        (self.folder / name).write_text(text.replace(old, new, 1), "utf-8")

    def adopt_a_newer_trick_bonus(self):
        old = "      - key: manilha-macao-trick-bonus\n"
        self.replace(
            "variants/manilha-macao.yaml", old, f"{NEW_CLAIM}{old}        adopted: false\n"
        )

    def load(self):
        return load_corpus(self.folder)


@pytest.fixture
def corpus(tmp_path):
    return Corpus(tmp_path)


@pytest.mark.slow
def test_loading_again_changes_nothing(corpus):
    revisions = Revision.objects.count()
    assert corpus.load() == Report()
    assert Revision.objects.count() == revisions


@pytest.mark.slow
def test_a_newer_corpus_adds_and_updates(corpus):
    corpus.replace("regions.yaml", "name: Perak", "name: Perak State")
    corpus.write("regions:\n  - {key: ipoh, name: Ipoh, parent: kinta}\n  - {key: kinta, name: no}")
    assert corpus.load() == Report(added=2, updated=1)
    assert Region.objects.get(key="perak").name == "Perak State"
    assert Region.objects.get(key="ipoh").parent.name == "no"


def test_an_entry_of_which_only_the_hash_has_changed_makes_no_revision(corpus):
    Region.objects.filter(key="perak").update(corpus_hash="of-an-earlier-release")
    assert corpus.load() == Report()
    assert Region.objects.get(key="perak").version == 1


def test_the_address_of_a_merged_parameter_leads_to_the_one_that_has_its_claims(client):
    moved = client.get("/parameters/second-pack/")
    assert (moved.status_code, moved["Location"]) == (301, "/parameters/pack-copies/")


@pytest.mark.slow
def test_a_demonstration_that_a_curator_s_rule_forbids_is_left_out(corpus):
    edit(Claim, "manilha-macao-hand-size", value=9)
    corpus.write(
        "demonstrations:\n  - {key: newer, variant: manilha-macao, title: New, "
        "game_record: {start: {hands: [[AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, JS, QS, KS], "
        "null, null, null]}}}"
    )
    (line,) = corpus.load().kept
    assert "newer: not loaded, since manilha-macao-hand-size is not as shipped" in line


@pytest.mark.slow
def test_a_newer_corpus_can_adopt_another_claim(corpus):
    corpus.adopt_a_newer_trick_bonus()
    assert corpus.load().kept == []
    assert Claim.objects.get(key="newer").adopted


@pytest.mark.slow
def test_what_leaves_the_corpus_is_withdrawn_and_can_return(corpus):
    corpus.write("regions:\n  - {key: ipoh, name: Ipoh}")
    corpus.load()
    (corpus.folder / "new.yaml").unlink()
    assert [corpus.load(), corpus.load()] == [Report(withdrawn=1), Report()]
    assert Region.objects.get(key="ipoh").status == "withdrawn"
    corpus.write("regions:\n  - {key: ipoh, name: Ipoh}")
    corpus.load()
    assert Region.objects.get(key="ipoh").status == "published"


@pytest.mark.slow
def test_a_curator_s_edit_is_kept_and_reported(corpus):
    edit(Region, "perak", note="A curator’s note.")
    assert corpus.load() == Report()
    corpus.replace("regions.yaml", "name: Perak", "name: Perak State")
    (kept,) = corpus.load().kept
    assert "regions.yaml" in kept
    assert "region perak" in kept
    assert Region.objects.get(key="perak").name == "Perak"


@pytest.mark.slow
def test_a_curator_s_adopted_claim_is_not_displaced(corpus):
    theirs = add(Claim, **rival(adopted=True))
    corpus.adopt_a_newer_trick_bonus()
    assert len(corpus.load().kept) == 2
    assert Claim.objects.get(pk=theirs.pk).adopted


@pytest.mark.slow
def test_what_a_curator_deleted_does_not_return_nor_does_what_needs_it(corpus):
    delete(Language, "javanese")
    corpus.write("suit-names:\n  - {key: wajik, name: wajik, suit: D, language: javanese}")
    assert len(corpus.load().kept) == 2
    assert not Language.objects.filter(key="javanese").exists()
    assert not SuitName.objects.filter(key="wajik").exists()


def test_a_deleted_record_does_not_return_when_its_entry_changes(corpus):
    delete(Language, "javanese")
    corpus.replace("languages.yaml", "name: Javanese", "name: Jawa")
    assert "a curator deleted it" in corpus.load().kept[0]
    assert not Language.objects.filter(key="javanese").exists()


def test_the_last_record_of_all_does_not_return_once_deleted(tmp_path):
    empty_database()
    (tmp_path / "only.yaml").write_text("regions:\n  - {key: ipoh, name: Ipoh}")
    load_corpus(tmp_path)
    delete(Region, "ipoh")
    assert "a curator deleted it" in load_corpus(tmp_path).kept[0]
    assert not Region.objects.exists()


@pytest.mark.slow
def test_a_merged_record_does_not_return_and_new_links_follow_the_merger(corpus):
    both = "regions:\n  - {key: ipoh, name: Ipoh%s}\n  - {key: epoh, name: Epoh%s}\n"
    corpus.write(both % ("", ""))
    corpus.load()
    Merge(stored(Region, "epoh"), stored(Region, "ipoh")).carry_out([], OPERATOR)
    corpus.write(both % (" Town", " Town") + "  - {key: market, name: Market, parent: epoh}")
    assert len(corpus.load().kept) == 2
    assert not Region.objects.filter(key="epoh").exists()
    parent = stored(Region, "market").parent
    assert (parent.name, [each.name for each in parent.names.all()]) == ("Ipoh", ["Epoh"])


@pytest.mark.slow
def test_neither_the_name_nor_the_words_of_an_erased_informant_return(corpus):
    older = """\
informants:
  - {key: i1, slug: zulmira-xavier, name: Zulmira Xavier, consent: named, description: Old.}
regions:
  - {key: ipoh, name: Ipoh, note: A town.}
sources:
  - key: s
    title: S
    passages:
      - {key: p, locator: p. 1, summary: A secret signal., speakers: [i1]}
"""
    corpus.write(older)
    corpus.load()
    Erasure(stored(Informant, "i1")).carry_out(OPERATOR, testimony=True)
    corpus.write(
        older.replace("Old.", "New.")
        .replace("A town.", "Where ZULMIRA XAVIER played.")
        .replace("p. 1", "p. 2")
        + "      - {key: q, locator: p. 3, summary: A secret signal again., speakers: [i1]}\n"
        + "      - {key: r, locator: p. 4, summary: Zulmira Xavier is thanked.}\n"
    )
    report = corpus.load()
    assert (report.added, report.updated, len(report.kept)) == (0, 0, 5)
    history = str(list(Revision.objects.values_list("document"))).lower()
    assert "zulmira" not in history
    assert "secret signal" not in history


@pytest.mark.slow
def test_an_adoption_that_a_curator_s_work_blocks_leaves_the_old_one_standing(corpus):
    old, new = "manilha-macao-overtrump", "manilha-macao-overtrump-higher"
    edit(Claim, new, review="reviewed")
    macao = "variants/manilha-macao.yaml"
    corpus.replace(
        macao,
        f"{new}\n        parameter: overtrump\n        adopted: false",
        f"{new}\n        parameter: overtrump",
    )
    corpus.replace(macao, f"key: {old}\n", f"key: {old}\n        adopted: false\n")
    assert f"{old} stays adopted" in corpus.load().kept[-1]
    corpus.load()
    assert Claim.objects.get(key=old).adopted


@pytest.mark.slow
def test_what_a_curator_cites_stays_when_it_leaves_the_corpus(corpus):
    corpus.write(
        "sources:\n  - {key: s, title: S, passages: [{key: p, locator: p. 1, summary: S}]}"
    )
    corpus.load()
    claim = add(Claim, **rival(basis="attested", citations=[{"passage": "p"}]))
    (corpus.folder / "new.yaml").unlink()
    assert len(corpus.load().kept) == 2
    assert claim.citations.public().count() == 1


@pytest.mark.slow
def test_a_choice_is_renamed_with_its_claims_or_not_at_all(corpus):
    corpus.replace("parameters/scoring.yaml", "value: to-terus", "value: swept")
    with pytest.raises(CorpusError, match="daun-tiga-perak-ekor-lost does not fit"):
        corpus.load()
    for place in ("perak", "selangor", "singapore"):
        corpus.replace(f"variants/daun-tiga-{place}.yaml", "value: to-terus", "value: swept")
    assert corpus.load() == Report(updated=4)


@pytest.mark.slow
def test_a_parameter_that_would_not_fit_a_curator_s_claim_is_kept(corpus):
    add(Claim, **rival(parameter="overtrump", value="higher-else-free", status="draft"))
    corpus.replace("parameters/play.yaml", "higher-else-free", "higher-or-free")
    assert "would not fit" in corpus.load().kept[0]


@pytest.mark.slow
def test_loading_is_repeatable_after_an_adopted_claim_is_given_a_new_key(corpus):
    corpus.replace("variants/manilha-macao.yaml", "key: manilha-macao-revoke", "key: revoke-anew")
    assert [corpus.load(), corpus.load()] == [Report(added=1, withdrawn=1), Report()]


@pytest.mark.slow
def test_a_curator_s_record_keeps_its_address(corpus):
    add(Region, name="Ipoh")
    corpus.write("regions:\n  - {key: ipoh, name: Ipoh Town}")
    assert "the address ipoh" in corpus.load().kept[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.slow
def test_a_file_is_read_however_it_was_saved(corpus, encoding):
    corpus.write("regions:\r\n  - {key: se, name: Sé}\r\n", encoding)
    corpus.load()
    assert Region.objects.get(key="se").name == "Sé"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{key: a, name: A, colour: red}", "line 3, region a: There is no field “colour”"),
        ("{key: a}", "line 3, region a: name: This field cannot be blank"),
        ("{key: a, name: A, parent: atlantis}", "region a: parent: There is no region"),
        ("{key: a, name: A, latitude: north, longitude: 1}", "region a: latitude: "),
        ("{key: a, name: A, names: [x]}", "region a: names: Item 1"),
        ("{key: A b, name: A}", "region A b: key: Use small letters"),
        ("{key: a, name: A, adopted: true}", "region a: There is no field “adopted”"),
        ("{key: a, name: !!float A}", "could not convert"),
        ("{name: A}", "line 3: this region has no key"),
        ("{key: a, name: A, name: B}", "line 3: “name” is given twice"),
        ("{key: a, name: A, parent: a}", "region a: its links go round in a circle"),
        ("{key: perak, name: A}", "this key is already used at new.yaml, line 3"),
        ("{key: a, name: [A}", "line 3: "),
        ("key: a\n\tname: A", "There is a tab here"),
        ("key: a\n    name:\u00a0A\n    note: B", "There is a no-break space here"),
        ("just words", "must be a list of entries"),
        ("{key: a, name: A}\nplaces: []", "“places” is not one of"),
    ],
)
@pytest.mark.slow
def test_a_fault_names_its_file_and_entry_and_nothing_is_loaded(corpus, entry, message):
    corpus.write(f"regions:\n  - {{key: sound, name: Sound}}\n  - {entry}\n")
    with pytest.raises(CorpusError) as error:
        corpus.load()
    assert "new.yaml" in str(error.value)
    assert message in str(error.value)
    assert not Region.objects.filter(key="sound").exists()


@pytest.mark.slow
def test_every_faulty_entry_is_reported_at_once(corpus):
    macao = "variants/manilha-macao.yaml"
    corpus.replace(macao, "cites: [amaro-manilha-players]", "cites: [amaro-manilha-player]")
    corpus.replace(macao, "    claims:\n", f"    claims:\n{NEW_CLAIM}")
    with pytest.raises(CorpusError) as error:
        corpus.load()
    assert "claim manilha-macao-players: citations: item 1, passage: There is no" in str(
        error.value
    )
    assert "is adopted for the same parameter" in str(error.value)
