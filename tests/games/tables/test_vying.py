import pytest

from games.play.tables import lay_table
from games.rules.playing import Sitting
from tests.games.engine.tables import match_of, random_moves
from tests.games.engine.vying import AMBIGU, BOUILLOTTE, THREE_STAKES, played
from tests.games.tables.pages import page_of, part_of, prompt_of
from tests.games.test_play_page import offered
from tests.reading import text_of

CONTESTED = ["passemo", "play", "piccolo", "contest", "vada 5"]


def news_after(moves):
    sitting = Sitting(match_of("gile-venice", moves=moves), 0, {})
    return lay_table(sitting, sitting.let_bots_move())["news"]


@pytest.mark.parametrize(
    ("moves", "told", "stale"),
    [
        (CONTESTED[:1], "Seat 1 says passemo", "claims"),
        (CONTESTED, "Seat 1 wagers 5 points", "passemo"),
        ([*CONTESTED, "pass"], "Seat 1 takes the piccolo", "wagers"),
        ([*CONTESTED, "pass", "punto"], "Seat 1 claims the punto", "claims the piccolo"),
    ],
)
def test_the_news_has_outcomes_and_only_the_calls_that_await_an_answer(moves, told, stale):
    assert told in news_after(moves)
    assert stale not in news_after(moves)


@pytest.mark.django_db
def test_a_wager_runs_to_the_limit_and_its_sum_is_not_added_to_a_resto(client):
    match = match_of("gile-venice", {"stake-limit": 77}, moves=CONTESTED[:-1])
    moves = ["vada 77", "baratto 77", "resto", "resto baratto"]
    assert offered(page_of(client, match)) == moves


@pytest.mark.django_db
@pytest.mark.parametrize(("when", "offers"), [("any-turn", True), ("once-contested", False)])
def test_the_resto_is_offered_before_any_claim_only_if_the_rule_allows(client, when, offers):
    match = match_of("gile-venice", {"resto-offered": when}, moves=CONTESTED[:2])
    assert ("resto" in offered(page_of(client, match))) is offers


@pytest.mark.django_db
def test_a_call_is_heard_in_the_players_own_words(client):
    page = page_of(client, match_of("gile-venice", moves=CONTESTED))
    assert "wager of 5" in prompt_of(page)
    assert "vada 5" in part_of(page, 'role="group" aria-label="Seat 1"', "</q>")
    assert "un altro" in part_of(page, 'role="group" aria-label="Seat 2"', "</q>")


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("moves", "offers"), [([], ["blind 50"]), (["blind 2"], ["raise 50", "see", "fold"])]
)
def test_the_same_table_offers_the_calls_of_a_pool(client, moves, offers):
    assert offered(page_of(client, match_of("brag-foster", moves=moves))) == offers


@pytest.mark.django_db
@pytest.mark.whole_corpus
def test_a_dealer_is_offered_the_choice_when_all_have_passed(client):
    match = match_of("ambigu-foster", players=2, moves=["draw", "draw", "pass", "pass"])
    assert offered(page_of(client, match)) == ["play", "throw-in"]


@pytest.mark.django_db
@pytest.mark.whole_corpus
def test_the_reminders_give_the_combinations_from_the_best_down(client):
    words = text_of(page_of(client, match_of("ambigu-foster")))
    names = "fredon", "flush", "tricon", "sequence", "point"
    places = [words.index(f"are a {name}, ") for name in names]
    assert places == sorted(places)


@pytest.mark.parametrize("answers", [THREE_STAKES, BOUILLOTTE, AMBIGU])
def test_every_legal_move_of_an_assembled_game_has_a_control(answers):
    for match in random_moves(played(answers | {"match-rounds": 1})):
        sitting = Sitting(match, match.state.to_move, {})
        reply = sitting.let_bots_move()
        table = lay_table(sitting, reply)
        moves = {move for move, _ in table["calls"]}
        if sums := table["sums"]:
            moves |= {f"{m} {n}" for m, _ in sums.moves for n in range(sums.least, sums.most + 1)}
        assert moves == set(reply["legal"])
