"""Every variant's answer to one question."""

from collections import defaultdict
from collections.abc import Sequence

from games.models import Claim, Kind, Parameter, Variant
from games.rules.card_wording import prefetch_faces
from games.rules.wording import answer_words, token_of, value_words
from sources.places.charts import Chart, close_charts, marks_of
from sources.places.gazetteer import Gazetteer
from sources.records.citation import CITATIONS
from sources.records.queries.expressions import among
from sources.records.queries.scope import prefetch_public

#: More answers than this are not mapped, since their labels would hide the land. Nor are the rows
#: of a table, of which each variant has many.
MAX_MAPPED = 100


class Answers:
    """All claims on a parameter. The summary and the map count a guess only with `guesses`."""

    def __init__(self, parameter: Parameter, guesses: bool) -> None:
        self.parameter = parameter
        self.guesses = guesses
        claims = Claim.objects.linked("variant__region").filter(parameter=parameter)
        self.claims = sorted(
            claims, key=lambda c: (c.variant.game.name, c.variant.name, c.variant_id)
        )
        for claim in self.claims:
            claim.parameter = parameter
        prefetch_faces(claim.variant for claim in self.claims)
        self._counted = [c for c in self.claims if c.adopted and (guesses or c.is_evidence)]

    def in_full(self, claims: Sequence[Claim]) -> list[Claim]:
        """Return these claims with their citations prefetched."""
        prefetch_public(claims, *CITATIONS)
        return list(claims)

    @property
    def has_guesses(self) -> bool:
        return any(claim.adopted and not claim.is_evidence for claim in self.claims)

    def summary(self) -> list[tuple[str, list[Claim]]]:
        """Return each answer in words with the claims that give it, commonest first.

        The answers for one row of a table are kept together.
        """
        by_value = defaultdict(list)
        for claim in self._counted:
            if claim.value is not None:
                by_value[token_of(claim.value)].append(claim)
        groups = sorted(by_value.values(), key=lambda claims: (claims[0].row, -len(claims)))
        return [(self._shared_words(claims), claims) for claims in groups]

    def _shared_words(self, claims: list[Claim]) -> str:
        """Return their one answer, with French names if their packs differ."""
        if len({claim.variant.faces for claim in claims}) == 1:
            return answer_words(claims[0])
        return value_words(self.parameter, claims[0].value)

    def unanswered(self) -> list[Variant]:
        """Return the variants that have no claim, though another of their game has one."""
        games = {claim.variant.game_id for claim in self.claims}
        answered = Claim.objects.public().filter(parameter=self.parameter).values("variant")
        return list(Variant.objects.public().filter(game__in=among(games)).exclude(pk__in=answered))

    def charts(self) -> list[Chart]:
        if len(self._counted) > MAX_MAPPED or self.parameter.kind == Kind.TABLE:
            return []
        several_games = len({claim.variant.game_id for claim in self._counted}) > 1
        notes = [(c.variant.region_id, self._note(c, several_games)) for c in self._counted]
        return close_charts(marks_of(notes, Gazetteer(region for region, _ in notes)))

    def _note(self, claim: Claim, name_the_game: bool) -> str:
        game = claim.variant.game.name if name_the_game else ""
        note = ": ".join(filter(None, [game, answer_words(claim)]))
        return note if claim.is_evidence else f"{note} ({claim.basis})"
