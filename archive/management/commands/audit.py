from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from archive.management.base import ArchiveCommand
from archive.operations.audit import audit
from games.engine.core.notation import counted, in_words


class Command(ArchiveCommand):
    help = "Check every claim against its basis, and every variant, worked example and stored file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--texts", type=Path, metavar="DIR", help="check anchors in DIR/SOURCE-SLUG.txt too"
        )

    def handle(self, *args: Any, texts: Path | None, **options: Any) -> None:
        if texts and not Path(texts).is_dir():
            raise CommandError(f"{texts} is not a folder.")
        result = audit(texts and Path(texts))
        for line in (*result.notices, *result.faults):
            self.stdout.write(line)
        checked = in_words([_counted(number, kind) for kind, number in result.checked.items()])
        summary = f"Checked {checked or 'nothing'}: {counted(len(result.faults), 'fault')}."
        if result.faults:
            raise CommandError(summary)
        self.stdout.write(summary)


def _counted(number: int, kind: str) -> str:
    if kind == "access copy" and number != 1:
        return f"{number} access copies"
    return counted(number, kind)
