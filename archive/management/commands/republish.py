from typing import Any

from django.core.management.base import BaseCommand, CommandError

from sources.fieldwork.erasure.diverged import republish
from sources.records.roles import OPERATOR


class Command(BaseCommand):
    help = (
        "Publish again what was withdrawn when a dump from another history was restored. "
        "First enter the informants whom that dump lacks, so that their names are masked."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        published, refused = republish(OPERATOR)
        self.stdout.write(f"Records published again: {published:,}.")
        if refused:
            causes = (f"{each.label()} {each.slug}: {cause}" for each, cause in refused.items())
            raise CommandError("\n".join(["These are still withdrawn:", *causes]))
