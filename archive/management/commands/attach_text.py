from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from archive.management.base import TextCommand
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words
from sources.texts.attaching import misquoted_in
from sources.texts.excerpts import attach_text, find_passages
from sources.texts.formats.conversion import FORMATS


class Command(TextCommand):
    help = "Attach a copy of a work, so that its exact words appear beside the claims."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, help=FORMATS)
        parser.add_argument("--force", action="store_true", help="even if no anchor is found")

    def handle(self, *args: Any, **options: Any) -> None:
        source = self.get_source(options["source"])
        text = self.read_file(options["file"], options["encoding"])
        spans = find_passages(Words(text), source.passages.all())
        lost = [passage for passage, span in spans.items() if span is None]
        if lost and len(lost) == len(spans) and not options["force"]:
            raise CommandError(
                f"Found 0 of {len(spans)} anchors, so this may not be a copy of {source}. "
                "Nothing was attached; give --force to attach it all the same."
            )
        attach_text(source, text, OPERATOR)
        for passage in lost:
            self.stdout.write(f"Not found: {passage.slug} ({passage.locator})")
        for passage in misquoted_in(source, text):
            self.stdout.write(f"Quotation not found: {passage.slug} ({passage.locator})")
        readers = (
            "everyone"
            if source.is_open
            else "signed-in curators only, as its rights are restricted"
        )
        self.stdout.write(
            f"Attached to {source}: {len(spans) - len(lost)} of {len(spans)} anchors found, "
            f"{len(lost)} not found. Its words are shown to {readers}."
        )
