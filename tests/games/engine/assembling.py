"""Games made of seeded random answers, and the search for a game that an answer changes."""

from dataclasses import replace

from games.engine.bots.players import SearchBot, random_bot
from games.engine.core.errors import EngineError, ImpossibleRulesError
from games.engine.core.events import EVERY_SEAT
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
    players = engine.rules(answers).usual_players
    return Match(GameRecord("", engine.name, engine.read_values(answers), players, seed))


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
    return state.to_move, legal, state.scores, state.deals, state.pot, zones


def games_part(first, second, opening=(), most_moves=400):
    """Whether two matches come to differ in a move, a card or a score. Words do not count.

    After the opening, the first is played at random if its seed is even, and else by the policies.
    """
    bot = SearchBot(0) if first.record.seed % 2 else random_bot
    bots, opening = dict.fromkeys(range(first.state.players), bot), list(opening)
    while _position(first) == _position(second):
        if first.state.finished or len(first.moves) >= most_moves:
            return first.position(EVERY_SEAT)["finished"] != second.state.finished
        if opening:
            first.play(opening.pop(0))
        else:
            first.play_bots(bots, 1)
        second.play(first.moves[-1])
    return True


def changes_some_game(engine, answers, question, offered, chance, seeds):
    """Whether any other answer to a question makes another game beside the rest."""
    others = [each for each in candidates(question, offered) if each != answers[question.name]]
    changed = [completed(engine, answers | {question.name: v}, offered, chance) for v in others]
    for seed in range(seeds):
        for other in changed:
            first = match_under(engine, answers, seed)
            try:
                second = Match(replace(first.record, rules=engine.read_values(other)))
            except EngineError:
                continue
            if games_part(first, second):
                return True
    return False
