"""The kinds of file that the archive takes, and how large each may be."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError

MB = 1_000_000


@dataclass(frozen=True)
class Family:
    """`kinds` are those that a record of such a file can have, the usual one first."""

    name: str
    kinds: tuple[str, ...]
    most_bytes: int

    @property
    def too_large(self) -> str:
        return f"This file is over the limit of {size_words(self.most_bytes)} for {self.name}."


SOUND = Family("sound", ("recording",), 2000 * MB)
VIDEO = Family("video", ("video",), 2000 * MB)
PICTURES = Family("pictures", ("photograph", "scan"), 100 * MB)
DOCUMENTS = Family("documents", ("document", "scan"), 200 * MB)
FAMILIES = (SOUND, VIDEO, PICTURES, DOCUMENTS)
MOST_BYTES = max(family.most_bytes for family in FAMILIES)
MOST_PIXELS = 80_000_000


@dataclass(frozen=True)
class Format:
    name: str
    ending: str
    family: Family


#: By media type. None of them is one that a browser would run as a page.
FORMATS = {
    "audio/wav": Format("WAV", "wav", SOUND),
    "audio/mpeg": Format("MP3", "mp3", SOUND),
    "audio/mp4": Format("M4A", "m4a", SOUND),
    "audio/aac": Format("AAC", "aac", SOUND),
    "audio/flac": Format("FLAC", "flac", SOUND),
    "audio/ogg": Format("Ogg", "ogg", SOUND),
    "audio/webm": Format("WebM", "webm", SOUND),
    "audio/x-matroska": Format("Matroska", "mka", SOUND),
    "audio/aiff": Format("AIFF", "aiff", SOUND),
    "audio/3gpp": Format("3GP", "3gp", SOUND),
    "audio/amr": Format("AMR", "amr", SOUND),
    "audio/x-ms-wma": Format("WMA", "wma", SOUND),
    "video/mp4": Format("MP4", "mp4", VIDEO),
    "video/quicktime": Format("MOV", "mov", VIDEO),
    "video/webm": Format("WebM", "webm", VIDEO),
    "video/x-matroska": Format("Matroska", "mkv", VIDEO),
    "video/ogg": Format("Ogg", "ogv", VIDEO),
    "video/3gpp": Format("3GP", "3gp", VIDEO),
    "video/x-msvideo": Format("AVI", "avi", VIDEO),
    "video/x-ms-wmv": Format("WMV", "wmv", VIDEO),
    "video/mp2t": Format("MTS", "mts", VIDEO),
    "image/jpeg": Format("JPEG", "jpg", PICTURES),
    "image/png": Format("PNG", "png", PICTURES),
    "image/heic": Format("HEIC", "heic", PICTURES),
    "image/tiff": Format("TIFF", "tif", PICTURES),
    "image/webp": Format("WebP", "webp", PICTURES),
    "image/avif": Format("AVIF", "avif", PICTURES),
    "image/gif": Format("GIF", "gif", PICTURES),
    "application/pdf": Format("PDF", "pdf", DOCUMENTS),
}


class RefusedFileError(ValidationError):
    """The file itself is at fault, and not what was said of it."""


def broken(name: str) -> RefusedFileError:
    return RefusedFileError(
        f"This {name} file is damaged or cut short. Copy it again from where it was made, and "
        "check that it opens to its end."
    )


def names_in(family: Family) -> str:
    return ", ".join(each.name for each in FORMATS.values() if each.family == family)


def size_words(size: int) -> str:
    for unit, name in ((1000 * MB, "GB"), (MB, "MB"), (1000, "kB")):
        if size >= unit:
            return f"{round(size / unit, 1):g} {name}"
    return f"{size} bytes"
