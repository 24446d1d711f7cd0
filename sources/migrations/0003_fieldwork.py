import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import sources.records.dates
import sources.records.record


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0002_review_and_merge"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ConsentRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=sources.records.record.new_key,
                        editable=False,
                        max_length=120,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="The last part of its address. Leave it empty to have one made. If you change it, the old address redirects.",
                        max_length=120,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("published", "Published"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="draft",
                        help_text="Visitors see only what is published. The address of a withdrawn record says so.",
                        max_length=20,
                    ),
                ),
                (
                    "review",
                    models.CharField(
                        choices=[
                            ("model-labelled", "model-labelled"),
                            ("unreviewed", "not yet reviewed"),
                            ("reviewed", "reviewed"),
                        ],
                        default="unreviewed",
                        help_text="Choose “reviewed” once you have checked it against its sources yourself. A later change to its content undoes that.",
                        max_length=20,
                    ),
                ),
                ("reviewed_at", models.DateTimeField(editable=False, null=True)),
                ("version", models.PositiveIntegerField(default=0, editable=False)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                ("ever_published", models.BooleanField(default=False, editable=False)),
                ("corpus_hash", models.CharField(blank=True, editable=False, max_length=64)),
                ("curated", models.BooleanField(default=False, editable=False)),
                (
                    "given_by",
                    models.CharField(
                        blank=True,
                        help_text="Only if someone gave it on their behalf: who, and by what right.",
                        max_length=300,
                    ),
                ),
                (
                    "given_on",
                    models.CharField(
                        help_text="When it was given. Write 2031-06-30.",
                        max_length=10,
                        validators=[sources.records.dates.valid_day],
                    ),
                ),
                (
                    "for_name",
                    models.BooleanField(default=False, verbose_name="their name may be shown"),
                ),
                (
                    "for_words",
                    models.BooleanField(default=False, verbose_name="their words may be shown"),
                ),
                (
                    "for_voice",
                    models.BooleanField(default=False, verbose_name="their voice may be heard"),
                ),
                (
                    "for_image",
                    models.BooleanField(default=False, verbose_name="their image may be shown"),
                ),
                (
                    "conditions",
                    models.TextField(
                        blank=True,
                        help_text="What they or their community ask of those who use it. Readers are shown this.",
                    ),
                ),
                (
                    "note",
                    models.TextField(
                        blank=True,
                        help_text="How it was given, and where any signed form is. For editors only.",
                    ),
                ),
                (
                    "withdrawn_on",
                    models.CharField(
                        blank=True,
                        help_text="When it was withdrawn. It takes effect as soon as this is filled in. Write 2031-06-30.",
                        max_length=10,
                        validators=[sources.records.dates.valid_day],
                    ),
                ),
            ],
            options={
                "verbose_name": "consent",
                "ordering": ["informant_id", "given_on", "id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Transcript",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=sources.records.record.new_key,
                        editable=False,
                        max_length=120,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="The last part of its address. Leave it empty to have one made. If you change it, the old address redirects.",
                        max_length=120,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("published", "Published"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="draft",
                        help_text="Visitors see only what is published. The address of a withdrawn record says so.",
                        max_length=20,
                    ),
                ),
                (
                    "review",
                    models.CharField(
                        choices=[
                            ("model-labelled", "model-labelled"),
                            ("unreviewed", "not yet reviewed"),
                            ("reviewed", "reviewed"),
                        ],
                        default="unreviewed",
                        help_text="Choose “reviewed” once you have checked it against its sources yourself. A later change to its content undoes that.",
                        max_length=20,
                    ),
                ),
                ("reviewed_at", models.DateTimeField(editable=False, null=True)),
                ("version", models.PositiveIntegerField(default=0, editable=False)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                ("ever_published", models.BooleanField(default=False, editable=False)),
                ("corpus_hash", models.CharField(blank=True, editable=False, max_length=64)),
                ("curated", models.BooleanField(default=False, editable=False)),
                ("closed_until", models.CharField(blank=True, editable=False, max_length=10)),
                ("original", models.TextField()),
                ("translation", models.TextField(blank=True)),
                (
                    "credit",
                    models.CharField(
                        blank=True, help_text="Who wrote and translated it.", max_length=300
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="informant",
            name="closed_until",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="passage",
            name="closed_until",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="passage",
            name="embargoed_until",
            field=models.CharField(
                blank=True,
                help_text="Visitors see it from this day on. Write 2031-06-30.",
                max_length=10,
                validators=[sources.records.dates.valid_day],
            ),
        ),
        migrations.AddField(
            model_name="passage",
            name="ends_at",
            field=models.FloatField(blank=True, help_text="In seconds.", null=True),
        ),
        migrations.AddField(
            model_name="passage",
            name="speakers",
            field=models.ManyToManyField(
                blank=True,
                help_text="Whose consent its words need. If none is chosen, that of everyone who took part in its source.",
                related_name="passages",
                to="sources.informant",
            ),
        ),
        migrations.AddField(
            model_name="passage",
            name="starts_at",
            field=models.FloatField(blank=True, help_text="In seconds.", null=True),
        ),
        migrations.AddField(
            model_name="source",
            name="closed_until",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="source",
            name="informants",
            field=models.ManyToManyField(
                blank=True,
                help_text="Those who took part in it.",
                related_name="interviews",
                to="sources.informant",
            ),
        ),
        migrations.AddField(
            model_name="source",
            name="mode",
            field=models.CharField(
                blank=True,
                choices=[
                    ("told", "an interview: the informants told of the game"),
                    ("observed", "an observed game: they were seen to play it"),
                ],
                help_text="Only for first-hand testimony, which is shown under its informants’ consent.",
                max_length=20,
                verbose_name="kind of fieldwork",
            ),
        ),
        migrations.AddField(
            model_name="source",
            name="period",
            field=models.CharField(
                blank=True,
                help_text="For fieldwork: the time that is remembered. Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to).",
                max_length=60,
                validators=[sources.records.dates.valid_date],
            ),
        ),
        migrations.AddField(
            model_name="source",
            name="region",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="interviews",
                to="sources.region",
                verbose_name="place of the fieldwork",
            ),
        ),
        migrations.AddField(
            model_name="sourcetext",
            name="closed_until",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=sources.records.record.new_key,
                        editable=False,
                        max_length=120,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="The last part of its address. Leave it empty to have one made. If you change it, the old address redirects.",
                        max_length=120,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("published", "Published"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="draft",
                        help_text="Visitors see only what is published. The address of a withdrawn record says so.",
                        max_length=20,
                    ),
                ),
                (
                    "review",
                    models.CharField(
                        choices=[
                            ("model-labelled", "model-labelled"),
                            ("unreviewed", "not yet reviewed"),
                            ("reviewed", "reviewed"),
                        ],
                        default="unreviewed",
                        help_text="Choose “reviewed” once you have checked it against its sources yourself. A later change to its content undoes that.",
                        max_length=20,
                    ),
                ),
                ("reviewed_at", models.DateTimeField(editable=False, null=True)),
                ("version", models.PositiveIntegerField(default=0, editable=False)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                ("ever_published", models.BooleanField(default=False, editable=False)),
                ("corpus_hash", models.CharField(blank=True, editable=False, max_length=64)),
                ("curated", models.BooleanField(default=False, editable=False)),
                ("closed_until", models.CharField(blank=True, editable=False, max_length=10)),
                ("title", models.CharField(max_length=300)),
                ("description", models.TextField(blank=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("recording", "sound recording"),
                            ("video", "video"),
                            ("photograph", "photograph"),
                            ("scan", "scan of writing"),
                            ("document", "document"),
                        ],
                        max_length=20,
                    ),
                ),
                ("media_type", models.CharField(max_length=100)),
                ("size", models.PositiveBigIntegerField(verbose_name="size in bytes")),
                (
                    "checksum",
                    models.CharField(db_index=True, max_length=64, verbose_name="SHA-256 checksum"),
                ),
                ("credit", models.CharField(blank=True, help_text="Who made it.", max_length=300)),
                (
                    "rights",
                    models.CharField(
                        choices=[
                            ("open", "open: shown to everyone"),
                            ("restricted", "restricted: curators only"),
                        ],
                        default="restricted",
                        max_length=20,
                    ),
                ),
                (
                    "rights_note",
                    models.TextField(
                        blank=True, help_text="Its licence, or whose leave is needed."
                    ),
                ),
                (
                    "shows_nobody",
                    models.BooleanField(
                        default=False,
                        help_text="No informant is heard, seen or quoted: cards on a table, say.",
                    ),
                ),
                (
                    "embargoed_until",
                    models.CharField(
                        blank=True,
                        help_text="Visitors see it from this day on. Write 2031-06-30.",
                        max_length=10,
                        validators=[sources.records.dates.valid_day],
                    ),
                ),
                (
                    "informants",
                    models.ManyToManyField(
                        blank=True,
                        help_text="If none is chosen, everyone who took part in its source.",
                        related_name="files",
                        to="sources.informant",
                        verbose_name="who is heard or seen",
                    ),
                ),
                (
                    "reviewed_by",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="files",
                        to="sources.source",
                    ),
                ),
            ],
            options={
                "verbose_name": "file",
                "ordering": ["id"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="passage",
            name="recording",
            field=models.ForeignKey(
                blank=True,
                help_text="If it is a span of time: the source’s recording or video in which it lies.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="passages",
                to="sources.attachment",
            ),
        ),
        migrations.AddConstraint(
            model_name="passage",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ends_at", None), ("recording", None), ("starts_at", None)),
                    models.Q(
                        ("ends_at__gt", models.F("starts_at")),
                        ("ends_at__isnull", False),
                        ("recording__isnull", False),
                        ("starts_at__gte", 0),
                        ("starts_at__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="passage_in_a_recording_has_a_span",
                violation_error_message="A span of time needs a recording, a start, and an end that comes after it.",
            ),
        ),
        migrations.AddField(
            model_name="consentrecord",
            name="informant",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="consents",
                to="sources.informant",
            ),
        ),
        migrations.AddField(
            model_name="consentrecord",
            name="reviewed_by",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="transcript",
            name="language",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="transcripts",
                to="sources.language",
            ),
        ),
        migrations.AddField(
            model_name="transcript",
            name="recording",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="transcripts",
                to="sources.attachment",
            ),
        ),
        migrations.AddField(
            model_name="transcript",
            name="reviewed_by",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="transcript",
            name="source",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="transcripts",
                to="sources.source",
            ),
        ),
        migrations.AddField(
            model_name="transcript",
            name="translation_language",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="translated_transcripts",
                to="sources.language",
            ),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                name="sources_attachment_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.CheckConstraint(
                condition=models.Q(("review__in", ["model-labelled", "unreviewed", "reviewed"])),
                name="sources_attachment_review_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("kind__in", ["recording", "video", "photograph", "scan", "document"])
                ),
                name="sources_attachment_kind_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="attachment",
            constraint=models.CheckConstraint(
                condition=models.Q(("rights__in", ["open", "restricted"])),
                name="sources_attachment_rights_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="consentrecord",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                name="sources_consentrecord_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="consentrecord",
            constraint=models.CheckConstraint(
                condition=models.Q(("review__in", ["model-labelled", "unreviewed", "reviewed"])),
                name="sources_consentrecord_review_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="transcript",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                name="sources_transcript_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="transcript",
            constraint=models.CheckConstraint(
                condition=models.Q(("review__in", ["model-labelled", "unreviewed", "reviewed"])),
                name="sources_transcript_review_known",
            ),
        ),
    ]
