"""The accepted file formats and their size limits."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError

MB = 1_000_000


@dataclass(frozen=True)
class Family:
    """A group of formats. `kinds` lists the valid `Attachment.kind` values, default first."""

    name: str
    kinds: tuple[str, ...]
    max_bytes: int

    @property
    def too_large(self) -> str:
        return f"This file is over the limit of {format_size(self.max_bytes)} for {self.name}."


SOUND = Family("sound", ("recording",), 2000 * MB)
VIDEO = Family("video", ("video",), 2000 * MB)
PICTURES = Family("pictures", ("photograph", "scan"), 100 * MB)
DOCUMENTS = Family("documents", ("document", "scan"), 200 * MB)
FAMILIES = (SOUND, VIDEO, PICTURES, DOCUMENTS)
MAX_FILE_BYTES = max(family.max_bytes for family in FAMILIES)
MAX_PIXELS = 80_000_000


@dataclass(frozen=True)
class Format:
    """An accepted format. `copy_type` is the media type of its access copy."""

    name: str
    extension: str
    family: Family
    copy_type: str


#: Keyed by media type. No format that a browser would run as a page may be added.
FORMATS = {
    "audio/wav": Format("WAV", "wav", SOUND, "audio/wav"),
    "audio/mpeg": Format("MP3", "mp3", SOUND, "audio/mpeg"),
    "audio/mp4": Format("M4A", "m4a", SOUND, "audio/mp4"),
    "audio/aac": Format("AAC", "aac", SOUND, "audio/mp4"),
    "audio/flac": Format("FLAC", "flac", SOUND, "audio/flac"),
    "audio/ogg": Format("Ogg", "ogg", SOUND, "audio/ogg"),
    "audio/webm": Format("WebM", "webm", SOUND, "audio/webm"),
    "audio/x-matroska": Format("Matroska", "mka", SOUND, "audio/mp4"),
    "audio/aiff": Format("AIFF", "aiff", SOUND, "audio/flac"),
    "audio/3gpp": Format("3GP", "3gp", SOUND, "audio/mp4"),
    "audio/amr": Format("AMR", "amr", SOUND, "audio/mp4"),
    "audio/x-ms-wma": Format("WMA", "wma", SOUND, "audio/mp4"),
    "video/mp4": Format("MP4", "mp4", VIDEO, "video/mp4"),
    "video/quicktime": Format("MOV", "mov", VIDEO, "video/mp4"),
    "video/webm": Format("WebM", "webm", VIDEO, "video/webm"),
    "video/x-matroska": Format("Matroska", "mkv", VIDEO, "video/mp4"),
    "video/ogg": Format("Ogg", "ogv", VIDEO, "video/mp4"),
    "video/3gpp": Format("3GP", "3gp", VIDEO, "video/mp4"),
    "video/x-msvideo": Format("AVI", "avi", VIDEO, "video/mp4"),
    "video/x-ms-wmv": Format("WMV", "wmv", VIDEO, "video/mp4"),
    "video/mp2t": Format("MTS", "mts", VIDEO, "video/mp4"),
    "image/jpeg": Format("JPEG", "jpg", PICTURES, "image/jpeg"),
    "image/png": Format("PNG", "png", PICTURES, "image/jpeg"),
    "image/heic": Format("HEIC", "heic", PICTURES, "image/jpeg"),
    "image/tiff": Format("TIFF", "tif", PICTURES, "image/jpeg"),
    "image/webp": Format("WebP", "webp", PICTURES, "image/jpeg"),
    "image/avif": Format("AVIF", "avif", PICTURES, "image/jpeg"),
    "image/gif": Format("GIF", "gif", PICTURES, "image/jpeg"),
    "application/pdf": Format("PDF", "pdf", DOCUMENTS, "application/pdf"),
}


class RefusedFileError(ValidationError):
    """A validation error in an uploaded file itself, rather than in the fields that describe it."""


class CopyError(Exception):
    """An access copy cannot be made. The message is shown to curators."""


def damaged_file_error(name: str) -> RefusedFileError:
    return RefusedFileError(
        f"This {name} file is damaged or cut short. Copy it again from where it was made, and "
        "check that it opens to its end."
    )


def unknown_format_error() -> RefusedFileError:
    accepted = "; ".join(f"{family.name} as {names_in(family)}" for family in FAMILIES)
    return RefusedFileError(
        f"This is not a kind of file that the archive takes. It takes {accepted}."
    )


def names_in(family: Family) -> str:
    return ", ".join(each.name for each in FORMATS.values() if each.family == family)


def format_size(size: int) -> str:
    for unit, name in ((1000 * MB, "GB"), (MB, "MB"), (1000, "kB")):
        if size >= unit:
            return f"{round(size / unit, 1):g} {name}"
    return f"{size} bytes"
