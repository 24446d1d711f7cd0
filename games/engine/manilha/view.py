"""What one seat knows of a deal of Manilha."""

from mypy_extensions import i64

from games.engine.cards import (
    NO_CARDS,
    Cards,
    code_of,
    codes_of,
    count,
    gathered,
    holds,
    only,
    spread,
    suit_of,
)
from games.engine.chance import Generator
from games.engine.hidden import place_cards
from games.engine.manilha.duties import playable
from games.engine.manilha.rules import PLAYERS
from games.engine.manilha.scoring import trick_points
from games.engine.manilha.state import ManilhaState
from games.engine.state import Seat, State, View
from games.engine.tricks import Trick


class ManilhaView(View):
    """`known` is the state with the seed, the stock and the other hands taken out."""

    def __init__(self, state: ManilhaState, seat: Seat) -> None:
        super().__init__(state, seat)
        self.held: list[i64] = [count(hand) for hand in state.hands]
        self.stock_size: i64 = len(state.stock)
        self.known = state.clone()
        self.known.seed = 0
        self.known.stock = []
        self.known.allowed = NO_CARDS
        for other in range(PLAYERS):
            if not self.sees(other):
                self.known.hands[other] = NO_CARDS
        self._places: list[list[Cards]] = []

    def hands(self) -> list[list[str] | None]:
        known = self.known
        return [
            codes_of(known.pack.in_order(known.hands[seat])) if self.sees(seat) else None
            for seat in range(PLAYERS)
        ]

    def table(self) -> dict[str, object]:
        known = self.known
        last = known.last_trick
        return {
            "dealer": known.dealer,
            "trump": suit_of(known.turned),
            "turned": code_of(known.turned),
            "leader": known.trick.leader,
            "trick": codes_of(known.trick.cards),
            "last_trick": None if last is None else self._finished(last),
            "points": known.side_points() * 2,
            "held": self.held.copy(),
            "stock": self.stock_size,
        }

    def sample(self, chance: Generator) -> State:
        state = self.known.clone()
        state.seed = chance.word()
        hidden = [seat for seat in range(PLAYERS) if not self.sees(seat)]
        unseen = state.pack.cards
        for trick in [*state.taken, state.trick]:
            unseen &= ~gathered(trick.cards)
        for hand in state.hands:
            unseen &= ~hand
        if not self._places:
            self._places = self._what_each_card_may_be()
        places = [place for seat in hidden for place in self._places[seat]]
        cards = place_cards(places + [unseen] * self.stock_size, spread(unseen), chance)
        for seat in hidden:
            state.hands[seat] = gathered(cards[: self.held[seat]])
            cards = cards[self.held[seat] :]
        state.stock = cards
        state.give_turn(state.to_move)
        return state

    def _finished(self, trick: Trick) -> dict[str, object]:
        return {
            "leader": trick.leader,
            "cards": codes_of(trick.cards),
            "winner": trick.winner(PLAYERS),
            "points": trick_points(trick.cards, self.known.pack, self.known.rules),
        }

    def _what_each_card_may_be(self) -> list[list[Cards]]:
        """For each seat, and each card that it still holds, the cards that this one could be.

        A card played shows that its player held nothing which would have forbidden it. That says
        nothing of cards drawn later, so each held card has its own set, the longest held first.
        """
        known = self.known
        pack, rules = known.pack, known.rules
        places = [[pack.cards] * rules.hand_size for _ in range(PLAYERS)]
        places[known.dealer][0] = only(known.turned)
        draws: i64 = pack.left_over // PLAYERS if rules.drawing else 0
        for played in [*known.taken, known.trick]:
            trick = Trick(played.leader, played.trumps, pack.higher)
            for card in played.cards:
                seat = (played.leader + len(trick.cards)) % PLAYERS
                possible: Cards = NO_CARDS
                for other in spread(pack.cards):
                    if holds(playable(only(card) | only(other), trick, rules), card):
                        possible |= only(other)
                held = places[seat]
                held.pop([holds(place, card) for place in held].index(True))
                places[seat] = [place & possible for place in held]
                trick.add(card)
            if draws and len(played.cards) == PLAYERS:
                draws -= 1
                for held in places:
                    held.append(pack.cards)
        return places
