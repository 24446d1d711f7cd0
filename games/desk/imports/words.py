"""Planning the import of a word list."""

from collections import defaultdict

from games.desk.imports.parsing import WORD_LIST, read_sheet
from games.desk.imports.passages import PlannedPassages
from games.desk.imports.planned_records import PlannedRecord, PlannedRecords
from games.desk.imports.resolving import CARDS, ResolvedWord, WordResolver
from games.engine.core.notation import in_words
from games.models import Sense, Term
from sources.bibliography.readers.limits import read_within_limits
from sources.bibliography.readers.problems import quoted
from sources.desk.imports.mergers import merged_records
from sources.desk.imports.plans import Outcome, Plan, Row
from sources.desk.imports.slugs import SlugAllocator
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.documents import Document
from sources.records.record import Record, Status

#: The highest `position` that every database can hold.
_LAST_POSITION = 32_767

#: The normalized values by which a word is recognized, such as its headword and language.
Heading = tuple[str | None, ...]
AnyRecord = Record | PlannedRecord


def plan_words(plan: Plan, upload: Upload, choices: ImportOptions) -> None:
    size = len(upload.data)
    plan.format, words, problems = read_within_limits(
        upload.name, size, read_sheet, upload, choices, WORD_LIST
    )
    plan.problems += problems
    resolver, planner = WordResolver(), _WordPlanner(plan)
    for word in words:
        resolved = resolver.read(word)
        if resolved.reference and (error := planner.passages.quotation_error(resolved.reference)):
            resolved.refuse(error)
        about = [word["suit"] or word["rank"], word["meaning"], word["language"]]
        about.append(", ".join(filter(None, [word["source"], word["locator"]])))
        row = Row(word.line, word.cells, word["headword"], " · ".join(filter(None, about)))
        if any(problem.is_error for problem in resolved.problems):
            row.outcome = Outcome.REFUSED
        elif resolved.card:
            planner.add_card_name(resolved, row, *resolved.card)
        else:
            planner.add_term(resolved, row)
        plan.rows.append(row)
        plan.problems += resolved.problems
    planner.passages.add_to(plan)
    planner.records.add_to(plan)


def _normalize(text: str) -> str:
    """Drop case, the kind of apostrophe and a final stop. Accents stay: they tell words apart."""
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(".")


def _key(record: Record | None) -> str | None:
    return record.key if record else None


class _WordPlanner:
    """Tracks the archive's words, with those that the file has added so far."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.records = plan, PlannedRecords()
        self.passages = PlannedPassages("An imported word list")
        models: list[type[Record]] = [Term, Sense, *(model for model, _, _ in CARDS.values())]
        self.slugs = {model: SlugAllocator(model) for model in models}
        self.terms: dict[Heading, list[AnyRecord]] = defaultdict(list)
        self.senses: dict[Heading, tuple[AnyRecord, AnyRecord]] = {}
        self.positions: dict[str, int] = defaultdict(int)
        self.card_names: dict[Heading, AnyRecord] = {}
        headings = defaultdict(set)
        for _, document, into in merged_records(Term):
            headings[into].add((_normalize(document["headword"]), document["language"]))
        for term in Term.objects.select_related("language"):
            headings[term.key].add((_normalize(term.headword), _key(term.language)))
            for heading in headings[term.key] if term.status != Status.WITHDRAWN else ():
                self.terms[heading].append(term)
        for sense in Sense.objects.select_related("term"):
            term = sense.term
            for heading in headings[term.key]:
                self.senses[*heading, _normalize(sense.definition)] = (term, sense)
            self.positions[term.key] = max(self.positions[term.key], sense.position)
        for column, (model, _, _) in CARDS.items():
            for name in model.objects.select_related("language", "region"):
                place = (_key(name.language), _key(name.region))
                self.card_names[column, getattr(name, column), _normalize(name.name), *place] = name

    def add_term(self, resolved: ResolvedWord, row: Row) -> None:
        word = resolved.word
        heading = (_normalize(word["headword"]), _key(resolved.language))
        meaning = (*heading, _normalize(word["meaning"]))
        if meaning not in self.senses:
            self.senses[meaning] = self._create_sense(resolved, row, self.terms[heading])
        term, sense = map(self.records.of, self.senses[meaning])
        if term.is_withdrawn or sense.is_withdrawn:
            _set_outcome(row, [(sense, [])])
            return
        spellings = [{"form": form} for form in word.split("spellings")]
        added = {
            "a citation": [self._cite(sense, resolved)],
            "a game": [sense.append("games", game.key) for game in resolved.games],
            "a region": [term.append("regions", region.key) for region in resolved.regions],
            "a spelling": [term.append("spellings", s, lambda s: s.get("form")) for s in spellings],
            "a literal meaning": [
                _fill(term, "literal_meaning", word["literal meaning"], resolved)
            ],
        }
        _set_outcome(row, [(sense, _additions(added))])

    def _create_sense(
        self, resolved: ResolvedWord, row: Row, namesakes: list[AnyRecord]
    ) -> tuple[PlannedRecord, PlannedRecord]:
        word = resolved.word
        if len(namesakes) == 1:
            term = self.records.of(namesakes[0])
            where = f"line {term.line}" if term.line else "a term in the archive"
            row.remark = f"A new sense of {where}."
            row.match = None if term.line else (Term.label(), term.key)
        else:
            if namesakes:
                resolved.notice(
                    f"The archive has several terms spelt {quoted(word['headword'])}, so this "
                    "becomes one more. Merge it with the one that it belongs to."
                )
            values = {"headword": word["headword"], "language": _key(resolved.language)}
            term = self._create(Term, resolved, values)
            namesakes.append(term)
        self.positions[term.key] += 1
        position = min(self.positions[term.key], _LAST_POSITION)
        sense = {"term": term.key, "definition": word["meaning"], "position": position}
        return term, self._create(Sense, resolved, sense, is_top_level=not term.line)

    def add_card_name(self, resolved: ResolvedWord, row: Row, column: str, code: str) -> None:
        """Add a name for each region. The meaning becomes a note, and not the literal meaning."""
        word, (model, codes, _) = resolved.word, CARDS[column]
        note = "" if codes.get(_normalize(word["meaning"])) == code else word["meaning"]
        touched = []
        for region in list(map(_key, resolved.regions)) or [None]:
            values = {column: code, "language": _key(resolved.language), "region": region}
            heading = (column, code, _normalize(word["headword"]), values["language"], region)
            if heading not in self.card_names:
                values["name"] = word["headword"]
                self.card_names[heading] = self._create(model, resolved, values)
            name = self.records.of(self.card_names[heading])
            added = {} if name.is_withdrawn else self._add_to_card_name(name, resolved, note)
            touched.append((name, _additions(added)))
        _set_outcome(row, touched)

    def _add_to_card_name(
        self, name: PlannedRecord, resolved: ResolvedWord, note: str
    ) -> dict[str, list[bool]]:
        literal = resolved.word["literal meaning"]
        is_new = _normalize(note) not in map(
            _normalize, [literal, name.get_value("literal_meaning")]
        )
        return {
            "a citation": [self._cite(name, resolved)],
            "a literal meaning": [_fill(name, "literal_meaning", literal, resolved)],
            "a note": [is_new and _fill(name, "note", note, resolved)],
        }

    def _cite(self, planned: PlannedRecord, resolved: ResolvedWord) -> bool:
        reference = resolved.reference
        if reference is None or not self.passages.cite(planned, reference):
            return False
        if reference.source.status == Status.DRAFT:
            resolved.notice(
                "The source is a draft. Visitors see no citation until it is published."
            )
        return True

    def _create(
        self,
        model: type[Record],
        resolved: ResolvedWord,
        values: Document,
        is_top_level: bool = True,
    ) -> PlannedRecord:
        slug = self.slugs[model].make(resolved.word["headword"])
        planned = self.records.create(model, resolved.word.line, slug=slug, **values)
        if is_top_level:
            self.plan.top_level.append((model.label(), planned.key))
        return planned


def _set_outcome(row: Row, touched: list[tuple[PlannedRecord, list[str]]]) -> None:
    """Describe a row by the largest change that it makes to any of its records."""
    if any(planned.line == row.line for planned, _ in touched):
        return
    planned, added = max(touched, key=lambda each: len(each[1]))
    where = f"line {planned.line}" if planned.line else "a record in the archive"
    row.outcome = Outcome.ADDITION if added else Outcome.DUPLICATE
    row.remark = f"Adds {in_words(added)} to {where}." if added else f"The same as {where}."
    row.match = None if planned.line else (planned.model.label(), planned.key)


def _additions(added: dict[str, list[bool]]) -> list[str]:
    return [name for name, news in added.items() if any(news)]


def _fill(planned: PlannedRecord, name: str, value: str, resolved: ResolvedWord) -> bool:
    if value and (current := planned.get_value(name)) and _normalize(current) != _normalize(value):
        about = name.replace("_", " ")
        resolved.notice(
            f"The {about} is {quoted(current)} already, so {quoted(value)} is left out."
        )
    return planned.fill(name, value)
