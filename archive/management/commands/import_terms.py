from argparse import ArgumentParser

from archive.management.importing import ImportCommand
from games.desk.imports.words import plan_words


class Command(ImportCommand):
    help = "Import terms and the names of suits and ranks from CSV, TSV or XLSX: all, or none."
    planner = plan_words

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--sheet", default="", help="which of a workbook's sheets to read")
