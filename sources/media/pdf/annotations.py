"""Stripping authors and comments from PDF annotations, while keeping what they draw.

They cannot simply be removed: a black box may cover a name, and a form's answers are annotations.
"""

from pikepdf import Array, Dictionary, Name, Object, Pdf

_VISIBLE_SUBTYPES = {
    *("/Circle", "/FreeText", "/Highlight", "/Ink", "/Line", "/Link", "/Polygon", "/PolyLine"),
    *("/Redact", "/Square", "/Squiggly", "/Stamp", "/StrikeOut", "/Underline", "/Watermark"),
    "/Widget",
}
_APPEARANCE_KEYS = {
    *("/Subtype", "/Rect", "/F", "/C", "/IC", "/CA", "/BS", "/BE", "/Border", "/RD", "/L", "/LE"),
    *("/QuadPoints", "/InkList", "/Vertices", "/DA", "/Q", "/AP", "/AS", "/OC"),
}
_HIDDEN_FLAGS = 2 | 32


def clean_annotations(pdf: Pdf) -> None:
    pdf.generate_appearance_streams()
    pages = {page.obj.objgen for page in pdf.pages}
    for page in pdf.pages:
        listed = page.obj.get("/Annots")
        if not isinstance(listed, Array):
            page.obj.Annots = Array()
            continue
        shown = [each for each in listed if _is_shown(each)]
        page.obj.Annots = Array([pdf.make_indirect(_stripped(each, pages)) for each in shown])
    # Viewers draw a form's fields only while the document has the form, which is not kept.
    if "/AcroForm" in pdf.Root:
        pdf.flatten_annotations("screen")


def _is_shown(annotation: Object) -> bool:
    if not isinstance(annotation, Dictionary):
        return False
    flags = annotation.get("/F")
    is_hidden = isinstance(flags, int) and flags & _HIDDEN_FLAGS
    return str(annotation.get("/Subtype")) in _VISIBLE_SUBTYPES and not is_hidden


def _stripped(annotation: Object, pages: set[tuple[int, int]]) -> Dictionary:
    keys = (
        _APPEARANCE_KEYS | {"/Contents"}
        if annotation.Subtype == Name.FreeText
        else _APPEARANCE_KEYS
    )
    stripped = Dictionary({key: value for key, value in annotation.items() if key in keys})
    stripped.Type = Name.Annot
    action = annotation.get("/A")
    action = action if isinstance(action, Dictionary) else Dictionary()
    url = str(action.get("/URI", ""))
    if url.lower().startswith(("http://", "https://")):
        stripped.A = Dictionary(S=Name.URI, URI=action.URI)
    destination = annotation.get("/Dest", action.get("/D"))
    target = destination[0] if isinstance(destination, Array) and len(destination) else None
    # A link to a page that was deleted would bring that page along.
    if isinstance(target, Dictionary) and target.objgen in pages:
        stripped.Dest = destination
    return stripped
