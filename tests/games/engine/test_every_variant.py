"""What must hold of every variant that has an engine."""

import dataclasses
import json
import random
import re
from itertools import islice

import pytest

from games.engine.cards import code_of
from games.engine.chance import stream
from games.engine.errors import IllegalMoveError, ImpossibleRulesError, IncompleteRulesError
from games.engine.match import Match
from games.engine.notation import CARDS_BY_CODE
from games.engine.record import MOST_MOVES, GameRecord
from games.engine.registry import ENGINES
from games.engine.state import EVERY_SEAT
from tests.games.engine.alternatives import alternatives
from tests.games.engine.profiles import profile_of
from tests.games.engine.tables import (
    TABLES,
    VARIANTS,
    adopted,
    claims_of,
    engine_of,
    match_of,
    played_out,
    random_moves,
    rules_of,
)

each_table = pytest.mark.parametrize(("variant", "players"), TABLES)
each_variant = pytest.mark.parametrize("variant", VARIANTS)


#: How far into a long match the slower checks go.
MOST_POSITIONS = 40


def pack_of(match):
    removed = match.record.rules["removed-ranks"]
    copies = getattr(profile_of(match.engine), "copies", lambda match: 1)(match)
    return sorted([card for code, card in CARDS_BY_CODE.items() if code[0] not in removed] * copies)


def every_card(match, state):
    return sorted(profile_of(match.engine).every_card(state))


def events_of_this_deal(match):
    began = max(at for at, event in enumerate(match.events) if event.kind == "deal")
    return match.events[began:]


def seen(view):
    return view.hands(), view.table(), view.legal, view.to_move


def all_of(state):
    return seen(state.view(EVERY_SEAT)), state.stock, state.seed


def some_positions(match, every):
    positions = (match for _ in random_moves(match) if len(match.moves) % every == 0)
    return islice(positions, MOST_POSITIONS)


@each_table
def test_random_matches_end_with_every_card_accounted_for(variant, players):
    for seed in range(3):
        match = match_of(variant, players=players, seed=seed)
        pack = pack_of(match)
        for _ in random_moves(match):
            assert every_card(match, match.state) == pack
        assert match.state.legal_moves() == []
        assert match.report(0)["to_move"] is None


@each_table
@pytest.mark.parametrize("place", [0, -1])
def test_a_match_ends_though_every_player_always_makes_the_same_choice(variant, players, place):
    state = match_of(variant, players=players).state.clone()
    for _ in range(MOST_MOVES):
        if not state.finished:
            state.apply(state.legal_moves()[place])
    assert state.finished


def check_random_play_follows_the_list_of_legal_moves(state):
    listed, picked, whole = (stream(6, "test", 0) for _ in range(3))
    twin, moves, settled = state.clone(), 0, len(state.deals)
    while len(state.deals) == settled:
        legal = state.legal_moves()
        move = legal[listed.below(len(legal))]
        assert state.random_move(picked) == move
        state.apply(move)
        moves += 1
    assert twin.play_deal_at_random(whole) == moves
    assert all_of(twin) == all_of(state)
    assert listed.word() == picked.word() == whole.word()


@each_table
def test_a_random_move_is_the_legal_move_at_a_random_place(variant, players):
    check_random_play_follows_the_list_of_legal_moves(match_of(variant, players=players).state)


@pytest.mark.parametrize(
    "changes", [{"taking-discards": "top-card"}, {"draw-and-discard": "discard-first"}]
)
def test_a_random_move_in_conquim_follows_the_rules_of_drawing(changes):
    check_random_play_follows_the_list_of_legal_moves(match_of("conquim-macao", changes).state)


def test_no_random_move_is_made_once_the_match_is_over():
    state = played_out(match_of("manilha-macao")).state
    assert state.play_deal_at_random(stream(6, "test", 0)) == 0


@each_table
def test_stakes_and_points_are_conserved(variant, players):
    match = played_out(match_of(variant, players=players, seed=5))
    assert match.state.deals
    profile_of(match.engine).check_scores(match)


@each_table
def test_no_view_shows_a_card_that_the_seat_cannot_know(variant, players):
    profile, checked = profile_of(engine_of(variant)), 0
    for match in some_positions(match_of(variant, players=players, seed=2), every=players + 3):
        state, events = match.state, events_of_this_deal(match)
        for seat in {0, 1, players - 1, state.to_move}:
            view = state.view(seat)
            legal = [match.engine.move_text(move) for move in view.legal]
            shown = json.dumps([view.hands(), profile.of_this_deal(view.table(), state), legal])
            codes = set(re.findall(r"\b[2-9ATJQK][SHDC]\b", shown))
            told = {card for event in events for card in event.as_seen_by(seat).cards}
            hidden = profile.hidden_from(seat, state)
            assert not codes & set(map(code_of, hidden))
            assert not told & hidden
            checked += len(hidden)
    assert checked


@each_table
def test_a_sampled_state_fits_the_view_and_owes_nothing_to_the_hidden_cards(variant, players):
    changed = 0
    for match in some_positions(match_of(variant, players=players, seed=3), every=players + 1):
        for seat in {0, match.state.to_move}:
            view = match.state.view(seat)
            twin = view.sample(stream(0, "test", len(match.moves)))
            assert seen(twin.view(seat)) == seen(view)
            assert every_card(match, twin) == pack_of(match)
            first, second = (v.sample(stream(1, "test", 0)) for v in (view, twin.view(seat)))
            assert all_of(first) == all_of(second)
            changed += twin.view(EVERY_SEAT).hands() != match.state.view(EVERY_SEAT).hands()
            while not twin.finished and twin.deals == match.state.deals:
                twin.apply(twin.legal_moves()[0])
    assert changed


@each_table
def test_a_record_replays_identically(variant, players):
    match = played_out(match_of(variant, players=players, seed=4))
    again = Match(GameRecord.from_json(json.loads(json.dumps(match.record.as_json()))))
    assert again.report(EVERY_SEAT) == match.report(EVERY_SEAT)


@each_variant
def test_a_clone_plays_on_without_disturbing_its_original(variant):
    for match in some_positions(match_of(variant), every=9):
        before = match.report(EVERY_SEAT)
        clone = match.state.clone()
        while not clone.finished and len(clone.deals) < len(match.state.deals) + 1:
            clone.apply(clone.legal_moves()[-1])
        assert match.report(EVERY_SEAT) == before


@each_variant
def test_every_event_and_refusal_names_parameters_of_the_engine(variant):
    match, refusals = match_of(variant), []
    tries = [*match.engine.moves, *getattr(profile_of(match.engine), "MOVES", ())]
    for _ in some_positions(match, every=5):
        legal = match.report(EVERY_SEAT)["legal"]
        for text in tries:
            if text not in legal and (move := match.engine.read_move(text)) is not None:
                with pytest.raises(IllegalMoveError) as refusal:
                    match.play(text)
                refusals.append(refusal.value)
                with pytest.raises(ValueError, match="not legal"):
                    match.state.apply(move)
    assert refusals
    played_out(match)
    with pytest.raises(IllegalMoveError, match="match is over"):
        match.play(match.moves[-1])
    for cause in [*match.events, *refusals]:
        assert cause.rules
        assert set(cause.rules) <= set(adopted(variant))


@each_variant
def test_no_parameter_has_a_default(variant):
    for name in adopted(variant):
        values = {other: value for other, value in adopted(variant).items() if other != name}
        with pytest.raises(IncompleteRulesError) as error:
            engine_of(variant).rules(values)
        assert error.value.rules == [name]


@pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)
def test_rules_has_a_field_without_default_for_each_parameter_that_is_not_fixed(engine):
    fields = dataclasses.fields(engine.rules_type)
    variable = [each.name for each in engine.parameters if each.fixed is None]
    assert [field.name.replace("_", "-") for field in fields] == variable
    assert all(field.default is field.default_factory is dataclasses.MISSING for field in fields)


@each_variant
def test_every_rival_with_a_value_can_be_played(variant):
    rivals = [claim for claim in claims_of(variant) if not claim["adopted"]]
    assert rivals
    for claim in rivals:
        assert played_out(match_of(variant, {claim["parameter"]: claim["value"]})).state.deals


@each_variant
def test_a_random_mix_of_rules_ends_or_is_refused_with_its_cause(variant):
    chance, ended = random.Random(variant), 0
    variable = [each for each in engine_of(variant).parameters if each.fixed is None]
    for seed in range(20):
        changes = {
            each.name: chance.choice(alternatives(each, adopted(variant)[each.name]))
            for each in chance.sample(variable, min(6, len(variable)))
        }
        try:
            seats = engine_of(variant).seats(rules_of(variant, changes))
        except ImpossibleRulesError as error:
            refused = error
        else:
            players = chance.choice([seats[0], seats[-1]])
            match = played_out(match_of(variant, changes, players=players, seed=seed))
            ended += bool(match.report(0)["log"])
            continue
        assert set(refused.rules) & set(changes)
        assert refused.rules[0] in refused.detail
    assert ended >= 8
