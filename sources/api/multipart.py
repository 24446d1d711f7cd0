"""Reading a multipart form into its file, and the body that JSON would have given."""

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db import models
from django.http import QueryDict
from rest_framework.request import Request

from sources.api.base.bodies import BodyReader
from sources.api.base.parameters import quote
from sources.api.base.views import Data
from sources.records.untrusted.combining_marks import check_combining_marks


def read_multipart(
    request: Request, part: str, reader: BodyReader
) -> tuple["UploadedFile[bytes]", Data]:
    """Return the one file, which is in the named `part`, and the other parts' values."""
    form = request.data
    if not isinstance(form, QueryDict) or part not in request.FILES:
        raise ValidationError({part: "Send the file in this part of a multipart/form-data body."})
    if sum(len(files) for _, files in request.FILES.lists()) > 1 or len(form.getlist(part)) > 1:
        raise ValidationError({part: "Send one file at a time."})
    body = {name: _read(name, texts, reader) for name, texts in form.lists() if name != part}
    return request.FILES.getlist(part)[0], body


def _read(name: str, texts: list[str], reader: BodyReader) -> object:
    """A list repeats its part, and an empty text stands for no relation."""
    field, label = reader.fields.get(name), quote(name)[1:-1]
    try:
        check_combining_marks("\n".join(texts))
    except ValueError as error:
        raise ValidationError({label: str(error)}) from None
    if isinstance(field, models.ManyToManyField):
        return list(filter(None, texts))
    if len(texts) > 1:
        raise ValidationError({label: "Give this only once."})
    if isinstance(field, models.BooleanField):
        return {"true": True, "false": False}.get(texts[0].lower(), texts[0])
    return (texts[0] or None) if isinstance(field, models.ForeignKey) else texts[0]
