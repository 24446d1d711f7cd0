from django.apps import AppConfig
from django.db.models import Q


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.models import (
            EVIDENCE,
            Claim,
            Convention,
            Demonstration,
            Pack,
            Variant,
            WitnessedGame,
        )
        from games.play.witnessed.masking import masked_moves
        from games.reading.past_variants import rewind_variant
        from games.reading.spreadsheets import GAMES_LAYOUTS
        from games.rules.demonstrations import complete_game_record
        from games.rules.implied_claims import adopt_implied_claim
        from games.rules.reconstructions import (
            claim_changed,
            convention_changed,
            pack_changed,
            variant_changed,
        )
        from games.rules.safeguards import StoppedGames, UndoneAdoptions
        from games.rules.wording import stored_value_words
        from sources.fieldwork.masking.fields import MASKERS
        from sources.reading.past.versions import rewound
        from sources.reading.spreadsheets.layouts import LAYOUTS
        from sources.records.changes.apply import record_changed, record_validating
        from sources.records.changes.safeguards import SAFEGUARDS
        from sources.records.display import FORMATTERS
        from sources.texts.citation_queries import GUESSES

        record_validating.connect(complete_game_record, Demonstration)
        record_changed.connect(adopt_implied_claim, Claim)
        record_changed.connect(claim_changed, Claim)
        record_changed.connect(variant_changed, Variant)
        record_changed.connect(convention_changed, Convention)
        record_changed.connect(pack_changed, Pack)
        rewound.connect(rewind_variant, Variant)
        SAFEGUARDS.extend([UndoneAdoptions, StoppedGames])
        FORMATTERS[Claim, "value"] = stored_value_words
        LAYOUTS.update(GAMES_LAYOUTS)
        MASKERS[WitnessedGame, "moves"] = masked_moves
        GUESSES[Claim] = ~Q(basis__in=EVIDENCE)
