from django import forms
from django.db.models import Q
from django.utils.text import slugify

from games.desk.forms.base import RecordForm
from games.models import Kind, Parameter, Section
from sources.records.documents import Document

KINDS = {Kind.STATEMENT: "In words", Kind.BOOLEAN: "Yes or no", Kind.INTEGER: "With a number"}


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
    section = forms.ChoiceField(label="Topic", choices=Section.choices, initial=Section.CUSTOMS)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if known := Parameter.objects.filter(Q(name__iexact=name) | Q(slug=slugify(name))).first():
            raise forms.ValidationError(
                f"“{known}” is taken by the question “{known.question}” "
                "Search for it above, or choose another name."
            )
        return name

    def values(self) -> Document:
        names = ["name", "question", "kind", "section"]
        names += ["if_true", "if_false"] if self.cleaned_data["kind"] == Kind.BOOLEAN else []
        return {name: self.cleaned_data[name] for name in names}
