from django.apps import AppConfig
from django.db.models import Q


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.models import EVIDENCE, Claim, Variant
        from games.reconstructions import claim_changed, variant_changed
        from sources.records.changes import record_changed
        from sources.resting import GUESSES

        record_changed.connect(claim_changed, Claim)
        record_changed.connect(variant_changed, Variant)
        GUESSES[Claim] = ~Q(basis__in=EVIDENCE)
