"""The text layer of a PDF, under the file's page labels or else each page's place in it."""

import re

import pypdfium2

from sources.texts.formats.layout import FormatError, page_mark

_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
#: PDFium puts one of these in place of a hyphen and the line end after it.
_END_OF_LINE_HYPHEN = re.compile("[\x02\ufffe]")


def pdf_text(data: bytes) -> str:
    try:
        with pypdfium2.PdfDocument(data) as document:
            pages = [_page(document, index) for index in range(len(document))]
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise FormatError("is encrypted. Save a copy that needs no password.") from None
        raise FormatError("is a damaged or incomplete PDF.") from None
    if not any(text for _, text in pages):
        raise FormatError("is a PDF with no text layer. Run text recognition (OCR) on it first.")
    return "\n\n".join(f"{page_mark(label)}\n{text}" for label, text in pages)


def _page(document: pypdfium2.PdfDocument, index: int) -> tuple[str, str]:
    label = document.get_page_label(index) or str(index + 1)
    page = document[index]
    text = page.get_textpage().get_text_bounded()
    page.close()
    lines = _END_OF_LINE_HYPHEN.sub("-\n", text).replace("\0", "").strip().splitlines()
    # The printed page number would break a sentence that runs over the page.
    for edge in (0, -1):
        if lines and lines[edge].strip(" -–—[]()") == label:
            del lines[edge]
            break
    return label, "\n".join(lines)
