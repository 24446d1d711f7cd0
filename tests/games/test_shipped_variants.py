import shutil

import pytest
from django.conf import settings

from archive.operations.corpus.loader import load_corpus
from games.models import Variant
from tests.games.engine.tables import VARIANTS, documents
from tests.reading import post, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.whole_corpus]

RECONSTRUCTIONS = {
    *("bisca-macao", "bisca-portugal", "rami-macao"),
    *("daun-tiga-selangor", "daun-tiga-singapore", "chabut-31-selangor"),
    *("chabut-21-selangor", "trup-malaya", "sakopong-selangor"),
    *("solo-macao", "manila-malacca"),
    *("bone-ace-cotton", "trente-un-meyers", "brag-three-stakes"),
    *("rum-double-pack", "poker-gin-foster", "french-ruff-cotton", "spitzeln-meyers"),
    "solo-meyers",
}


def test_all_shipped_variants_but_ganjifa_have_an_engine_and_at_least_two_examples():
    assert len(VARIANTS) == 84
    assert set(documents(Variant)) - set(VARIANTS) == {"ganjifa-1815"}
    assert [v for v in Variant.objects.exclude(engine="") if v.examples.count() < 2] == []


@pytest.mark.slow
def test_the_fragments_and_no_others_are_labelled_as_reconstructions(client):
    listed = client.get("/api/v1/variants/?reconstruction=true").json()["results"]
    assert {variant["slug"] for variant in listed} == RECONSTRUCTIONS
    for variant in listed:
        page = client.get(f"/variants/{variant['slug']}/play/")
        assert f"{variant['name']} reconstruction" in text_of(page)


@pytest.mark.parametrize("variant", VARIANTS)
def test_bots_play_a_whole_match_from_an_empty_request(client, variant):
    reply = post(client, variant, "play", {"seed": 3, "bots": "random", "seat": "all"}).json()
    assert reply["stopped"] == "finished"
    assert post(client, variant, "play", reply["record"]).json()["scores"] == reply["scores"]


@pytest.mark.slow
def test_a_variant_is_added_by_copying_a_file_as_the_manual_says(client, tmp_path):
    shutil.copytree(settings.CORPUS_DIR, tmp_path, dirs_exist_ok=True)
    original = (tmp_path / "variants/sakopong-selangor.yaml").read_text("utf-8")
    copy = original.replace("sakopong-selangor", "sakopong-elsewhere")
    (tmp_path / "variants/new.yaml").write_text(copy.replace("[2, 4]", "[2, 3]"), "utf-8")
    load_corpus(tmp_path)
    assert len(post(client, "sakopong-elsewhere", "play", {}).json()["hands"]) == 3
