"""Rewriting a PDF with only what its pages show.

Saving writes only the objects that can still be reached, so earlier revisions are left behind.
"""

import re
from collections.abc import Iterator, Set
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Array, ContentStreamInstruction, Dictionary, Name, Object, Pdf, Stream

from sources.media.formats import CopyError, damaged_file_error
from sources.media.pdf.annotations import clean_annotations
from sources.media.pdf.images import strip_jpeg, strip_jpeg_2000

_TRAILER_KEYS = {"/Root", "/Size"}
_CATALOG_KEYS = {"/Type", "/Pages", "/PageLabels", "/Lang", "/OCProperties"}
_PAGE_TREE_KEYS = {
    *("/Type", "/Parent", "/Kids", "/Count", "/Contents", "/Resources", "/Annots", "/Group"),
    *("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox", "/ArtBox", "/Rotate", "/UserUnit"),
}
_XOBJECT_KEYS = {
    *("/Type", "/Subtype", "/Length", "/Filter", "/DecodeParms", "/OC"),
    *("/FormType", "/BBox", "/Matrix", "/Resources", "/Group"),
    *("/Width", "/Height", "/ColorSpace", "/BitsPerComponent", "/Intent", "/Decode"),
    *("/ImageMask", "/Mask", "/SMask", "/SMaskInData", "/Matte", "/Interpolate"),
}
#: Any other object, such as a font or a colour profile, may have these.
_METADATA = {"/Metadata", "/PieceInfo", "/AF", "/AA", "/LastModified", "/CreatorInfo", "/User"}
_IMAGE_CODINGS = {"/DCTDecode": strip_jpeg, "/DCT": strip_jpeg, "/JPXDecode": strip_jpeg_2000}
#: In a content stream, metadata can be in a comment, a tag's properties or an inline image.
_MAY_HOLD_METADATA = re.compile(rb"%|BDC|DP|BI\b")


def check_complete(path: Path) -> None:
    """Raise `RefusedFileError` for a truncated file, which pikepdf would silently repair."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 8192, 0))
        if b"%%EOF" not in file.read():
            raise damaged_file_error("PDF")
    try:
        with Pdf.open(path) as pdf:
            is_complete = len(pdf.pages) > 0
    except pikepdf.PasswordError:
        return
    except (pikepdf.PikepdfError, RuntimeError, ValueError):
        is_complete = False
    if not is_complete:
        raise damaged_file_error("PDF")


def write(original: Path, target: Path) -> None:
    """Write the cleaned copy. Raises `CopyError` or `OSError`."""
    try:
        with Pdf.open(original) as pdf, target.open("wb") as file:
            clean_annotations(pdf)
            _keep_only(pdf.trailer, _TRAILER_KEYS)
            _keep_only(pdf.Root, _CATALOG_KEYS)
            for page in pdf.pages:
                _keep_only(page.obj, _PAGE_TREE_KEYS)
                page.contents_coalesce()
                if isinstance(contents := page.obj.get("/Contents"), Stream):
                    _keep_only(contents, {"/Length", "/Filter", "/DecodeParms"})
                    _clean_content_stream(contents)
            pdf.remove_unreferenced_resources()
            for each in _dictionaries(pdf.Root):
                _clean(each)
            pdf.save(file, deterministic_id=True, fix_metadata_version=False)
    except pikepdf.PasswordError:
        raise CopyError("It needs a password.") from None
    except (pikepdf.PikepdfError, RuntimeError, ValueError, TypeError):
        # The library's message would have the file's path, and may quote its content.
        raise CopyError("Part of it is damaged.") from None


def _dictionaries(root: Object) -> Iterator[Object]:
    """Yield every reachable dictionary and stream, without following keys the caller deletes."""
    seen, waiting = set(), [root]
    while waiting:
        each = waiting.pop()
        if not isinstance(each, Array | Dictionary | Stream) or each.objgen in seen:
            continue
        if each.is_indirect:
            seen.add(each.objgen)
        if isinstance(each, Array):
            waiting.extend(each)
        else:
            yield each
            waiting.extend(value for _, value in each.items())


def _clean(each: Object) -> None:
    _keep_only(each, each.keys() - _METADATA)
    kind, subtype = each.get("/Type"), each.get("/Subtype")
    if kind == Name.Pages:
        _keep_only(each, _PAGE_TREE_KEYS)
    if kind == Name.OCG or "/OCGs" in each:
        _unname_layers(each)
    if isinstance(properties := each.get("/Properties"), Dictionary):
        for _, tag in properties.items():
            if isinstance(tag, Dictionary) and tag.get("/Type") not in (Name.OCG, Name.OCMD):
                _keep_only(tag, {"/ActualText"})
    if isinstance(each, Stream):
        if subtype in (Name.Image, Name.Form):
            _keep_only(each, _XOBJECT_KEYS)
        if subtype == Name.Form:
            _clean_content_stream(each)
        _clean_image(each)


def _keep_only(dictionary: Object, keys: Set[str]) -> None:
    for key in dictionary.keys() - keys:
        del dictionary[key]


def _unname_layers(each: Object) -> None:
    """Remove the names of layers. The layers must stay, or their hidden content would show."""
    if each.get("/Type") == Name.OCG:
        each.Name = "Layer"
    elif isinstance(settings := each.get("/D"), Dictionary):
        _keep_only(each, {"/OCGs", "/D"})
        _keep_only(settings, {"/BaseState", "/ON", "/OFF", "/AS"})


def _clean_content_stream(stream: Object) -> None:
    if not _MAY_HOLD_METADATA.search(stream.read_bytes()):
        return
    written = []
    for step in pikepdf.parse_content_stream(stream):
        if isinstance(step, ContentStreamInstruction):
            for operand in step.operands:
                if isinstance(operand, Dictionary):
                    _keep_only(operand, {"/ActualText"})
            written.append(pikepdf.unparse_content_stream([step]))
        else:
            head, opening, rest = pikepdf.unparse_content_stream([step]).partition(b"\xff\xd8")
            is_jpeg = opening and b"/DCT" in head
            written.append(head + (strip_jpeg(rest) + b"\nEI" if is_jpeg else opening + rest))
    stream.write(b"\n".join(written))


def _clean_image(stream: Object) -> None:
    filters: list[Any] = list(stream.get("/Filter", Array()).wrap_in_array())
    if not filters or not (strip := _IMAGE_CODINGS.get(str(filters[-1]))):
        return
    options: list[Any] = list(stream.get("/DecodeParms", Array()).wrap_in_array())
    options += [None] * (len(filters) - len(options))
    # Undo whatever is wrapped around the image's own coding.
    stream.Filter, stream.DecodeParms = Array(filters[:-1]), Array(options[: len(filters) - 1])
    image = strip(stream.read_bytes(pikepdf.StreamDecodeLevel.specialized))
    stream.write(image, filter=filters[-1], decode_parms=options[len(filters) - 1])
