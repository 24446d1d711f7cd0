"""The answers of a banking game that more than one phase reads."""

from mypy_extensions import i64

from games.engine.core.assembly import Assembly
from games.engine.core.cards import FULL_PACK
from games.engine.core.errors import ImpossibleRulesError
from games.engine.core.questions.answers import Answers
from games.engine.families.banking.hands.duties import Duties
from games.engine.families.banking.hands.worth import Ranking
from games.engine.families.banking.slugs import HAND_OVER_TARGET, TWO_SIDES


class BankingAssembly(Assembly):
    def __init__(self, answers: Answers) -> None:
        super().__init__(answers, False)
        self.ranking = Ranking(answers)
        self.counting = self.ranking.counting
        self.hand_size: i64 = self.dealing.hand_size
        self.has_bank: bool = answers["settlement"] == "bank"
        self.draws: bool = answers["hand-drawing"] != "none"
        self.from_bottom: bool = answers.get("draw-from") == "bottom"
        self.busts_are_thrown: bool = answers.get(HAND_OVER_TARGET) == "thrown-in-at-once"
        self.has_capital: bool = answers["stake-choice"] == "within-the-bank"
        self.players_hands: str = answers.get("players-hands", "one-each")
        self.shares_hands: bool = self.players_hands != "one-each"
        self.has_sides: bool = self.players_hands in TWO_SIDES
        self.others_play_on: bool = answers.get("players-natural") == "others-play-on"
        self.splitting: str = answers.get("splitting", "never")
        self.deals_on: bool = bool(answers["shuffles"])
        self.players_duties = Duties(answers, self.ranking, "players")
        self.dealers_duties = Duties(answers, self.ranking, "dealer")
        face_up = answers.get("cards-face-up", "" if answers["hands-concealed"] else "all")
        self.drawn_face_up: bool = face_up in ("drawn", "last-dealt-and-drawn", "all")
        #: How many of the cards dealt to a hand, counting from the first, lie face down.
        self.dealt_face_down: i64 = self.hand_size
        if face_up in ("last-dealt", "last-dealt-and-drawn", "all"):
            self.dealt_face_down = 0 if face_up == "all" else self.hand_size - 1
        self.move_work = 2
        # Fitting hidden hands to the draws is slow. Without draws, luck is nearly everything.
        self.sample_work = 10 + 16 * self.players if self.draws else i64(10)
        self.caution = 1.0 if self.draws else 3.0
        self._check()

    def is_face_up(self, place: i64) -> bool:
        """Of the card at this place in a hand."""
        return self.drawn_face_up if place >= self.hand_size else place >= self.dealt_face_down

    def _check(self) -> None:
        if self.dealing.pack > FULL_PACK:
            raise ImpossibleRulesError(
                "Cards of no suit have no pips to count. List them in removed-cards.",
                ["pack", "removed-cards"],
            )
        if 0 < self.ranking.card_limit <= self.hand_size:
            raise ImpossibleRulesError(
                "No card can be drawn unless card-limit is more than hand-size.",
                ["card-limit", "hand-size", "hand-drawing"],
            )
