"""The base class of the commands that import a file."""

import json
import math
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, ClassVar

from django.core.management.base import CommandError

from archive.management.base import ArchiveCommand
from sources.bibliography.readers.problems import Problem, quoted
from sources.desk.imports.plans import Outcome, Plan, Planner, make_plan
from sources.desk.imports.saving.writing import ImportAbortedError, apply_all, run_atomically
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.roles import OPERATOR
from sources.records.untrusted.text_files import UnreadableError

#: Fewer changes than this are over before their progress could be read.
MIN_CHANGES_FOR_PROGRESS = 200


class ImportCommand(ArchiveCommand):
    planner: ClassVar[Planner]

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="show what would be done")
        parser.add_argument("--json", action="store_true", help="print the records and problems")
        parser.add_argument("--drafts", action="store_true", help="do not publish the records")
        parser.add_argument("--encoding", default="", help="the file's, if it is read wrongly")

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        choices = ImportOptions(
            **{f.name: options[f.name] for f in fields(ImportOptions) if f.name in options}
        )
        try:
            upload = Upload.at(file)
            plan = self._plan(upload, choices) if dry_run else self._import(upload, choices)
        except (UnreadableError, ImportAbortedError) as error:
            plan = Plan("", "", problems=[Problem.error(0, str(error))])
        if options["json"]:
            problems = [asdict(each) for each in sorted(plan.problems, key=lambda p: p.line)]
            report = {"records": [row.record for row in plan.rows], "problems": problems}
            self.stdout.write(json.dumps(report, indent=2))
        else:
            self._describe(plan, dry_run)
        if plan.errors:
            first, more = plan.findings()[0], plan.errors - 1
            cause = f"{first.place}: {first.message}" if first.place else first.message
            rest = f" There are {plan.errors:,} errors in all." if more else ""
            raise CommandError(f"{cause}{rest} Nothing was imported.")

    def _plan(self, upload: Upload, choices: ImportOptions) -> Plan:
        return make_plan(type(self).planner, upload, choices, OPERATOR)

    def _import(self, upload: Upload, choices: ImportOptions) -> Plan:
        plan = Plan("", "")

        def work() -> Iterator[int]:
            nonlocal plan
            plan = self._plan(upload, choices)
            yield from apply_all([] if plan.errors else plan.changes, OPERATOR, plan.lines)

        try:
            with closing(run_atomically(work, timeout=math.inf)) as steps:
                for percent in steps:
                    if not percent:
                        self.stderr.write("A record that it uses has changed. Starting again.", str)
                    elif len(plan.changes) >= MIN_CHANGES_FOR_PROGRESS:
                        self._show_progress(percent)
        except KeyboardInterrupt:
            raise ImportAbortedError("Interrupted.") from None
        return plan

    def _show_progress(self, percent: int) -> None:
        """Rewrite one line on a terminal, or write ten lines to a log."""
        is_terminal = self.stderr.isatty()
        if is_terminal or percent % 10 == 0:
            ending = "\r" if is_terminal and percent < 100 else "\n"
            self.stderr.write(f"Importing: {percent}%", str, ending)
            self.stderr.flush()

    def _describe(self, plan: Plan, dry_run: bool) -> None:
        if plan.errors and not plan.rows and len(plan.problems) == 1:
            return
        for row in plan.rows:
            if dry_run or row.outcome in (Outcome.DUPLICATE, Outcome.ADDITION):
                about = f"{row.outcome}: {quoted(row.title)}. {row.remark}"
                self.stdout.write(f"Line {row.line}, {about}".strip())
        for finding in plan.findings():
            self.stdout.write(f"{finding.place or 'The file'}, {finding.level}: {finding.message}")
        if not plan.errors:
            counts = plan.counts
            additions = f"{counts['addition']:,} added to, " if counts["addition"] else ""
            end = "Nothing was written." if dry_run else f"New records are {plan.status}."
            self.stdout.write(
                f"Read {len(plan.rows):,} from {plan.format}: {counts['new']:,} new, {additions}"
                f"{counts['duplicate']:,} duplicate. {end if plan.changes else 'Nothing to add.'}"
            )
