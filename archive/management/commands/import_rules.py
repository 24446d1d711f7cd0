from argparse import ArgumentParser

from archive.management.importing import ImportCommand
from games.desk.imports.rules.planning import plan_rules


class Command(ImportCommand):
    help = "Import a variant's claims from CSV, TSV or XLSX: all, or none."
    planner = plan_rules

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--variant", dest="owner", metavar="SLUG", required=True, help="whose rules they are"
        )
        parser.add_argument("--sheet", default="", help="which of a workbook's sheets to read")
