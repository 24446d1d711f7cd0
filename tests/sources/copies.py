"""Small made-up copies of a work, in each format."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pikepdf

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def docx(body, footnotes=""):
    namespaces = f'xmlns="{WORD}" xmlns:w="{WORD}"'
    return zipped(
        {
            "word/document.xml": f"<document {namespaces}><body>{body}</body></document>",
            "word/footnotes.xml": f"<footnotes {namespaces}>{footnotes}</footnotes>",
        }
    )


def epub(first, second, contents="", parts=None):
    """The spine has the chapters in another order than the manifest and the zip."""
    chapter = '<?xml version="1.0"?><html><head><title/></head><body>{}</body></html>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="b/all.opf"/></container>',
            "b/all.opf": '<package xmlns="http://www.idpf.org/2007/opf"><manifest>'
            f'<item id="two" href="a.xhtml"/><item id="one" href="z%201.xhtml"/>{contents}'
            '</manifest><spine><itemref idref="one"/><itemref idref="two"/></spine></package>',
            "b/a.xhtml": chapter.format(second),
            "b/z 1.xhtml": chapter.format(first),
            **(parts or {}),
        }
    )


def tei(body, doctype=""):
    return (
        f'<?xml version="1.0"?>{doctype}<TEI xmlns="http://www.tei-c.org/ns/1.0">'
        f"<teiHeader><p>A catalogue record.</p></teiHeader><text>{body}</text></TEI>"
    ).encode()


def pdf(*pages, first_label=None, **saving):
    """Each page is a list of lines."""
    document, file = pikepdf.new(), BytesIO()
    font = {"/Type": pikepdf.Name.Font, "/Subtype": pikepdf.Name.Type1}
    font["/BaseFont"] = pikepdf.Name.Helvetica
    for lines in pages:
        page = document.add_blank_page()
        page.Resources = pikepdf.Dictionary(Font={"/F": font})
        shown = " ".join(f"({line}) '" for line in lines)
        page.Contents = document.make_stream(f"BT /F 12 Tf 14 TL 72 720 Td {shown} ET".encode())
    if first_label:
        labels = pikepdf.Dictionary(S=pikepdf.Name.D, St=first_label)
        document.Root.PageLabels = pikepdf.Dictionary(Nums=[0, labels])
    document.save(file, **saving)
    return file.getvalue()
