"""A witnessed game set beside its variant's claims as they stand, ready to be shown."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any, cast

from django.contrib.auth.models import AnonymousUser, User
from django.urls import reverse

from games.engine.core.cards import Card
from games.engine.core.questions.question import for_players
from games.engine.record import GameRecord
from games.models import Claim, WitnessedGame
from games.models.prefetches import CLAIM_RELATIONS
from games.notebook.cards import codes
from games.play.visits.sharing import packed
from games.play.visits.visit import ALL
from games.play.witnessed.dealing import start_of
from games.play.witnessed.outcome import Replay, Step
from games.play.witnessed.remedies import Remedy, remedies
from games.play.witnessed.replay import replay
from games.reading.glossary import Glossary
from games.rules.grounds import named_in
from games.rules.rulebook import DraftRulebook, Ground, Rulebook
from sources.desk.citing.steps import is_public
from sources.reading.evidence import Evidence

MAX_CHOICES = 24


@dataclass(frozen=True)
class Line:
    """A move of the notebook. It has a `step` if it was replayed."""

    number: int
    move: str
    step: Step | None
    is_forbidden: bool


class Verdict:
    """A replay and its explanation. `at_desk`, a hidden variant is judged by its drafts."""

    def __init__(
        self, game: WitnessedGame, user: User | AnonymousUser, *, at_desk: bool = False
    ) -> None:
        self.game, self.seen, self._user = game, game.seen, user
        self.is_by_drafts = at_desk and not is_public(game.variant)
        self.rulebook = (DraftRulebook if self.is_by_drafts else Rulebook).of(game.variant)
        self.outcome = Replay()
        if self.rulebook.readiness.is_playable:
            self.outcome = replay(self.seen, self.rulebook.required_engine(), self._values)

    @cached_property
    def _values(self) -> dict[str, Any]:
        return self.rulebook.values()

    @cached_property
    def _answers(self) -> dict[str, object]:
        """Those that apply, each as it is with as many players as were seen."""
        return {
            name: for_players(value, self.seen.players)
            for name, value in self._values.items()
            if name in self.rulebook.asked
        }

    @property
    def turned(self) -> list[str | None]:
        return [] if self.seen.turned is None else codes([self.seen.turned])

    @property
    def stock(self) -> list[str | None]:
        return codes(self.seen.stock)

    @property
    def sits_out(self) -> bool:
        return bool(self._answers.get("dealer-sits-out"))

    @property
    def lines(self) -> list[Line]:
        steps, departs = self.outcome.steps, bool(self.outcome.departure and self.outcome.dealt)
        return [
            Line(at + 1, move, steps[at] if at < len(steps) else None, departs and at == len(steps))
            for at, move in enumerate(self.seen.moves)
        ]

    @property
    def last_line(self) -> Line | None:
        """The move at which the replay ends short of the notes, if it does."""
        rest = self.lines[len(self.outcome.steps) :]
        return rest[0] if rest and self.outcome.dealt else None

    @property
    def choices(self) -> list[str]:
        return self.outcome.choices[:MAX_CHOICES]

    @property
    def more_choices(self) -> int:
        return len(self.outcome.choices[MAX_CHOICES:])

    @cached_property
    def at_fault(self) -> list[Ground]:
        """The claim or conventional answer that forbids it, and then those that bear on that."""
        names = self.outcome.departure.rules if self.outcome.departure else []
        named = named_in(self.rulebook.grounds, names)
        grounds = [each for each in named if each.parameter.slug not in self.rulebook.idle]
        ids = [each.pk for each in grounds if isinstance(each, Claim)]
        claims = self.rulebook.visible_claims(*CLAIM_RELATIONS).in_bulk(ids)
        return [claims[each.pk] if isinstance(each, Claim) else each for each in grounds]

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence.of([each for each in self.at_fault if isinstance(each, Claim)], self._user)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.game.variant.game)

    @cached_property
    def remedies(self) -> list[Remedy]:
        return remedies(self.seen, self.rulebook, self.outcome) if self.outcome.departure else []

    @property
    def offers(self) -> list[tuple[Remedy, str]]:
        """Each remedy, and where to make it a rival claim, unless the variant has that already."""
        return [
            (each, "")
            if each.claim and each.claim.variant == self.game.variant
            else (each, self._rival_url(each.parameter.key, each.value))
            for each in self.remedies
        ]

    @property
    def rival_address(self) -> str:
        """The URL for adding a rival to the claim at fault, with the value that explains most."""
        departure = self.outcome.departure
        if not (departure and self.at_fault):
            return ""
        parameter = self.at_fault[0].parameter
        new = [each for each, url in self.offers if url and each.parameter == parameter]
        value = new[0].value if new else departure.suggests.get(parameter.slug)
        return self._rival_url(parameter.key, value)

    @cached_property
    def table_address(self) -> str:
        """The URL of this deal at the table, which shows every hand, so all must have been seen."""
        outcome, seen = self.outcome, self.seen
        hands = seen.hands[1:] if self.sits_out else seen.hands
        if not (outcome.steps and all(hand.is_whole for hand in hands)) or outcome.drew_unseen:
            return ""
        if "turned-card" in self._answers and seen.turned is None:
            return ""
        stock = tuple(takewhile(lambda card: card is not None, seen.stock))
        # A start lists the stock from the top.
        in_order = stock[::-1] if self._answers.get("draw-from") == "bottom" else stock
        start = replace(start_of(seen), stock=cast(tuple[Card, ...], in_order))
        variant, engine = self.game.variant, self.rulebook.required_engine()
        moves = tuple(step.move for step in outcome.steps)
        record = GameRecord(variant.slug, engine.name, self._values, seen.players, 0, start, moves)
        query = {"seat": ALL, "at": "0", "game": packed(record.as_json())}
        if self.is_by_drafts:
            return query["game"] and reverse("desk-variant-play", args=[variant.key], query=query)
        return query["game"] and reverse("variants-play", args=[variant.slug], query=query)

    def _rival_url(self, question: str, value: object) -> str:
        query = {} if value is None else {"answer": json.dumps(value)}
        return reverse("desk-witnessed-rival", args=[self.game.key, question], query=query)
