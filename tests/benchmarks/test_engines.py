import json
from contextlib import nullcontext

import pytest

from benchmarks import compiled, engines, our_play
from benchmarks.timing import Result, compare
from benchmarks.variants import Variant
from tests.games.engine.tables import adopted, engine_of


@pytest.fixture
def manilha():
    return Variant("manilha-macao", engine_of("manilha-macao"), adopted("manilha-macao"))


def test_the_two_sides_take_turns_and_are_compared_round_by_round():
    now, turns = [0.0], []

    def side(name, amounts):
        def batch():
            now[0] += 2
            turns.append(name)
            return amounts.pop(0)

        return batch

    pair = side("ours", [60, 8, 20]), side("peer", [20, 4, 2])
    results = compare({"pair": pair}, rounds=3, seconds=1, clock=lambda: now[0])
    assert turns == ["ours", "peer"] * 3
    assert results == {"pair": Result(ours=10, peer=2, ratio=3, min_ratio=2, max_ratio=10)}


def test_a_rollout_counts_each_card_of_one_deal(manilha):
    assert (
        our_play.rollouts(our_play.dealt(manilha, 2), each=3)()
        == 3 * 4 * adopted(manilha.slug)["hand-size"]
    )


def test_a_search_counts_its_simulations_up_to_a_whole_round(manilha):
    assert 20 <= our_play.searches(our_play.dealt(manilha, 1), simulations=20)() < 20 + 11


def test_without_openspiel_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="make install-benchmarks"):
        engines.main(["--json"])


def test_json_is_the_ratios_and_nothing_else(monkeypatch, capsys):
    measured = dict(zip(engines.MEASURES, [1, 2, 32, 0.254, 1.254, 2.254], strict=True))
    results = {name: Result(9, 4, ratio, 0, 9) for name, ratio in measured.items()}
    monkeypatch.setattr(engines, "find_spec", lambda name: name)
    monkeypatch.setattr(engines, "compiled_product", nullcontext)
    monkeypatch.setattr(engines, "beside_peers", lambda folder: results)
    monkeypatch.setattr(engines, "two_against_one", lambda folder: 1.5)
    engines.main(["--json"])
    ratios = {"rollouts": 0.25, "search": 1.25, "melds": 2.25, "same_games": 4, "workers": 1.5}
    assert json.loads(capsys.readouterr().out) == ratios


def test_a_build_is_kept_until_the_engine_changes(monkeypatch, tmp_path):
    checkout, builds = tmp_path / "checkout", []
    source, extension = "games/engine/cards.py", f"games/engine/cards{compiled.EXTENSION}"
    for name in (*compiled.FILES, source, *(f"{each}/other.py" for each in compiled.FOLDERS)):
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text("first")

    def compile_engine(folder, *, optimised):
        builds.append(optimised)
        (folder / extension).write_text((folder / source).read_text())

    def product_after_changing(name):
        (checkout / name).write_text("second")
        with compiled.compiled_product() as folder:
            return (folder / extension).read_text(), (folder / "games/other.py").read_text()

    monkeypatch.setattr(compiled, "ROOT", checkout)
    monkeypatch.setattr(compiled, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setattr(compiled, "compile_engine", compile_engine)
    assert product_after_changing("README.md") == ("first", "first")
    assert product_after_changing("games/other.py") == ("first", "second")
    assert builds == [True]
    assert product_after_changing(source) == ("second", "second")
    assert not (checkout / extension).exists()


def test_without_a_compiler_the_build_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(compiled.BuildError, match="needs a C compiler"):
        compiled.compile_engine(tmp_path, optimised=True)
