"""Planning the import of a file of references."""

from graphlib import CycleError, TopologicalSorter

from sources.bibliography.readers.limits import read_within_limits
from sources.bibliography.readers.problems import Problem, quoted
from sources.bibliography.readers.reading import Reference
from sources.bibliography.works import Work
from sources.desk.imports import directory
from sources.desk.imports.mergers import merged_records
from sources.desk.imports.plans import Outcome, Plan, Row
from sources.desk.imports.references.columns import Name, SourceData, to_source_data
from sources.desk.imports.references.duplicates import Catalogue, CatalogueEntry
from sources.desk.imports.references.labels import LabelAllocator
from sources.desk.imports.references.parsing import parse_references
from sources.desk.imports.slugs import SlugAllocator
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.models import Person, Source
from sources.records.changes.apply import Change
from sources.records.record import Status, new_key


def plan_references(plan: Plan, upload: Upload, choices: ImportOptions) -> None:
    size = len(upload.data)
    parsed = read_within_limits(upload.name, size, parse_references, upload, choices.encoding)
    plan.format = parsed.format
    plan.problems += parsed.problems
    planner = _ReferencePlanner(plan, choices)
    for reference in parsed.references:
        plan.rows.append(planner.add_reference(reference))
        plan.problems += reference.problems
    planner.add_known_through()


class _ReferencePlanner:
    """Tracks the archive's sources and people, with those that the file has added so far."""

    def __init__(self, plan: Plan, choices: ImportOptions) -> None:
        self.plan, self.choices = plan, choices
        self.languages, self.catalogue = directory.languages(), Catalogue()
        self.source_slugs, self.person_slugs = SlugAllocator(Source), SlugAllocator(Person)
        self.labels = LabelAllocator()
        people = Person.objects.exclude(status=Status.WITHDRAWN).order_by("status", "-pk")
        self.people = {
            (document["family"], document["given"]): into
            for _, document, into in merged_records(Person)
        }
        self.people |= {(person.family, person.given): person.key for person in people}
        self.draft_people = set(people.filter(status=Status.DRAFT).values_list("key", flat=True))
        self.by_id: dict[str, str] = {}
        #: The line, the key and the `known_through` of each new work that has one.
        self.known_through: list[tuple[int, str, str]] = []

    def add_reference(self, reference: Reference) -> Row:
        data = to_source_data(reference, self.languages)
        columns = data.columns
        row = Row(reference.line, reference.item, columns.get("title", "(no title)"))
        work = Work(columns, data.first_family_name)
        if any(problem.is_error for problem in reference.problems):
            row.outcome = Outcome.REFUSED
        elif duplicate := self.catalogue.find(work):
            entry, shared = duplicate
            other = f"line {entry.line}" if entry.line else "a source in the archive"
            row.outcome, row.remark = Outcome.DUPLICATE, f"The same {shared} as {other}."
            row.match = None if entry.line else (Source.label(), entry.key)
            self.by_id.setdefault(data.id, entry.key)
        else:
            self.catalogue.add(work, CatalogueEntry(self._add(data, row.line), row.line))
        row.detail = " · ".join(
            str(part)
            for part in (columns["citation_label"], columns["type"], columns.get("container_title"))
            if part
        )
        return row

    def _add(self, data: SourceData, line: int) -> str:
        key, columns = new_key(), data.columns
        # A work with no label is cited by its title.
        wanted = str(columns["citation_label"] or columns["title"])
        if (data.vaza or data.id[:1].isalpha()) and self.source_slugs.claim(data.id):
            columns["slug"] = data.id
        else:
            columns["slug"] = self.source_slugs.make(wanted)
            if data.id and not data.vaza:
                columns["other_variables"].setdefault("citation-key", data.id.replace("\0", ""))
        if (label := self.labels.claim(wanted)) != wanted:
            columns["citation_label"] = label
        if self.choices.not_seen:
            columns["consulted"] = False
        parts = [{"person": self._person_key(name), "role": name.role} for name in data.names]
        brings_drafts = any(part["person"] in self.draft_people for part in parts)
        self.plan.add(Source, key, columns | {"contributors": parts}, brings_drafts)
        self.plan.top_level.append((Source.label(), key))
        self.by_id.setdefault(data.id, key)
        if data.vaza.get("known_through") and not columns["consulted"]:
            self.known_through.append((line, key, str(data.vaza["known_through"])))
        return key

    def _person_key(self, name: Name) -> str:
        """Find or add the person. Only an identical name counts as the same person."""
        if (name.family, name.given) not in self.people:
            key = self.people[name.family, name.given] = new_key()
            slug = self.person_slugs.make(f"{name.given} {name.family}")
            self.plan.add(Person, key, {"family": name.family, "given": name.given, "slug": slug})
        return self.people[name.family, name.given]

    def add_known_through(self) -> None:
        """Set `known_through` last, since a work may precede the one through which it is known."""
        keys = dict(Source.objects.values_list("slug", "key")) | self.by_id
        through_keys = {}
        for line, key, slug in self.known_through:
            if slug in keys:
                through_keys[key] = keys[slug]
            else:
                message = f"It is known through {quoted(slug)}, which is not here to be linked to."
                self.plan.problems.append(Problem.notice(line, message))
        # Saving the relation walks the chain beyond it, so each is saved before those further on.
        order = TopologicalSorter[str]()
        for key, witness in through_keys.items():
            order.add(witness, key)
        try:
            linked = [key for key in order.static_order() if key in through_keys]
        except CycleError as error:
            line = next(line for line, key, _ in self.known_through if key == error.args[1][0])
            self.plan.problems.append(
                Problem.error(line, "It is known through itself, in a circle.")
            )
            return
        for key in linked:
            values = {"known_through": through_keys[key]}
            self.plan.changes.append(Change(Source, key, 1, values, self.plan.reason))
