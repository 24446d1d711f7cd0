"""The pages of files."""

from typing import Any

from sources.files.access import conditions_on, find_for, mask_prose
from sources.files.tags import tells_its_place
from sources.models import Attachment
from sources.records.roles import role_of
from sources.records.views import RecordList, RecordPage


class FileList(RecordList):
    model = Attachment
    introduction = "Recordings, video, photographs, scans and documents."


class FilePage(RecordPage):
    model = Attachment
    links = ("source", "informants")
    template_name = "sources/file.html"

    def get_object(self, queryset: Any = None) -> Any:
        reader = self.request.user
        file = find_for(reader, Attachment, self.kwargs["slug"], *self.links)
        return mask_prose(reader, [file])[0]

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        file, reader = self.object, self.request.user
        return super().get_context_data(
            file=file,
            conditions=conditions_on(file),
            tells_its_place=bool(role_of(reader)) and tells_its_place(file),
            **context,
        )
