"""Reading a downloaded workbook with calamine, which has no code in common with its writer."""

import io
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def sheets_of(reply):
    """By title, each sheet's rows, as dictionaries by heading."""
    assert (reply.status_code, reply["Content-Type"]) == (200, XLSX)
    book = CalamineWorkbook.from_filelike(io.BytesIO(reply.getvalue()))
    cells = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    return {
        name: [dict(zip(headings, row, strict=True)) for row in rows]
        for name, (headings, *rows) in cells.items()
    }


def xml_of(reply):
    """All that a workbook holds, unpacked."""
    with ZipFile(io.BytesIO(reply.getvalue())) as book:
        return b"".join(book.read(name) for name in book.namelist())
