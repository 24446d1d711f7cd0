from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse

from sources.media.formats import FORMATS, PICTURES, Format
from sources.models.consent import IMAGE, VOICE, WORDS
from sources.models.source import Rights, Source
from sources.records.closure import Closable
from sources.records.dates import day_field
from sources.records.record import Status, new_key, one_of


class AttachmentKind(models.TextChoices):
    RECORDING = "recording", "sound recording"
    VIDEO = "video", "video"
    PHOTOGRAPH = "photograph", "photograph"
    SCAN = "scan", "scan of writing"
    DOCUMENT = "document", "document"


TIMED = (AttachmentKind.RECORDING, AttachmentKind.VIDEO)
#: What each person in a file of each kind must have allowed.
USES_OF = {
    AttachmentKind.RECORDING.value: {WORDS, VOICE},
    AttachmentKind.VIDEO.value: {WORDS, VOICE, IMAGE},
    AttachmentKind.PHOTOGRAPH.value: {IMAGE},
    AttachmentKind.SCAN.value: {WORDS},
    AttachmentKind.DOCUMENT.value: {WORDS},
}


class Attachment(Closable):
    """An uploaded file. The name under which it came is not kept: it could be a person's."""

    collection = "files"
    rewinds = False
    backlinked = False
    #: These are read from the upload, and never change.
    OF_THE_BYTES = ("media_type", "size", "checksum")

    source = models.ForeignKey(Source, models.PROTECT, null=True, blank=True, related_name="files")
    title = models.CharField(max_length=300)
    description = models.TextField(blank=True)
    kind = models.CharField(max_length=20, choices=AttachmentKind)
    media_type = models.CharField(max_length=100)
    size = models.PositiveBigIntegerField("size in bytes")
    checksum = models.CharField("SHA-256 checksum", max_length=64, db_index=True)
    credit = models.CharField(max_length=300, blank=True, help_text="Who made it.")
    rights = models.CharField(
        max_length=20,
        choices=[("open", "open: shown to everyone"), ("restricted", "restricted: curators only")],
        default=Rights.RESTRICTED,
    )
    rights_note = models.TextField(blank=True, help_text="Its licence, or whose leave is needed.")
    informants = models.ManyToManyField(
        "sources.Informant",
        blank=True,
        related_name="files",
        verbose_name="who is heard or seen",
        help_text="If none is chosen, everyone who took part in its source.",
    )
    shows_nobody = models.BooleanField(
        default=False, help_text="No informant is heard, seen or quoted: cards on a table, say."
    )
    embargoed_until = day_field("Visitors see it from this day on.")

    class Meta(Closable.Meta):
        ordering = ["id"]
        verbose_name = "file"
        constraints = [
            *Closable.Meta.constraints,
            one_of("kind", AttachmentKind),
            one_of("rights", Rights),
        ]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        unchanged = {name: getattr(self, name) for name in self.OF_THE_BYTES}
        if Attachment.objects.filter(pk=self.pk).exclude(**unchanged).exists():
            raise ValidationError("A file’s type, size and checksum never change. Upload another.")
        # The kind decides which consents it needs.
        if self.format and self.kind not in (kinds := self.format.family.kinds):
            fitting = " or a ".join(AttachmentKind(kind).label for kind in kinds)
            raise ValidationError({"kind": f"This {self.format.name} file is a {fitting}."})

    @classmethod
    def public_filter(cls, path: str = "") -> Q:
        placed = Q(**{f"{path}source": None}) | Source.public_filter(f"{path}source__")
        return Q(**{f"{path}rights": Rights.OPEN}) & placed & super().public_filter(path)

    @property
    def gloss(self) -> str:
        return self.description

    @property
    def is_timed(self) -> bool:
        return self.kind in TIMED

    @property
    def format(self) -> Format | None:
        return FORMATS.get(self.media_type)

    @property
    def is_picture(self) -> bool:
        return self.format is not None and self.format.family == PICTURES

    @property
    def original_url(self) -> str:
        """Only an editor gets the original there. Others get its access copy."""
        return (
            reverse("files-original", args=[self.slug, self.format.extension])
            if self.format
            else ""
        )

    @property
    def content_url(self) -> str:
        """What a reader is given: of a picture, a copy without its metadata."""
        if self.is_picture:
            return reverse("files-rendition", args=[self.slug, "large"])
        return self.original_url

    @property
    def copy_url(self) -> str:
        """Of the access copy of sound, video or a PDF, under its own ending and for everyone."""
        if self.format is None or self.is_picture:
            return ""
        return reverse("files-copy", args=[self.slug, FORMATS[self.format.copy_type].extension])

    @property
    def thumbnail_url(self) -> str:
        return reverse("files-rendition", args=[self.slug, "thumbnail"]) if self.is_picture else ""

    def guards_others(self) -> tuple[str, ...]:
        is_transcribed = self.transcripts.filter(status=Status.PUBLISHED).exists()
        return ("informants", "embargoed_until") if is_transcribed else ()

    def slug_words(self) -> str:
        return f"{self.kind} {new_key()[:8]}"
