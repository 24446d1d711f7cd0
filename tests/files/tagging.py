"""Planting a name and a place in every kind of tag that a file can have, and finding them again."""

import io
import re
import struct
import zlib
from contextlib import suppress
from fractions import Fraction

import av
import pikepdf
from av.stream import Disposition
from pikepdf import Array, Dictionary, Name
from PIL import ExifTags, Image

from tests.files.recordings import RATE, add_picture, picture_packets, sound_packets

PLACE = "+22.1987+113.5439/"
#: What the page of `tagged_pdf` shows.
PAGE_TEXT = "Three cards each"


def traces(content, name, place=PLACE):
    """Which words of the name, and which coordinates, are in these bytes or in a PDF's streams."""
    if content.startswith(b"%PDF"):
        content += b"".join(_inflated_streams(content))
    degrees = re.findall(r"\d+\.\d+", place)
    codings = ("utf-8", "utf-16-le", "utf-16-be")
    forms = {word: [word.encode(each) for each in codings] for word in (*name.split(), *degrees)}
    for word in name.split():
        forms[word] += [word.encode("cp1252", "replace"), word.encode("utf-16-be").hex().encode()]
    for each in degrees:
        # As the `loci` box has it, in fixed point.
        forms[each].append(int(float(each) * 65_536).to_bytes(4))
    return [word for word, written in forms.items() if any(form in content for form in written)]


def _inflated_streams(pdf):
    for opening in re.finditer(rb"stream\r?\n", pdf):
        with suppress(zlib.error):
            yield zlib.decompressobj().decompress(pdf[opening.end() :])


def _xmp(words):
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-'
        'syntax-ns#"><rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/">'
        f"<dc:source>{words}</dc:source></rdf:Description></rdf:RDF></x:xmpmeta>"
    ).encode()


def _jpeg(words):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = words.encode()
    tags = {"exif": exif, "comment": words.encode(), "xmp": _xmp(words)}
    Image.new("RGB", (16, 16), "red").save(made := io.BytesIO(), "JPEG", progressive=True, **tags)
    return made.getvalue() + words.encode()


def _packet(content, stream, like=None):
    packet = av.Packet(content)
    packet.stream, packet.time_base = stream, like.time_base if like else Fraction(1, 1000)
    packet.pts, packet.dts = (like.pts, like.dts) if like else (0, 0)
    packet.duration = like.duration if like else 1000
    packet.is_keyframe = like.is_keyframe if like else True
    return packet


def tagged_media(ending, name, place):
    """A second of AAC, with H.264 unless it is an m4a."""
    words = f"{name} {place}"
    note = words.encode()
    assert len(note) < 230
    # A MOV has Apple's keys, and the others have iTunes' tags and 3GPP's place.
    options = {"movflags": "use_metadata_tags"} if ending == "mov" else {}
    options |= {"brand": "M4A "} if ending == "m4a" else {}
    muxer = {"m4a": "mp4"}.get(ending, ending)
    with av.open(made := io.BytesIO(), "w", muxer, container_options=options) as output:
        output.metadata.update(dict.fromkeys(("title", "artist", "album", "comment"), words))
        output.metadata.update({"location": place, "com.apple.quicktime.location.ISO6709": place})
        chapter = {"id": 1, "start": 0, "end": 1, "time_base": Fraction(1)}
        output.set_chapters([chapter | {"metadata": {"title": words}}])
        picture = add_picture(output, "libx264") if ending != "m4a" else None
        sound = output.add_stream("aac", RATE, layout="mono")
        subtitles = output.add_mux_stream("mov_text", time_base=Fraction(1, 1000))
        cover = output.add_stream("mjpeg", width=16, height=16, pix_fmt="yuvj420p")
        cover.disposition = Disposition.attached_pic
        for stream in output.streams:
            stream.metadata.update({"title": words, "handler_name": words})
        output.start_encoding()
        output.mux(_packet(_jpeg(words), cover))
        output.mux(_packet(len(note).to_bytes(2) + note, subtitles))
        # In-band: an AAC data stream element, and an H.264 SEI message of unregistered user data.
        element = bytes([0x81, len(note)]) + note
        message = b"\0\0\0\1\6\5" + bytes([16 + len(note)]) + b"U" * 16 + note + b"\x80"
        for packet in sound_packets(sound, 1):
            output.mux(_packet(element + bytes(packet), sound, packet))
        for packet in picture_packets(picture, 1) if picture else ():
            output.mux(_packet(message + bytes(packet), picture, packet))
    xmp = bytes.fromhex("be7acfcb97a942e89c71999491e3afac") + _xmp(words)
    return made.getvalue() + struct.pack(">I4s", 8 + len(xmp), b"uuid") + xmp


def tagged_pdf(name, place):
    words = f"{name} {place}"
    note = words.encode()
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(200, 200))

    def xmp():
        return pdf.make_stream(_xmp(words), Type=Name.Metadata, Subtype=Name.XML)

    def image(content, coding):
        size = {"Width": 16, "Height": 16, "BitsPerComponent": 8, "ColorSpace": Name.DeviceRGB}
        return pdf.make_stream(content, Subtype=Name.Image, Filter=coding, Metadata=xmp(), **size)

    def annotation(subtype, **entries):
        said = {"T": words, "Contents": words, "NM": words, "Rect": [150, 150, 190, 190]}
        return pdf.make_indirect(Dictionary(Subtype=Name(f"/{subtype}"), **said | entries))

    script = Dictionary(S=Name.JavaScript, JS=f"// {words}")
    private = Dictionary(Scanner=Dictionary(Private=words))
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name=words))
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Metadata=xmp())
    form = pdf.make_stream(b"% " + note, Subtype=Name.Form, BBox=[0, 0, 9, 9], PieceInfo=private)
    form["/PTEX.FileName"] = words
    Image.new("RGB", (16, 16), "red").save(jp2 := io.BytesIO(), "JPEG2000", comment=note)
    drawn = {
        "/Plain": image(_jpeg(words), Name.DCTDecode),
        "/Packed": image(zlib.compress(_jpeg(words)), Array([Name.FlateDecode, Name.DCTDecode])),
        "/Wavelet": image(
            jp2.getvalue() + struct.pack(">I4s", 8 + len(note), b"xml ") + note, Name.JPXDecode
        ),
        "/Form": form,
    }
    page.Resources = Dictionary(
        Font=Dictionary(F=font),
        XObject=Dictionary(drawn | {"/Unused": pdf.make_stream(note, Subtype=Name.Image)}),
        Properties=Dictionary(Layer=layer, Tag=Dictionary(Title=words)),
    )
    page.Contents = pdf.make_stream(
        b"%% %b\n/Span <</Alt (%b)>> BDC /OC /Layer BDC /Art /Tag BDC\n" % (note, note)
        + b"BT /F 14 Tf 20 100 Td (%b) Tj ET EMC EMC EMC\n" % PAGE_TEXT.encode()
        + b"q 30 0 0 30 0 10 cm "
        + b"".join(b"1 0 0 1 1.1 0 cm %b Do " % each.encode() for each in drawn)
        + b"BI /W 16 /H 16 /BPC 8 /CS /RGB /F /DCT ID %b\nEI Q" % _jpeg(words)
    )
    page.Metadata, page.PieceInfo, page.AA = xmp(), private, Dictionary(O=script)
    page.Thumb = image(_jpeg(words), Name.DCTDecode)
    pdf.attachments[words] = attached = pikepdf.AttachedFileSpec(pdf, note, description=words)
    page.Annots = Array(
        [
            annotation("Text"),
            annotation("Square", IC=[0, 0, 0]),
            annotation("FileAttachment", FS=attached.obj),
            annotation("Link", A=script),
            annotation("Link", A=Dictionary(S=Name.URI, URI=f"file:///home/{words}")),
        ]
    )
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem(words, 0))
    pdf.Root.Metadata, pdf.Root.OpenAction = xmp(), script
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(Name=words, Creator=words))
    pdf.docinfo.Author = pdf.docinfo.Keywords = pdf.trailer.Note = words
    pdf.save(made := io.BytesIO(), compress_streams=False, fix_metadata_version=False)
    return _revised(made.getvalue(), words)


def _revised(content, words):
    """With an incremental update, which leaves the earlier information dictionary in the file."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        info, root, size = pdf.docinfo.objgen[0], pdf.Root.objgen[0], pdf.trailer.Size
    earlier = int(re.findall(rb"startxref\s+(\d+)", content)[-1])
    update = b"%d 0 obj<</Title(%b)>>endobj\n" % (info, words.encode())
    table = b"xref\n%d 1\n%010d 00000 n \n" % (info, len(content))
    trailer = b"trailer<</Root %d 0 R/Info %d 0 R/Size %d/Prev %d>>\n" % (root, info, size, earlier)
    return content + update + table + trailer + b"startxref\n%d\n%%%%EOF\n" % len(content + update)
