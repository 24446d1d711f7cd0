"""The page on which an attached text is read, each passage beside what rests on it."""

import re
from typing import Any

from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404

from sources.models import Excerpt, Passage, Source, SourceText
from sources.reading.query_parameters import get_query_page, get_query_record, get_query_text
from sources.reading.views.generic import RecordDetailView
from sources.records.roles import role_of
from sources.texts.anchors import Span
from sources.texts.citation_queries import citing_each
from sources.texts.reader import marked, pages_of


def texts_for(reader: AbstractBaseUser | AnonymousUser) -> QuerySet[SourceText]:
    """Return the attached texts: all for a curator, and for a visitor those with open rights."""
    return SourceText.objects.all() if role_of(reader) else SourceText.objects.public()


class TextReaderView(RecordDetailView):
    model = Source
    template_name = "sources/reader.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        text = texts_for(self.request.user).filter(source=self.object).first()
        if text is None:
            raise Http404
        found = Excerpt.objects.filter(Passage.public_filter("passage__"), text=text)
        excerpts = list(found.select_related("passage").order_by("start", "end"))
        pages = Paginator(pages_of(text.content), 1)
        words = self._found_words()
        at = words[0] if words else self._passage_start(excerpts)
        default = sum(bool(spans) and spans[0][0] <= at for spans in pages.object_list) or 1
        page = get_query_page(self.request, pages, default)
        paragraphs = list(marked(text.content, page[0], excerpts, words or (0, 0)))
        citing = citing_each([e.passage_id for each in paragraphs for e in each.opening])
        shown = [
            (each.runs, [(e.passage, citing.get(e.passage_id, [])) for e in each.opening])
            for each in paragraphs
        ]
        return super().get_context_data(paragraphs=shown, page_obj=page, **context)

    def _found_words(self) -> Span | None:
        """Return `?words=`, to which a search result leads."""
        if not (given := get_query_text(self.request, "words")):
            return None
        if not (span := re.fullmatch("([0-9]{1,9})-([0-9]{1,9})", given)):
            raise BadRequest("words must be a start and an end in characters, as in 120-135.")
        return int(span[1]), int(span[2])

    def _passage_start(self, excerpts: list[Excerpt]) -> int:
        """Return where `?passage=` begins, or else the first passage, which may lie deep in."""
        passage = get_query_record(self.request, "passage", Passage)
        if passage and not any(excerpt.passage == passage for excerpt in excerpts):
            raise BadRequest(f"{passage} is not found in this text.")
        return next((e.start for e in excerpts if passage in (None, e.passage)), 0)
