from argparse import ArgumentParser

from archive.management.importing import ImportCommand
from sources.desk.imports.references.planning import plan_references


class Command(ImportCommand):
    help = "Import references from RIS, BibTeX, BibLaTeX or CSL-JSON: all of them, or none."
    planner = plan_references

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--not-seen", action="store_true", help="the works were not consulted")
