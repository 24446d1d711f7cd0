from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError

from archive.management.base import ArchiveCommand
from archive.operations.fetching import BASE, DownloadError, fetch_plate, fetch_text
from sources.models import Source
from sources.records.changes.apply import ConflictError
from sources.records.documents import error_messages
from sources.records.untrusted.text_files import UnreadableError
from sources.texts.listing import ListedPlate, ListedText, listing


class Command(ArchiveCommand):
    help = "Download and attach the public-domain copies and plates that the corpus lists."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slugs", nargs="*", metavar="SOURCE", help="only these, by slug")
        parser.add_argument(
            "--from",
            dest="base",
            default=BASE,
            metavar="BASE",
            help=f"a folder or an address that stands in for {BASE}",
        )
        parser.add_argument(
            "--replace", action="store_true", help="replace copies that are already attached"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        base = _address(options["base"])
        files = _chosen(options["slugs"])
        failed = 0
        for number, (source, file) in enumerate(files, 1):
            what = file.title if isinstance(file, ListedPlate) else "text"
            self.stdout.write(f"[{number}/{len(files)}] {source.slug}, {what}: ", ending="")
            self.stdout.flush()
            try:
                if isinstance(file, ListedPlate):
                    self.stdout.write(fetch_plate(source, file, base))
                else:
                    self.stdout.write(fetch_text(source, file, base, options["replace"]))
            except (DownloadError, UnreadableError, ConflictError, ValidationError) as error:
                failed += 1
                causes = error_messages(error) if isinstance(error, ValidationError) else [error]
                self.stdout.write(f"failed. {' '.join(map(str, causes))}")
        if failed:
            raise CommandError(f"{failed} of {len(files)} failed. Run it again to retry those.")


def _address(base: str) -> str:
    if base.lower().startswith(("http://", "https://")):
        return base
    if not Path(base).is_dir():
        raise CommandError(f"{base} is neither a folder nor an http or https address.")
    return Path(base).resolve().as_uri()


def _chosen(slugs: list[str]) -> list[tuple[Source, ListedText | ListedPlate]]:
    """The listed files of the named sources, or else of all that this archive has."""
    files: list[ListedText | ListedPlate] = [*listing().texts, *listing().plates]
    sources = Source.objects.in_bulk({file.source for file in files}, field_name="key")
    if not sources:
        raise CommandError("This archive has none of the listed works. Run setup to load them.")
    known = sorted(source.slug for source in sources.values())
    if unknown := [slug for slug in slugs if slug not in known]:
        raise CommandError(
            f"No copy is listed for {', '.join(unknown)}. There are copies of {', '.join(known)}."
        )
    chosen = {key: each for key, each in sources.items() if each.slug in (slugs or known)}
    return [(chosen[file.source], file) for file in files if file.source in chosen]
