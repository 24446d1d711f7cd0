"""Games made of seeded random answers, and the search for a game that an answer changes."""

from dataclasses import replace
from itertools import tee

from games.engine.bots.players import SearchBot, random_bot
from games.engine.core.errors import EngineError, ImpossibleRulesError
from games.engine.core.questions import values
from games.engine.core.questions.common import FULL_FRENCH_PACK
from games.engine.match import Match
from games.engine.record import GameRecord

#: Answers that keep a match short, whatever its family.
USUAL = {
    "pack": ["french"],
    "pack-cards": [FULL_FRENCH_PACK],
    "players": [2, 3, 4, 5, 6],
    "removed-ranks": [[], ["8", "9", "T"], ["2", "3", "4", "5", "6"]],
    "removed-cards": [[], ["7C"]],
    "pack-copies": [1, 2],
    "deal-packet": [1, 2, [3, 2]],
    "match-rounds": [1, 2],
    "target-score": [1, 3, 10],
    "rubber-games": [2, 3],
    "elimination-score": [10, 60],
    "deal-limit": [1, 2, 6],
    "local-names": [[]],
}
#: These name things and draw the table, and the rest of a game goes on as it did.
ONLY_SHOWN = {"pack", "pack-cards", "local-names", "play-direction"}


def candidates(question, offered):
    """`offered` has a family's own lists of answers, for questions with too many to try."""
    if question.name in (listed := USUAL | offered):
        return listed[question.name]
    if question.kind == values.BOOLEAN:
        return [True, False]
    if question.kind == values.INTEGER:
        least, most = question.bounds
        return list(range(least, min(most, least + 3) + 1))
    assert question.kind == values.CHOICE, f"{question.name} needs a list of answers"
    return list(question.choices)


def completed(engine, answers, offered, chance):
    """With a random answer to each question as it comes to be asked."""
    answers = dict(answers)
    while open_questions := [
        each
        for each in engine.survey(answers).asked
        if each.name not in answers and (each.name == "players" or "players" in answers)
    ]:
        answers[open_questions[0].name] = chance.choice(candidates(open_questions[0], offered))
    return answers


def match_under(engine, answers, seed):
    """Raises `ImpossibleRulesError` if the answers make no game."""
    return Match(_record(engine, answers, seed))


def _record(engine, answers, seed):
    players = engine.rules(answers).usual_players
    return GameRecord("", engine.name, engine.read_values(answers), players, seed)


def refusal_of(engine, answers):
    try:
        engine.rules(answers)
    except ImpossibleRulesError as error:
        return error
    return None


def _position(match):
    state = match.state
    legal = [match.move_text(move) for move in state.legal_moves()]
    zones = sorted((z.name, z.owner, z.sight, sorted(z.cards)) for z in state.zones() if z.cards)
    figures = list(state.scores), list(state.deals), state.pot
    return state.to_move, state.finished, legal, figures, zones


def _course(match, opening=(), most_moves=400):
    """Yield each position with the move that led to it.

    After the opening, it is played at random if its seed is even, and else by the policies.
    """
    bot = SearchBot(0) if match.record.seed % 2 else random_bot
    bots, opening = dict.fromkeys(range(match.state.players), bot), list(opening)
    yield None, _position(match)
    while not match.state.finished and len(match.moves) < most_moves:
        if opening:
            match.play(opening.pop(0))
        else:
            match.play_bots(bots, 1)
        yield match.moves[-1], _position(match)


def _departs_from(course, match):
    for move, position in course:
        if move is not None:
            match.play(move)
        if _position(match) != position:
            return True
    return False


def games_part(first, second, opening=(), most_moves=400):
    """Whether two matches come to differ in a move, a card or a score. Words do not count."""
    return _departs_from(_course(first, opening, most_moves), second)


def changes_some_game(engine, answers, question, offered, chance, seeds):
    """Whether any other answer to a question makes another game beside the rest."""
    others = [each for each in candidates(question, offered) if each != answers[question.name]]
    changed = [completed(engine, answers | {question.name: v}, offered, chance) for v in others]
    record, rules = _record(engine, answers, 0), {}
    for seed in range(seeds):
        # The first match is played once, and only as far as some other keeps to it.
        courses = tee(_course(Match(replace(record, seed=seed))), len(changed))
        for at, course in enumerate(courses):
            try:
                rules[at] = rules.get(at) or engine.read_values(changed[at])
                second = Match(replace(record, seed=seed, rules=rules[at]))
            except EngineError:
                continue
            if _departs_from(course, second):
                return True
    return False
