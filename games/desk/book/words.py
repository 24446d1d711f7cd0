"""Making terms, and names of suits and ranks, from the selected words."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from games.desk.book.citing import Citer
from games.desk.book.rules import Outcome
from games.engine.core.notation import SUIT_NAMES
from games.models import RankName, Sense, SuitName, Term, Variant
from games.models.card_name import NAMED_RANKS
from sources.desk.citing.saving import create_draft, open_proposals, with_citation
from sources.desk.editing.fields import RecordChoiceField
from sources.desk.editing.kinds import RecordT, not_withdrawn
from sources.models import Language, Source
from sources.records.changes.apply import Change, apply_change
from sources.records.documents import Document, changed_values, document_of
from sources.records.history import Proposal
from sources.records.record import Record, Status

REASON = "Entered from the open book."
_PUBLISH: Document = {"status": Status.PUBLISHED.value}


class WordForm(forms.Form):
    """A word that the archive has already gains the citation, and is not added twice."""

    title: ClassVar[str]
    template_name = "desk/book/word.html"
    use_required_attribute = False
    field_order = ["word", "meaning", "card"]

    word = forms.CharField(label="The word", max_length=200)
    literal_meaning = forms.CharField(
        max_length=300, required=False, help_text="Only as the source gives it."
    )
    language = forms.ModelChoiceField(
        not_withdrawn(Language), to_field_name="key", required=False, empty_label="Not known"
    )
    region = RecordChoiceField("region", "Place", "Not known")
    publish = forms.BooleanField(label="Publish it, with any drafts that it names", required=False)

    def __init__(self, source: Source, variant: Variant | None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.variant = variant
        is_public = source.ever_published and (variant is None or variant.ever_published)
        region = variant.region.key if variant and variant.region else ""
        self.initial = {"publish": is_public, "region": region} | dict(self.initial)

    def key_of(self, name: str) -> str | None:
        record: Record | None = self.cleaned_data[name]
        return record.key if record else None

    def namesakes(self, model: type[RecordT], field: str, **lookups: object) -> list[RecordT]:
        """Case is compared here, since SQLite folds that of ASCII only."""
        data = self.cleaned_data
        rows = not_withdrawn(model).filter(language=data["language"], **lookups)
        words = rows.values_list("pk", field)
        return list(rows.filter(pk__in=[pk for pk, word in words if _same(word, data["word"])]))

    def literal_values(self, record: Term | SuitName | RankName) -> Document:
        typed, known = self.cleaned_data["literal_meaning"], record.literal_meaning
        if typed and known and not _same(typed, known):
            raise ValidationError({"literal_meaning": f"The archive has “{known}” for this word."})
        return {"literal_meaning": known or typed}

    def change(self, record: Record, values: Document, citer: Citer) -> Record | Proposal:
        is_seen = record.status != Status.DRAFT and changed_values(record, values)
        if is_seen and not self.cleaned_data["publish"]:
            raise ValidationError(
                f"“{record}” is published already, and visitors would see what this adds to it. "
                "Tick “Publish it” if they may."
            )
        return apply_change(Change.to(record, values, REASON).with_drafts(), citer.author)

    def complete(self, record: Record, values: Document, citer: Citer) -> Record | Proposal:
        """Apply the values, and publish a draft if that is wished."""
        outcome = self.change(record, values, citer)
        if not (self.cleaned_data["publish"] and record.status == Status.DRAFT):
            return outcome
        record.refresh_from_db()
        proposed = open_proposals(type(record), record.key).filter(values=_PUBLISH).first()
        return proposed or self.change(record, _PUBLISH, citer)

    def report(self, outcome: Record | Proposal, citer: Citer) -> Outcome:
        assert citer.passage
        is_draft = isinstance(outcome, Record) and outcome.status == Status.DRAFT
        saved = f"Saved{' as a draft' if is_draft else ''} ({citer.passage.locator})"
        return outcome, f"{saved}: {self.cleaned_data['word']}."

    def save(self, citer: Citer) -> Outcome:
        raise NotImplementedError


class TermForm(WordForm):
    title = "Term"

    meaning = forms.CharField(label="What it means, in your own words")

    def save(self, citer: Citer) -> Outcome:
        data = self.cleaned_data
        citation = citer.cite(f"the term “{data['word']}”", data["meaning"])
        terms = self.namesakes(Term, "headword")
        senses = not_withdrawn(Sense).filter(term__in=terms)
        sense = next((each for each in senses if _same(each.definition, data["meaning"])), None)
        term = sense.term if sense else self._term_among(terms, citer)
        regions = {*document_of(term)["regions"], *filter(None, [self.key_of("region")])}
        values = self.literal_values(term) | {"regions": sorted(regions)}
        self.change(term, values, citer)
        if sense is None:
            last = max((each.position for each in term.senses.all()), default=0)
            values = {"term": term.key, "definition": data["meaning"], "position": last + 1}
            sense = create_draft(Sense, values, citer.author, REASON)
        games = {*document_of(sense)["games"], *([self.variant.game.key] if self.variant else [])}
        values = with_citation(sense, citation) | {"games": sorted(games)}
        return self.report(self.complete(sense, values, citer), citer)

    def _term_among(self, terms: list[Term], citer: Citer) -> Term:
        """Among homonyms it is not known whose sense this is, so it starts one more, to merge."""
        if len(terms) == 1:
            return terms[0]
        values = {"headword": self.cleaned_data["word"], "language": self.key_of("language")}
        return create_draft(Term, values, citer.author, REASON)


class CardNameForm(WordForm):
    model: ClassVar[type[SuitName | RankName]]
    column: ClassVar[str]

    def save(self, citer: Citer) -> Outcome:
        data = self.cleaned_data
        citation = citer.cite(f"the name “{data['word']}”")
        card = {self.column: data["card"]}
        known = self.namesakes(self.model, "name", region=data["region"], **card)
        values = {name: self.key_of(name) for name in ("language", "region")} | card
        name = next(iter(known), None) or create_draft(
            self.model, values | {"name": data["word"]}, citer.author, REASON
        )
        values = with_citation(name, citation) | self.literal_values(name)
        return self.report(self.complete(name, values, citer), citer)


class SuitNameForm(CardNameForm):
    title, model, column = "Suit name", SuitName, "suit"

    card = forms.ChoiceField(label="The suit", choices=SUIT_NAMES, widget=forms.RadioSelect)


class RankNameForm(CardNameForm):
    title, model, column = "Rank name", RankName, "rank"

    card = forms.ChoiceField(label="The rank", choices={"": "—", **NAMED_RANKS})


WORD_FORMS: dict[str, type[WordForm]] = {
    "term": TermForm,
    "suit": SuitNameForm,
    "rank": RankNameForm,
}


def _same(one: str, other: str) -> bool:
    return one.casefold().rstrip(".") == other.casefold().rstrip(".")
