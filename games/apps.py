from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.models import Claim, Variant
        from games.reconstructions import claim_changed, variant_changed
        from sources.records.changes import record_changed

        record_changed.connect(claim_changed, Claim)
        record_changed.connect(variant_changed, Variant)
