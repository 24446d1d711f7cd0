"""What the moves of the tricks family depend on, when some of the cards were not seen."""

from games.engine.core.cards import Card, code_of, of_ranks, spread, whole_suit
from games.engine.core.events import FIRST_CALL, NOBODY, Event
from games.engine.core.notation import CARDS_BY_CODE
from games.engine.core.zones import HAND, STOCK
from games.engine.match import Match
from games.engine.phases import calls, slugs
from games.engine.phases.calls import kind_of
from games.engine.phases.trumps.ranking import card_of, suit_index
from games.notebook.cards import Seen
from games.notebook.moves import cards_named
from games.play.witnessed.known_cards import Ledger
from games.play.witnessed.outcome import HaltError
from games.play.witnessed.sight import Sight, hand_unseen

#: The rules that pay for cards held.
_FOR_HOLDING = ("declarations", slugs.CHIEFS_COUNTED, slugs.CHIEF_FEE)
#: After these events the turn goes to whoever holds the cards that a question names.
_BY_HOLDER = {"lead": "opening-card", "forced": "forcing-cards", "all-pass": "forcing-cards"}


class Tricks(Sight):
    """A duty arises only from a card that is held.

    So what the known cards forbid is forbidden, and what would be allowed even with every
    unplaced card in the hand is allowed. Where a turn goes to the holder of a card, that must
    have been seen.
    """

    has_hindsight = True

    def __init__(self, match: Match, ledger: Ledger) -> None:
        super().__init__(match, ledger)
        self._answers = match.assembly.answers
        self._seen_as_dealt = [bool(cards) for cards in ledger.held]
        self._is_owed_a_card = NOBODY
        self._discards_are_seen = self._count_is_seen = True

    def check_deal(self, seen: Seen, turned_to: str) -> None:
        super().check_deal(seen, turned_to)
        turns_late = self._answers.get("fresh-pot-trumps") == "at-first-void"
        if turned_to == STOCK and self.ledger.stock[0] is None and not turns_late:
            raise HaltError("the turned card was not seen, so trumps are not known")
        if self._answers.get("turned-trump", "").startswith("holder") and self._robber_is_unknown():
            raise HaltError("not every hand was seen, so it is not known who takes the turned card")

    def from_hand(self, move: str) -> list[Card]:
        return [] if move.startswith(("call ", "pick ")) else cards_named(move)

    def prepare(self, seat: int, move: str) -> bool:
        number, ledger = self.match.read_move(move), self.ledger
        kind = None if number is None else kind_of(number)
        if number is not None and kind == calls.MARRY:
            self._reveal(seat, [card_of(rank, number - calls.MARRY) for rank in "KQ"])
        if kind == calls.SWAP and len(ranks := self._answers["swapping-ranks"]) == 1:
            self._reveal(seat, [card_of(ranks[0], suit_index(self.state.turned))])
        self.lay_out()
        if kind == calls.CALL:
            return self._prepare_call(seat, move)
        known, blind = ledger.held[seat], ledger.blind[seat]
        if number is None or not blind:
            return True
        if kind in (calls.SWAP, calls.MARRY):
            self._lay_known(seat)
            if self.is_refused(move):
                raise hand_unseen(seat)
        elif cards := self.from_hand(move):
            self.state.lay(HAND, seat, known + spread(ledger.unplaced()))
            is_sure = number >= FIRST_CALL or not self.is_refused(move)
            # More copies of the card that is played bring no duty that it does not bring itself.
            self.state.lay(HAND, seat, known + cards * blind)
            return is_sure
        return True

    def choices(self) -> list[str]:
        seat = self.state.to_move
        self.lay_out()
        self.state.lay(HAND, seat, self.ledger.held[seat])
        return [self.match.move_text(move) for move in self.state.legal_moves()]

    def stand_in_for(self, seat: int, move: str) -> str:
        """A discard from a hand of which nothing was seen changes nothing that is known."""
        if move.startswith("discard") and self.ledger.blind[seat] and not self._seen_as_dealt[seat]:
            self._discards_are_seen = False
            return f"discard {code_of(self.ledger.stand_ins(seat, 1)[0])}"
        return super().stand_in_for(seat, move)

    def witnessed(self, event: Event) -> Event | None:
        self._check_the_turn(event)
        shown, any_unseen = self._entered(event), any(self.ledger.blind)
        if event.kind == "leftovers":
            self._count_is_seen = self._discards_are_seen and not any_unseen
        is_for_holding = bool(event.rules) and event.rules[0].partition("/")[0] in _FOR_HOLDING
        return shown if self._count_is_seen and not (is_for_holding and any_unseen) else None

    def rules_of_the_turn(self) -> list[str]:
        leads = [event for event in self.match.events if event.kind in ("lead", "trick")]
        if not leads:
            return ["exchange-order", *super().rules_of_the_turn()]
        return ["play-direction"] if self.state.trick.size else leads[-1].rules

    def _robber_is_unknown(self) -> bool:
        """One who robs in turn is found from the cards as they are laid out, but for the leader."""
        ledger, state = self.ledger, self.state
        is_in_turn = self._answers["turned-trump"] == "holder-in-turn-may-take"
        if not is_in_turn or state.phase.name not in ("play", "robbing"):
            return any(ledger.blind)
        entitling = of_ranks(self._answers["robbing-ranks"]) & whole_suit(state.turned)
        could_be_held = any(ledger.blind) and ledger.unplaced() & entitling
        return bool(could_be_held or ledger.blind[state.to_move])

    def _lay_known(self, seat: int) -> None:
        """Copies of a known card make up the number."""
        known = self.ledger.held[seat]
        self.state.lay(HAND, seat, known + known[:1] * self.ledger.blind[seat])

    def _prepare_call(self, seat: int, move: str) -> bool:
        """Which cards may be called depends on the whole of the caller's hand."""
        ledger, contract = self.ledger, self.state.bid.contract
        if self.state.phase.name != "calling":
            return True
        self._lay_known(seat)
        if self.is_refused(move):
            if ledger.blind[seat]:
                raise hand_unseen(seat)
            return True
        holder_acts = contract.helped_by == "bought-card" or contract.trumps == "named-by-partner"
        if holder_acts and any(ledger.blind) and ledger.holder(cards_named(move)[0]) is None:
            raise HaltError("it was not seen who held the card that was called")
        return not ledger.blind[seat]

    def _check_the_turn(self, event: Event) -> None:
        ledger = self.ledger
        if not any(ledger.blind):
            return
        if event.kind == "counted-out":
            raise HaltError("whether the game was won there depends on cards that were not seen")
        if event.kind == "declare" and event.rules[0] in self._winning_declarations():
            raise HaltError("whether a hand won without play depends on cards that were not seen")
        codes = self._answers.get(_BY_HOLDER.get(event.kind, ""), [])
        if event.kind in ("compelled", "forced", "all-pass", "all-play", "declarer"):
            codes = [*codes, *self._cards_that_compel()]
        holders = {ledger.holder(CARDS_BY_CODE[code]) for code in codes}
        if None in holders or (holders and event.kind == "lead" and holders != {event.seat}):
            raise HaltError("the next turn goes to the holder of a card, and not all were seen")

    def _cards_that_compel(self) -> list[str]:
        """Those of each contract that their holder would have to play over the standing bid."""
        rank = self.state.bid.contract.rank
        rows = [row for row in self._answers.get("contracts", []) if row["rank"] >= rank]
        return [code for row in rows for code in row.get("forced-by", [])]

    def _winning_declarations(self) -> list[str]:
        rows = self._answers.get("declarations", [])
        return [f"declarations/{row['name']}" for row in rows if row["does"] == "wins-deal"]

    def _entered(self, event: Event) -> Event | None:
        """Follow in the ledger the cards that an event moves, but for those that its move names."""
        ledger, seat, kind = self.ledger, event.seat, event.kind
        is_turned_card = not event.face_down and "turned-trump" in event.rules
        if kind in ("turn", "open-stock"):
            if None in ledger.take_from_stock(len(event.cards)):
                raise HaltError("a card that was then turned from the stock was not seen")
        elif kind in ("pick", "receive") or (kind in ("draw", "take-up") and is_turned_card):
            ledger.held[seat] += event.cards
        elif kind in ("draw", "take-in", "take-up", "spare-hand"):
            if not ledger.draw(seat, len(event.cards), len(self.match.moves)):
                return Event(kind, seat, event.rules, None, [len(event.cards)], True)
        elif kind == "discard" and "spare-hand" in event.rules:
            was_seen = not ledger.blind[seat]
            self._discards_are_seen &= was_seen
            ledger.held[seat], ledger.blind[seat] = [], 0
            return event if was_seen else event.as_seen_by(NOBODY)
        elif kind == "swap":
            ledger.held[seat].remove(event.cards[0])
            ledger.held[seat].append(event.cards[1])
        elif kind == "hand-over":
            ledger.held[seat].remove(event.cards[0])
            ledger.held[self.state.declarer] += event.cards
            self._is_owed_a_card = seat
        elif kind == "give" and self._is_owed_a_card != NOBODY:
            ledger.held[self._is_owed_a_card] += event.cards
            self._is_owed_a_card = NOBODY
        return event
