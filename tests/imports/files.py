"""Small files, and short ways to import them."""

import io
import zipfile
from xml.sax.saxutils import escape

from games.desk.imports.words import plan_words
from sources.bibliography.readers.references import read_references
from sources.desk.imports.plans import make_plan
from sources.desk.imports.references.planning import plan_references
from sources.desk.imports.saving.writing import apply_all, run_atomically
from sources.desk.imports.uploads import ImportOptions, Upload
from sources.records.roles import OPERATOR

HEADER = "headword,language,meaning,source,locator"
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def ris(*lines, kind="BOOK"):
    """Each line is a tag, a space and its text."""
    fields = "".join(f"{line[:2]}  - {line[3:]}\n" for line in lines)
    return f"TY  - {kind}\n{fields}ER  - \n"


def item(text):
    (reference,) = read_references(text, "file").references
    return reference.item


def problems(text):
    found = read_references(text, "file")
    every = found.problems + [each for one in found.references for each in one.problems]
    return [(each.line, each.level, each.message) for each in every]


def planned(data, planner=plan_references, author=OPERATOR, **choices):
    upload = Upload("file", data.encode() if isinstance(data, str) else data)
    return make_plan(planner, upload, ImportOptions(**choices), author)


def imported(data, planner=plan_references, author=OPERATOR, **choices):
    plan = planned(data, planner, author, **choices)
    assert not plan.errors, plan.problems
    applied(plan.changes, author)
    return plan


def applied(changes, author=OPERATOR):
    list(run_atomically(lambda: apply_all(changes, author), timeout=0))


def planned_words(data, **choices):
    return planned(data, plan_words, **choices)


def imported_words(data, **choices):
    return imported(data, plan_words, **choices)


def outcomes(plan):
    return [row.outcome for row in plan.rows]


def said(plan, level):
    return [(each.line, each.message) for each in plan.problems if each.level == level]


def workbook(shared="", **sheets):
    """A sheet is rows of text, numbers and `("date", serial)`, or its own XML.

    `shared` is the first of the shared strings.
    """
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as parts:
        listed, links = "", ""
        for number, (name, rows) in enumerate(sheets.items(), 1):
            listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
            target = f"worksheets/sheet{number}.xml"
            links += f'<Relationship Id="r{number}" Type="{_LINKS}/worksheet" Target="{target}"/>'
            xml = rows if isinstance(rows, str) else sheet_data(rows)
            parts.writestr(f"xl/{target}", f'<worksheet xmlns="{_MAIN}">{xml}</worksheet>')
        book = f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}"><sheets>{listed}</sheets></workbook>'
        root = f'<Relationship Id="r" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>'
        styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
        parts.writestr("xl/workbook.xml", book)
        parts.writestr(
            "xl/sharedStrings.xml", f'<sst xmlns="{_MAIN}"><si><t>{shared}</t></si></sst>'
        )
        parts.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        parts.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        parts.writestr("xl/styles.xml", f'<styleSheet xmlns="{_MAIN}">{styles}</styleSheet>')
    return file.getvalue()


def sheet_data(rows):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        style, number = (1, value[1]) if isinstance(value, tuple) else (0, value)
        return f'<c r="{place}" s="{style}"><v>{number}</v></c>'

    xml = "".join(
        f'<row r="{number}">'
        + "".join(cell(f"{chr(65 + at)}{number}", v) for at, v in enumerate(row) if v != "")
        + "</row>"
        for number, row in enumerate(rows, 1)
    )
    return f"<sheetData>{xml}</sheetData>"
