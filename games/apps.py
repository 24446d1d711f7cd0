from django.apps import AppConfig
from django.db.models import Q


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.demonstration_records import complete_game_record
        from games.models import EVIDENCE, Claim, Demonstration, Variant, WitnessedGame
        from games.reconstructions import claim_changed, variant_changed
        from games.safeguards import StoppedGames, UndoneAdoptions
        from games.value_words import stored_value_words
        from games.witnessed.masking import masked_moves
        from sources.consent.fields import MASKERS
        from sources.records.changes import record_changed, record_validating
        from sources.records.phrasing import PHRASES
        from sources.records.safeguards import SAFEGUARDS
        from sources.resting import GUESSES

        record_validating.connect(complete_game_record, Demonstration)
        record_changed.connect(claim_changed, Claim)
        record_changed.connect(variant_changed, Variant)
        SAFEGUARDS.extend([UndoneAdoptions, StoppedGames])
        PHRASES[Claim, "value"] = stored_value_words
        MASKERS[WitnessedGame, "moves"] = masked_moves
        GUESSES[Claim] = ~Q(basis__in=EVIDENCE)
