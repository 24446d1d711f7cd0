"""Counting what was taken, and what the count adds to the score."""

from mypy_extensions import i64

from games.engine.core.assembly import Phase
from games.engine.core.cards import NO_CARD, Card, Cards, gathered, holds, spread
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.events import NOBODY, Seat
from games.engine.core.questions.answers import Answers
from games.engine.families.fishing import census
from games.engine.families.fishing.state import FishingState

_LAST_IN_ORDER = 1_000


class ScoringRow:
    """A row of `capture-points`, at `place` among the answers. A feat scores as it is done."""

    def __init__(self, answers: Answers, place: i64) -> None:
        row = answers["capture-points"][place]
        self.place = place
        self.rule: str = f"capture-points/{row['name']}"
        self.scored_for: str = row["for"]
        self.is_feat = self.scored_for not in ("most", "each", "copies")
        self.cards: Cards = census.cards_of_row(answers, row)
        self.copies: i64 = row.get("copies", 0)
        self.points: i64 = row["points"]
        self.is_paid: bool = row["reckoned"] == "paid"
        self.order: i64 = row.get("order", _LAST_IN_ORDER)
        least = 2 if self.scored_for.startswith("identical") else self.copies
        if not self.cards or least > census.copies(answers):
            raise ImpossibleRulesError(
                f"The pack does not have the cards that score for {self.rule}.",
                [self.rule, "pack", "pack-copies", "removed-ranks", "removed-cards"],
            )

    def number_in(self, pile: list[Card]) -> i64:
        """Of its cards or, for copies, of the kinds of which the pile has just so many."""
        if self.copies:
            return len([c for c in spread(gathered(pile) & self.cards) if self._is_set(pile, c)])
        return len([card for card in pile if holds(self.cards, card)])

    def _is_set(self, pile: list[Card], card: Card) -> bool:
        return pile.count(card) == self.copies


class Scoring(Phase[FishingState]):
    """Rows are counted in `stages`, and the count stops after one that reaches the target.

    A side is known by its first seat, and its partners' captures are counted with that seat's.
    """

    def __init__(self, answers: Answers) -> None:
        super().__init__("scoring")
        rows = [ScoringRow(answers, place) for place in range(len(answers["capture-points"]))]
        self.rows = sorted(rows, key=lambda row: int(row.order))
        self.last_card_sweeps: bool = answers.get("last-card-sweeps", False)
        self.ties_score: bool = answers.get("majority-tie") == "each-scores"
        self.deal_score: str = answers.get("deal-score", "")
        self.lowest_deals: bool = answers.get("next-dealer") == "lowest-scorer"
        self.lurch_score: i64 = answers.get("lurch-score", 0)
        self.lurch_games: i64 = answers.get("lurch-games", 1)
        self.as_taken: bool = answers.get("counting-out") == "as-taken"
        self.stages = [self.rows]
        if answers.get("counting-out") == "in-order":
            self.stages = [[row] for row in self.rows]
        elif self.as_taken:
            early = [
                r for r in self.rows if r.is_feat or (r.scored_for == "each" and not r.is_paid)
            ]
            self.stages = [early, [row for row in self.rows if row not in early]]

    def note_sweep(self, state: FishingState, with_last_card: bool) -> None:
        for row in self.rows:
            if row.scored_for == "sweep":
                if with_last_card and not self.last_card_sweeps:
                    state.tell("late-sweep", state.to_move, ["last-card-sweeps"], [])
                else:
                    self._note(state, row, ["last-card-sweeps"] if with_last_card else [])

    def note_identical(self, state: FishingState, card: Card) -> None:
        feat = "identical-from-hand" if state.turned == NO_CARD else "identical-from-stock"
        for row in self.rows:
            if row.scored_for == feat and holds(row.cards, card):
                self._note(state, row, [])

    def is_out_already(self, state: FishingState) -> bool:
        """Whether points that are marked as they are taken have won the game."""
        if not self.as_taken:
            return False
        counts: list[i64] = [0] * state.players
        for row in self.stages[0]:
            for side in _sides(state):
                counts[side] = counts[side] + self._times(state, row, side) * row.points
        return _reaches_target(state, counts)

    def begin(self, state: FishingState) -> bool:
        counts: list[i64] = [0] * state.players
        for stage in self.stages:
            for row in stage:
                self._count(state, row, counts)
            if stage is not self.stages[-1] and _reaches_target(state, counts):
                state.tell("counted-out", NOBODY, ["counting-out", "target-score"], [])
                break
        state.counts = [counts[_side_of(state, seat)] for seat in range(state.players)]
        if self.deal_score:
            self._score(state, counts)
        if self.lurch_score:
            self._count_a_lurch(state)
        if self.lowest_deals:
            seats = state.dealt_in()
            lowest = min([state.counts[seat] for seat in seats])
            state.lowest_scorer = next(seat for seat in seats if state.counts[seat] == lowest)
        return False

    def _count_a_lurch(self, state: FishingState) -> None:
        """Every loser must be short of the score. The match adds one game, and this the rest."""
        match, seats = state.assembly.match, state.round_from(0)
        scores: list[i64] = [state.scores[seat] + state.gains[seat] for seat in seats]
        winners = match.leaders(scores, seats)
        if not match.target_is_reached(scores) or match.are_level(winners):
            return
        if all(scores[seat] < self.lurch_score for seat in seats if seat not in winners):
            more = self.lurch_games - 1
            state.games = [state.games[seat] + more * i64(seat in winners) for seat in seats]
            figures = [self.lurch_score, self.lurch_games]
            state.tell("lurch", NOBODY, ["lurch-score", "lurch-games"], figures)

    def _note(self, state: FishingState, row: ScoringRow, why: list[str]) -> None:
        seat = state.to_move
        state.tell("feat", seat, [row.rule, *why], [row.place])
        if row.is_paid:
            _collect(state, _side_of(state, seat), row.points, [row.rule])
        else:
            state.feats = [*state.feats, (_side_of(state, seat), row.place)]

    def _times(self, state: FishingState, row: ScoringRow, side: Seat) -> i64:
        if row.is_feat:
            return state.feats.count((side, row.place))
        return row.number_in([card for seat in _seats_of(state, side) for card in state.won[seat]])

    def _count(self, state: FishingState, row: ScoringRow, counts: list[i64]) -> None:
        sides = _sides(state)
        numbers = [self._times(state, row, side) for side in sides]
        why, most = [row.rule], max(numbers)
        if row.scored_for == "most" and most and numbers.count(most) > 1:
            why.append("majority-tie")
            if not self.ties_score:
                state.tell("tied", NOBODY, ["majority-tie", row.rule], [row.place, most])
                return
        for at in range(len(sides)):
            side, number = sides[at], numbers[at]
            times: i64 = i64(number == most) if row.scored_for == "most" else number
            if number and times:
                state.tell("count", side, why, [row.place, times * row.points, number])
                if row.is_paid:
                    _collect(state, side, times * row.points, why)
                else:
                    counts[side] = counts[side] + times * row.points

    def _score(self, state: FishingState, counts: list[i64]) -> None:
        sides, most = _sides(state), max(counts)
        leaders = [side for side in sides if counts[side] == most]
        for side in sides:
            gain: i64 = 0
            if self.deal_score == "all-points":
                gain = counts[side]
            elif self.deal_score == "difference":
                gain = max(0, 2 * counts[side] - sum(counts))
            elif self.deal_score == "one-for-most":
                gain = i64(leaders == [side])
            state.tell("total", side, ["deal-score"], [counts[side], gain])
            for seat in _seats_of(state, side):
                state.gain(seat, gain)
        if self.deal_score == "difference-paid":
            for leader in leaders:
                for side in sides:
                    _pay(state, side, leader, most - counts[side], ["deal-score"])


def _side_of(state: FishingState, seat: Seat) -> Seat:
    return seat % 2 if state.assembly.match.two_sides else seat


def _sides(state: FishingState) -> list[Seat]:
    return sorted([seat for seat in state.dealt_in() if _side_of(state, seat) == seat])


def _seats_of(state: FishingState, side: Seat) -> list[Seat]:
    return [seat for seat in state.round_from(0) if _side_of(state, seat) == side]


def _reaches_target(state: FishingState, counts: list[i64]) -> bool:
    scores = [state.scores[seat] + state.gains[seat] + counts[seat] for seat in _sides(state)]
    return state.assembly.match.target_is_reached(scores)


def _pay(state: FishingState, payers: Seat, payees: Seat, amount: i64, why: list[str]) -> None:
    """Between two sides. Each player of the one pays one player of the other."""
    for payer, payee in zip(_seats_of(state, payers), _seats_of(state, payees), strict=True):
        state.pay(payer, payee, amount, why)


def _collect(state: FishingState, side: Seat, amount: i64, why: list[str]) -> None:
    for other in _sides(state):
        if other != side:
            _pay(state, other, side, amount, why)
