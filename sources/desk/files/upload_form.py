"""The form for uploading a file."""

from typing import Any

from django import forms
from django.db.models import Q

from sources.fieldwork.files.uploads import Upload
from sources.media.formats import PICTURES
from sources.models import Informant, Source
from sources.records.dates import valid_day
from sources.records.documents import Document
from sources.records.record import Record

ACCESS: dict[str, Document] = {
    "private": {"status": "draft", "rights": "restricted"},
    "public": {"status": "published", "rights": "open"},
}


class UploadField(forms.FileField):
    """A file field whose cleaned value is an `Upload`, ready for `attach`."""

    default_error_messages = {
        "required": "No file arrived. Choose one; if you did, the upload broke off, so try again.",
        "empty": "This file is empty.",
    }

    def clean(self, data: object, initial: object = None) -> Upload | None:
        file = super().clean(data, initial)
        return Upload(file) if file else None


class UploadForm(forms.Form):
    file = UploadField(label="File")
    title = forms.CharField(
        max_length=300,
        help_text="The file’s own name is not kept. Leave out the name of anyone who is hidden.",
    )
    description = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="What is heard or seen, for those who cannot hear or see it.",
    )
    picture_kind = forms.ChoiceField(
        label="If it is a picture",
        choices={"photograph": "It is a photograph", "scan": "It is a scan of writing"},
        initial="photograph",
        required=False,
        widget=forms.RadioSelect,
        help_text="A photograph needs consent for a person’s image, and a scan for their words.",
    )
    credit = forms.CharField(max_length=300, required=False, help_text="Who made it.")
    rights_note = forms.CharField(
        label="Rights", required=False, help_text="Its licence, or whose leave is needed to use it."
    )
    informants = forms.ModelMultipleChoiceField(
        Informant.objects.none(),
        label="Who is heard or seen",
        required=False,
        to_field_name="slug",
        widget=forms.CheckboxSelectMultiple,
        help_text="Visitors get the file only while each of them consents to it.",
    )
    shows_nobody = forms.BooleanField(
        label="No informant is heard, seen or quoted in it", required=False
    )
    access = forms.ChoiceField(
        label="Who may see it",
        choices={"private": "Curators only", "public": "Everyone, as far as consent allows"},
        initial="private",
        required=False,
        widget=forms.RadioSelect,
    )
    embargoed_until = forms.CharField(
        label="Embargo until",
        required=False,
        validators=[valid_day],
        widget=forms.DateInput({"type": "date"}),
        help_text="Visitors do not see it before this day.",
    )

    def __init__(self, owner: Record, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.source = owner if isinstance(owner, Source) else None
        field = self.fields["informants"]
        assert isinstance(field, forms.ModelMultipleChoiceField)
        if self.source and self.source.informants.exists():
            field.queryset = self.source.informants.all()
            field.help_text = f"{field.help_text} If you tick nobody, that means all of them."
        else:
            interviewed = Informant.objects.filter(Q(consents__isnull=False) | ~Q(interviews=None))
            field.queryset = interviewed.distinct()
            del self.fields["shows_nobody"]
        if not field.queryset.exists():
            field.widget = forms.MultipleHiddenInput()

    def clean(self) -> None:
        if self.cleaned_data.get("shows_nobody") and self.cleaned_data.get("informants"):
            self.add_error("shows_nobody", "Tick this, or those who are in it, but not both.")

    def get_document(self) -> Document:
        data = self.cleaned_data
        text_fields = ("title", "description", "credit", "rights_note", "embargoed_until")
        values = {name: data[name] for name in text_fields} | ACCESS[data["access"] or "private"]
        if data["file"].family == PICTURES and data["picture_kind"]:
            values["kind"] = data["picture_kind"]
        return values | {
            "source": self.source.key if self.source else None,
            "informants": sorted(each.key for each in data["informants"]),
            "shows_nobody": data.get("shows_nobody", False),
        }
