from anyascii import anyascii
from django import forms
from django.db.models import Q
from django.utils.text import slugify

from games.desk.forms.base import RecordForm
from games.models import Kind, Parameter, Section
from sources.records.documents import Document

KINDS = {
    Kind.STATEMENT: "In words",
    Kind.BOOLEAN: "Yes or no",
    Kind.INTEGER: "With a number",
    Kind.CHOICE: "By choosing one of several answers",
}
MAX_CHOICES = 50


class QuestionForm(RecordForm):
    name = forms.CharField(
        label="Short name", max_length=100, help_text="A word or two, as in “Trick bonus”."
    )
    question = forms.CharField(
        max_length=300, help_text="Put it so that another variant could answer it too."
    )
    kind = forms.ChoiceField(
        label="How it is answered", choices=KINDS, initial=Kind.STATEMENT, widget=forms.RadioSelect
    )
    if_true = forms.CharField(
        label="“Yes”, in words that stand alone",
        max_length=200,
        required=False,
        help_text="For a question answered yes or no, as in “A run must be of one suit”.",
    )
    if_false = forms.CharField(
        label="“No”, in words that stand alone", max_length=200, required=False
    )
    choices = forms.CharField(
        label="The answers to choose from",
        required=False,
        widget=forms.Textarea({"rows": 4}),
        help_text="One to a line, each in words that stand alone.",
    )
    section = forms.ChoiceField(label="Topic", choices=Section.choices, initial=Section.CUSTOMS)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if known := Parameter.objects.filter(Q(name__iexact=name) | Q(slug=slugify(name))).first():
            raise forms.ValidationError(
                f"“{known}” is taken by the question “{known.question}” "
                "Use that question, or choose another name."
            )
        return name

    def clean_choices(self) -> list[Document]:
        lines = (line.strip() for line in self.cleaned_data["choices"].splitlines())
        labels = list(dict.fromkeys(filter(None, lines)))
        if self.cleaned_data.get("kind") == Kind.CHOICE and not 2 <= len(labels) <= MAX_CHOICES:
            raise forms.ValidationError(f"Give from 2 to {MAX_CHOICES} answers, one to a line.")
        by_value: dict[str, str] = {}
        for number, label in enumerate(labels[:MAX_CHOICES], start=1):
            value = slugify(anyascii(label).replace("_", " "))[:50].strip("-") or "answer"
            while value in by_value:
                value = f"{value}-{number}"
            by_value[value] = label
        return [{"value": value, "label": label} for value, label in by_value.items()]

    def values(self) -> Document:
        names = ["name", "question", "kind", "section"]
        names += ["if_true", "if_false"] if self.cleaned_data["kind"] == Kind.BOOLEAN else []
        names += ["choices"] if self.cleaned_data["kind"] == Kind.CHOICE else []
        return {name: self.cleaned_data[name] for name in names}
