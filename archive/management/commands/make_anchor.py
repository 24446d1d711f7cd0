from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from archive.management.base import TextCommand
from sources.models import Source, SourceText
from sources.records.changes.apply import Change, apply_change
from sources.records.roles import OPERATOR
from sources.texts.anchors import Words


class Command(TextCommand):
    help = "Print the anchor of a passage, given its first and last words."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("first", help="its first few words")
        parser.add_argument("last", help="its last few words")
        parser.add_argument("--text", type=Path, help="a copy to use in place of the attached one")
        parser.add_argument("--passage", metavar="SLUG", help="give the anchor to this passage")

    def handle(self, *args: Any, **options: Any) -> None:
        source = self.get_source(options["source"])
        path = options["text"]
        words = Words(self.read_file(path, options["encoding"]) if path else _attached_text(source))
        try:
            anchor = words.anchor(options["first"], options["last"])
        except ValueError as error:
            raise CommandError(error) from None
        if slug := options["passage"]:
            passage = source.passages.filter(slug=slug).first()
            if passage is None:
                raise CommandError(f"{source} has no passage “{slug}”.")
            apply_change(Change.to(passage, {"anchor": str(anchor)}, "Anchored anew."), OPERATOR)
        self.stdout.write(words.reading(*words.locate([anchor])[anchor]))
        self.stdout.write(str(anchor))


def _attached_text(source: Source) -> str:
    text = SourceText.objects.filter(source=source).first()
    if text is None:
        raise CommandError(f"{source} has no text attached. Attach one, or give --text FILE.")
    return text.content
