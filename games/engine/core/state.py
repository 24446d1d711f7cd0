"""A match in play: deal after deal, each a sequence of phases."""

from typing import Any, Final

from mypy_extensions import i64

from games.engine.core.assembly import Assembly, Phase
from games.engine.core.cards import EVERY_CARD, Card, Cards
from games.engine.core.chance import Generator
from games.engine.core.events import NOBODY, POT, Event, Move, Seat
from games.engine.core.start import Start
from games.engine.core.view import View
from games.engine.core.zones import HAND, Zone

_NO_DEALS: Final[list[list[i64]]] = []
_NO_WINNERS: Final[list[Seat]] = []


class State:
    """A whole match, hidden cards included. Each family extends it with the cards of a deal.

    `gains` is what this deal will add to `scores`, `deals` has each finished deal's points, and
    `games` counts the games won in a rubber. **These four lists are replaced and never changed,**
    so a clone shares them. `start` is kept through the first deal, but not by a clone. `log` is
    `None` when nobody will read it, as in a clone.
    """

    def __init__(self, assembly: Assembly, seed: int) -> None:
        self.assembly: Final = assembly
        self.players: i64 = assembly.players
        self.seed = seed
        self.dealer: Seat = 0
        self.to_move: Seat = NOBODY
        self.phase: Phase[Any] = assembly.phase_at(0)
        self.phase_number: i64 = 0
        self.cut_short = False
        self.scores: list[i64] = assembly.nothing_each
        self.gains: list[i64] = assembly.nothing_each
        self.games: list[i64] = assembly.nothing_each
        self.deals = _NO_DEALS
        self.pot: i64 = 0
        self.ended_by = ""
        self.start: Start | None = None
        self.log: list[Event] | None = None

    # Moves

    @property
    def finished(self) -> bool:
        return self.to_move == NOBODY

    def begin(self, start: Start | None, log: list[Event] | None) -> None:
        """Make the first deal, around the cards that `start` places."""
        self.start, self.log = start, log
        if start is not None and start.scores is not None:
            self.scores = list(start.scores)
        self._go_on_from(0)

    def legal_moves(self) -> list[Move]:
        return [] if self.finished else self.phase.legal_moves(self)

    def refusal(self, move: Move) -> Event | None:
        """Why the rules forbid this move now, if they do."""
        if self.finished:
            return Event("match-over", NOBODY, [self.ended_by])
        return None if self.phase.allows(self, move) else self.phase.refusal(self, move)

    def apply(self, move: Move) -> None:
        """Make one of the legal moves. Raises `ValueError` for any other, changing nothing."""
        if self.finished or not self.phase.allows(self, move):
            raise ValueError("That move is not legal.")
        self.apply_legal(move)

    def apply_legal(self, move: Move) -> None:
        if not self.phase.apply(self, move):
            self._go_on_from(self.phase_number + 1)

    def random_move(self, chance: Generator) -> Move:
        return self.phase.random_move(self, chance)

    def play_deal_at_random(self, chance: Generator) -> i64:
        """Make random moves to the end of this deal, and say how many they were."""
        deals = self.deals
        moves: i64 = 0
        while self.deals is deals and not self.finished:
            moves += self.phase.play_at_random(self, chance)
            self._go_on_from(self.phase_number + 1)
        return moves

    def _go_on_from(self, number: i64) -> None:
        """Run the phases from this one until a seat has a move, or the match is over."""
        last = i64(len(self.assembly.phases)) - 1
        while True:
            if number > last:
                self._close_deal()
                if self.ended_by:
                    return
                number = 0
            elif self.cut_short:
                number = last
            self.phase, self.phase_number = self.assembly.phase_at(number), number
            if self.phase.begin(self):
                return
            number += 1

    def skip_to_settlement(self) -> None:
        """When this phase ends, none follows it but the last."""
        self.cut_short = True

    # Seats

    def after(self, seat: Seat) -> Seat:
        return seat + 1 if seat + 1 < self.players else i64(0)

    def round_from(self, seat: Seat) -> list[Seat]:
        return self.assembly.rounds[seat]

    def is_in(self, seat: Seat) -> bool:
        return not self.assembly.match.is_eliminated(self.scores[seat])

    def dealt_in(self) -> list[Seat]:
        """Those who get cards, in order of play from the seat after the dealer."""
        match, seats = self.assembly.match, self.round_from(self.after(self.dealer))
        if match.dealer_sits_out:
            seats = seats[:-1]
        return [seat for seat in seats if self.is_in(seat)] if match.elimination else seats

    def next_dealer(self) -> Seat:
        seat = self.dealer if self.assembly.match.same_dealer else self.after(self.dealer)
        while not self.is_in(seat):
            seat = self.after(seat)
        return seat

    # Scores

    def gain(self, seat: Seat, amount: i64) -> None:
        if seat == POT:
            self.pot += amount
        else:
            self.gains = self.gains.copy()
            self.gains[seat] = self.gains[seat] + amount

    def pay(self, payer: Seat, payee: Seat, amount: i64, why: list[str]) -> None:
        """Either may be the `POT`, which is carried from deal to deal."""
        self.gain(payer, -amount)
        self.gain(payee, amount)
        if self.log is not None and amount:
            self.log.append(Event("pay", payer, why, None, [payee, amount]))

    def deal_points(self) -> list[i64]:
        """The entry in `deals` for the deal that is ending."""
        return self.gains

    def payoff(self, seat: Seat) -> i64:
        """How far a seat is ahead of all the others together, which is what a bot plays for.

        A partner's equal score cancels out, and so do chips left in a pot that anyone may win.
        """
        match = self.assembly.match
        lead: i64 = 0
        for other in range(self.players):
            lead += self.scores[seat] - self.scores[other]
        if match.lowest_wins:
            lead = -lead
        if match.rubber_games:
            lead += (self.games[seat] * self.players - sum(self.games)) * match.target
        return lead

    def cause_of_end(self, scores: list[i64]) -> str:
        """The question that ends the match with this deal, which leaves these scores, if any."""
        match = self.assembly.match
        if match.elimination and len([s for s in scores if not match.is_eliminated(s)]) < 2:
            return "elimination-score"
        if match.rubber_games:
            if max(self.games) >= match.rubber_games:
                return "rubber-games"
        elif self._game_winners(scores):
            return "target-score"
        return match.limited_by if len(self.deals) + 1 >= match.most_deals else ""

    def _game_winners(self, scores: list[i64]) -> list[Seat]:
        match = self.assembly.match
        if not match.target_is_reached(scores):
            return _NO_WINNERS
        leaders = match.leaders(scores, self.round_from(0))
        return _NO_WINNERS if match.tie_plays_on and match.are_level(leaders) else leaders

    def _close_deal(self) -> None:
        match = self.assembly.match
        self.start = None
        scores = self._scores_with_gains()
        winners = self._game_winners(scores)
        if winners and match.rubber_games:
            self.games = [self.games[s] + int(s in winners) for s in range(self.players)]
            self.tell("game", NOBODY, ["target-score", "rubber-games"], winners)
        self.ended_by = self.cause_of_end(scores)
        if self.ended_by:
            self._close_match()
            return
        if not winners and match.target_is_reached(scores):
            self.tell("level", NOBODY, ["target-tie"], [])
        self.deals = [*self.deals, self.deal_points()]
        self.scores = self.assembly.nothing_each if winners else scores
        self.dealer = self.next_dealer()
        self.gains = self.assembly.nothing_each
        self.cut_short = False

    def _close_match(self) -> None:
        """A pot that is left is shared equally, the odd chips going to the first in order."""
        playing = [seat for seat in self.round_from(self.after(self.dealer)) if self.is_in(seat)]
        share, odd = divmod(int(self.pot), len(playing))
        for place, seat in enumerate(playing):
            self.pay(POT, seat, share + int(place < odd), [self.ended_by, "last-pot", "odd-chips"])
        self.deals = [*self.deals, self.deal_points()]
        self.scores = self._scores_with_gains()
        self.gains = self.assembly.nothing_each
        self.to_move = NOBODY
        winners = self.assembly.match.leaders(self.scores, playing)
        why = [self.ended_by, "match-end", "played-for"]
        self.tell("match", NOBODY, why, [self.scores[winners[0]], *winners])

    def _scores_with_gains(self) -> list[i64]:
        return [self.scores[seat] + self.gains[seat] for seat in self.round_from(0)]

    def tell(self, kind: str, seat: Seat, why: list[str], numbers: list[i64]) -> None:
        """Log an event with no cards. On a move's path, test `log` first to spare the lists."""
        if self.log is not None:
            self.log.append(Event(kind, seat, why, None, numbers))

    # Cards, as each family keeps them

    def deal_out(self, cards: list[Card], order: list[Seat]) -> None:
        """Begin a deal from this pack, top card first, serving these seats in order."""
        hands: list[list[Card]] = [[] for _seat in self.round_from(0)]
        stock = self.assembly.dealing.deal(cards, order, hands, [])
        self.pick_up(hands, stock)

    def pick_up(self, hands: list[list[Card]], stock: list[Card]) -> None:
        """Take the cards of `deal_out`, and forget the last. Each hand is in the order dealt."""
        raise NotImplementedError

    def zones(self) -> list[Zone]:
        """Every card of the pack lies in exactly one."""
        raise NotImplementedError

    def lay(self, name: str, owner: Seat, cards: list[Card]) -> None:
        """Put these cards in a zone that can be hidden, in place of those that are there."""
        raise NotImplementedError

    def cards_in(self, name: str, owner: Seat) -> list[Card]:
        for zone in self.zones():
            if zone.name == name and zone.owner == owner:
                return zone.cards
        return []

    def clone(self) -> "State":
        raise NotImplementedError

    def copy_match_to(self, other: "State") -> None:
        other.dealer, other.to_move = self.dealer, self.to_move
        other.phase, other.phase_number = self.phase, self.phase_number
        other.cut_short, other.ended_by = self.cut_short, self.ended_by
        other.scores, other.gains, other.games = self.scores, self.gains, self.games
        other.deals, other.pot = self.deals, self.pot

    # Views. All that take a `view` but `after_sampling` are called on its `known` state.

    def view(self, seat: Seat) -> View:
        """What one seat knows, or with `EVERY_SEAT` what an onlooker of open hands sees."""
        return View(self, seat)

    def forget(self, seat: Seat) -> None:
        """Clear whatever lies outside the zones that this seat cannot know."""

    def shown_hand(self, view: View, seat: Seat) -> list[Card] | None:
        return self.cards_in(HAND, seat) if view.sees(seat) else None

    def table(self, view: View) -> dict[str, object]:
        table: dict[str, object] = {"dealer": self.dealer, "phase": self.phase.name}
        if self.assembly.match.rubber_games:
            table["games"] = self.games.copy()
        return table

    def hidden_places(self, view: View) -> list[Cards]:
        """What each card of the hidden zones can be, in their order, from what play has shown."""
        return [EVERY_CARD] * len(view.unseen)

    def after_sampling(self, view: View, chance: Generator) -> None:
        """Work out again what follows from the cards that have just been laid."""

    def determinize(self, view: View, chance: Generator) -> "State":
        """A sample for the search. It may favour the hands with which the others would play so."""
        return view.sample(chance)

    def private_key(self, seat: Seat) -> i64:
        """A number that tells apart the hands that a seat may come to hold by drawing."""
        return 0
