import json
from math import sqrt

import pytest

from benchmarks.bots import choices_matter, main, measure, sides
from benchmarks.variants import shipped_variants
from games.engine.bots.players import random_bot
from games.lab.trials.intervals import mean_and_margin, wilson
from tests.games.engine.tables import VARIANTS, adopted, engine_of


@pytest.fixture(scope="module")
def variants():
    return shipped_variants()


def test_it_plays_every_variant_by_its_adopted_claims(variants):
    assert {slug: variant.values for slug, variant in variants.items()} == {
        slug: engine_of(slug).read_values(adopted(slug)) for slug in VARIANTS
    }


def test_partners_rotate_together(variants):
    assert sides(variants["trup-malaya"]) == [[0, 2], [1, 3]]
    assert sides(variants["ombre-england"]) == [[0], [1], [2]]


@pytest.mark.parametrize("slug", ["manilha-macao", "solo-macao", "ombre-england"])
def test_rotation_leaves_random_play_no_lead_over_itself(variants, slug):
    assert measure(variants[slug], 2, random_bot).lead == pytest.approx(0)


def test_choices_matter_everywhere_but_in_daun_tiga(variants):
    idle = {slug for slug, variant in variants.items() if not choices_matter(variant)}
    assert idle == {"daun-tiga-perak", "daun-tiga-selangor", "daun-tiga-singapore"}


def test_the_intervals_are_students_and_wilsons():
    # The variance of 1 to 10 is 55/6, and t for nine degrees of freedom is 2.262.
    assert mean_and_margin(range(1, 11)) == pytest.approx((5.5, 2.262 * sqrt(55 / 60)), abs=0.002)
    assert wilson(10, 10) == pytest.approx((10 / (10 + 1.96**2), 1), abs=0.001)


@pytest.mark.slow
def test_the_command_prints_json_or_a_table(capsys):
    arguments = ["--variant", "rami-macao", "--matches", "4", "--effort", "0"]
    main([*arguments, "--json"])
    (row,) = json.loads(capsys.readouterr().out)["rows"]
    assert (row["played"], row["unit"], row["verdict"]) == (16, "deals", "ahead")
    main(arguments)
    assert "| `rami-macao` | 16 deals |" in capsys.readouterr().out
