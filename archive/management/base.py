"""Base classes for the archive's commands."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from archive.operations.installation import is_migrated
from sources.models import Source
from sources.records.untrusted.text_files import UnreadableError
from sources.texts.formats.conversion import read_copy


class ArchiveCommand(BaseCommand):
    """A command that needs an archive that is set up."""

    def execute(self, *args: Any, **options: Any) -> Any:
        if not is_migrated():
            raise CommandError("The archive is not set up, or is out of date. Run setup first.")
        return super().execute(*args, **options)


class TextCommand(ArchiveCommand):
    """A command that takes a source and a copy of it."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", help="the source's slug")
        parser.add_argument("--encoding", help="the file's encoding, if it is read wrongly")

    def get_source(self, slug: str) -> Source:
        source = Source.objects.filter(slug=slug).first()
        if source is None:
            some = ", ".join(Source.objects.values_list("slug", flat=True)[:20]) or "none"
            raise CommandError(f"There is no source “{slug}”. Among the sources are: {some}.")
        return source

    def read_file(self, path: Path, encoding: str | None) -> str:
        try:
            file = read_copy(path, encoding)
        except UnreadableError as error:
            raise CommandError(error) from None
        if file.notice:
            self.stderr.write(f"{file.notice} If that is wrong, give --encoding.")
        return file.text
