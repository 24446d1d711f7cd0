"""Keeping what annotations draw on a page, and nothing of who made them or what they say aside.

They cannot simply be removed: a black box may cover a name, and a form's answers are annotations.
"""

from pikepdf import Array, Dictionary, Name, Object, Pdf

_DRAWN = {
    *("/Circle", "/FreeText", "/Highlight", "/Ink", "/Line", "/Link", "/Polygon", "/PolyLine"),
    *("/Redact", "/Square", "/Squiggly", "/Stamp", "/StrikeOut", "/Underline", "/Watermark"),
    "/Widget",
}
_LOOKS = {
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
        page.obj.Annots = Array([pdf.make_indirect(_bare(each, pages)) for each in shown])
    # Viewers draw a form's fields only while the document has the form, which is not kept.
    if "/AcroForm" in pdf.Root:
        pdf.flatten_annotations("screen")


def _is_shown(annotation: Object) -> bool:
    if not isinstance(annotation, Dictionary):
        return False
    flags = annotation.get("/F")
    is_hidden = isinstance(flags, int) and flags & _HIDDEN_FLAGS
    return str(annotation.get("/Subtype")) in _DRAWN and not is_hidden


def _bare(annotation: Object, pages: set[tuple[int, int]]) -> Dictionary:
    keys = _LOOKS | {"/Contents"} if annotation.Subtype == Name.FreeText else _LOOKS
    bare = Dictionary({key: value for key, value in annotation.items() if key in keys})
    bare.Type = Name.Annot
    action = annotation.get("/A")
    action = action if isinstance(action, Dictionary) else Dictionary()
    address = str(action.get("/URI", ""))
    if address.lower().startswith(("http://", "https://")):
        bare.A = Dictionary(S=Name.URI, URI=action.URI)
    place = annotation.get("/Dest", action.get("/D"))
    target = place[0] if isinstance(place, Array) and len(place) else None
    # A link to a page that was deleted would bring that page along.
    if isinstance(target, Dictionary) and target.objgen in pages:
        bare.Dest = place
    return bare
