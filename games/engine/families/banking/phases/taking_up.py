"""With the stakes made, the hands are taken up: each player's own, or one for several players."""

from games.engine.core.assembly import Phase
from games.engine.core.events import Seat
from games.engine.families.banking.phases.dealing_on import deal_from_stock
from games.engine.families.banking.phases.sides import holders_of_sides, sides_of, stakers
from games.engine.families.banking.seats import NO_HAND
from games.engine.families.banking.state import BankingState


class TakingUp(Phase[BankingState]):
    """Who holds a shared hand may depend on the stakes. So every seat is dealt to, and the cards
    that are not needed go back unseen, to the end of the stock that is drawn last. From a stock
    that is dealt on, the holders get their cards only now.
    """

    def __init__(self) -> None:
        super().__init__("taking up")

    def begin(self, state: BankingState) -> bool:
        if state.rules.shares_hands:
            self._share_hands(state, stakers(state))
            if not state.seats.hands[state.dealer]:
                deal_from_stock(state)
        state.taken_up = True
        rules = state.rules
        is_news = rules.draws or rules.dealt_face_down < rules.hand_size
        if state.log is not None and is_news and state.looked_at < rules.hand_size:
            for seat in state.playing():
                state.tell_of_hand(
                    "look", seat, ["hands-concealed", "cards-face-up", "named-keels"]
                )
        return False

    def _share_hands(self, state: BankingState, seats: list[Seat]) -> None:
        if state.rules.has_sides:
            holders, sides = holders_of_sides(state), sides_of(state)
            _share(state, holders[0], sides[0])
            _share(state, holders[1], sides[1][::-1])
        elif state.rules.players_hands == "one-held-by-highest-stake":
            stakes = [state.seats.stake(seat, True) for seat in seats]
            _share(state, seats[stakes.index(max(stakes))], seats)
        else:
            _share(state, seats[0], seats)


def _share(state: BankingState, holder: Seat, among: list[Seat]) -> None:
    seats = state.seats
    for seat in among:
        if seat != holder:
            spare = seats.hands[seat]
            state.stock = spare + state.stock if state.rules.from_bottom else state.stock + spare
            seats.hands[seat], seats.status[seat], seats.holder[seat] = [], NO_HAND, holder
    state.tell("holder", holder, ["players-hands"], among)
