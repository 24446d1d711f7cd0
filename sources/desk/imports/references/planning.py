"""The plan for a file of references."""

from graphlib import CycleError, TopologicalSorter

from sources.bibliography.readers.limits import read_within_limits
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.reading import Reference
from sources.desk.imports import directory
from sources.desk.imports.mergers import merged_records
from sources.desk.imports.plans import Outcome, Plan, Row
from sources.desk.imports.references.columns import Name, SourceData, to_source_data
from sources.desk.imports.references.duplicates import Catalogue, CatalogueEntry, Work
from sources.desk.imports.references.labels import LabelAllocator
from sources.desk.imports.references.parsing import parse_references
from sources.desk.imports.slugs import SlugAllocator
from sources.desk.imports.uploads import Choices, Upload
from sources.models import Person, Source
from sources.records.changes.apply import Change
from sources.records.record import Status, new_key


def plan_references(plan: Plan, upload: Upload, choices: Choices) -> None:
    size = len(upload.data)
    found = read_within_limits(upload.name, size, parse_references, upload, choices.encoding)
    plan.format = found.format
    plan.problems += found.problems
    shelf = _ReferencePlanner(plan, choices)
    for reference in found.references:
        plan.rows.append(shelf.take(reference))
        plan.problems += reference.problems
    shelf.link_reports()


class _ReferencePlanner:
    """The archive's sources and people, with those that the file has added so far."""

    def __init__(self, plan: Plan, choices: Choices) -> None:
        self.plan, self.choices = plan, choices
        self.languages, self.catalogue = directory.languages(), Catalogue()
        self.source_slugs, self.person_slugs = SlugAllocator(Source), SlugAllocator(Person)
        self.labels = LabelAllocator()
        people = Person.objects.exclude(status=Status.WITHDRAWN).order_by("status", "-pk")
        self.people = {
            (was["family"], was["given"]): into for _, was, into in merged_records(Person)
        }
        self.people |= {(person.family, person.given): person.key for person in people}
        self.draft_people = set(people.filter(status=Status.DRAFT).values_list("key", flat=True))
        self.by_id: dict[str, str] = {}
        #: The line, the key and the `known_through` of each new work that has one.
        self.reported: list[tuple[int, str, str]] = []

    def take(self, reference: Reference) -> Row:
        found = to_source_data(reference, self.languages)
        columns = found.columns
        row = Row(reference.line, reference.item, columns.get("title", "(no title)"))
        work = Work(columns, found.first_family_name)
        if any(problem.is_error for problem in reference.problems):
            row.outcome = Outcome.REFUSED
        elif repeated := self.catalogue.find(work):
            known, shared = repeated
            other = f"line {known.line}" if known.line else "a source in the archive"
            row.outcome, row.remark = Outcome.DUPLICATE, f"The same {shared} as {other}."
            row.match = None if known.line else (Source.label(), known.key)
            self.by_id.setdefault(found.id, known.key)
        else:
            self.catalogue.add(work, CatalogueEntry(self._add(found, row.line), row.line))
        row.detail = " · ".join(
            str(part)
            for part in (columns["citation_label"], columns["type"], columns.get("container_title"))
            if part
        )
        return row

    def _add(self, found: SourceData, line: int) -> str:
        key, columns = new_key(), found.columns
        # A work with no label is cited by its title.
        wanted = str(columns["citation_label"] or columns["title"])
        if (found.own or found.id[:1].isalpha()) and self.source_slugs.claim(found.id):
            columns["slug"] = found.id
        else:
            columns["slug"] = self.source_slugs.make(wanted)
            if found.id and not found.own:
                columns["other_variables"].setdefault("citation-key", found.id.replace("\0", ""))
        if (label := self.labels.claim(wanted)) != wanted:
            columns["citation_label"] = label
        if self.choices.not_seen:
            columns["consulted"] = False
        parts = [{"person": self._person(name), "role": name.role} for name in found.names]
        brings_drafts = any(part["person"] in self.draft_people for part in parts)
        self.plan.add(Source, key, columns | {"contributors": parts}, brings_drafts)
        self.plan.top_level.append((Source.label(), key))
        self.by_id.setdefault(found.id, key)
        if found.own.get("known_through") and not columns["consulted"]:
            self.reported.append((line, key, str(found.own["known_through"])))
        return key

    def _person(self, name: Name) -> str:
        """Only the very same name is taken for the same person."""
        if (name.family, name.given) not in self.people:
            key = self.people[name.family, name.given] = new_key()
            slug = self.person_slugs.make(f"{name.given} {name.family}")
            self.plan.add(Person, key, {"family": name.family, "given": name.given, "slug": slug})
        return self.people[name.family, name.given]

    def link_reports(self) -> None:
        """Last of all, as a work may come before the one through which it is known."""
        keys = dict(Source.objects.values_list("slug", "key")) | self.by_id
        links = {}
        for line, key, slug in self.reported:
            if slug in keys:
                links[key] = keys[slug]
            else:
                message = f"It is known through {quoted(slug)}, which is not here to be linked to."
                self.plan.problems.append(Problem.notice(line, message))
        # Saving a link walks the chain beyond it, so each is made before those further along.
        order = TopologicalSorter[str]()
        for key, witness in links.items():
            order.add(witness, key)
        try:
            linked = [key for key in order.static_order() if key in links]
        except CycleError as error:
            line = next(line for line, key, _ in self.reported if key == error.args[1][0])
            self.plan.problems.append(
                Problem.error(line, "It is known through itself, in a circle.")
            )
            return
        for key in linked:
            values = {"known_through": links[key]}
            self.plan.changes.append(Change(Source, key, 1, values, self.plan.reason))
