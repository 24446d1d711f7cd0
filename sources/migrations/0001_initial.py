import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import sources.records.dates
import sources.records.record
import sources.texts.anchors


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "__first__"),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerSlug",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=60)),
                ("key", models.CharField(max_length=120)),
                ("slug", models.CharField(max_length=120)),
            ],
            options={
                "indexes": [models.Index(fields=["kind", "key"], name="former_slugs_of_record")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("kind", "slug"), name="former_slug_leads_one_way"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Informant",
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
                    "name",
                    models.CharField(
                        help_text="For an anonymous person or a group, a short description.",
                        max_length=300,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("person", "a named person"),
                            ("anonymous", "an anonymous person"),
                            ("group", "a group"),
                        ],
                        default="person",
                        max_length=20,
                    ),
                ),
                (
                    "consent",
                    models.CharField(
                        choices=[
                            ("named", "shown by name"),
                            ("pseudonym", "shown under a pseudonym"),
                            ("withheld", "withheld"),
                        ],
                        default="withheld",
                        help_text="Unless they are shown by name, only editors see the name and description.",
                        max_length=20,
                    ),
                ),
                ("pseudonym", models.CharField(blank=True, max_length=200)),
                ("description", models.TextField(blank=True)),
                (
                    "fieldwork",
                    models.CharField(
                        blank=True,
                        help_text="When they were heard. Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to).",
                        max_length=60,
                        validators=[sources.records.dates.valid_date],
                    ),
                ),
                ("fieldwork_from", models.IntegerField(editable=False, null=True)),
                ("fieldwork_to", models.IntegerField(editable=False, null=True)),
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
            ],
            options={
                "ordering": ["slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="sources_informant_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="sources_informant_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("kind__in", ["person", "anonymous", "group"])),
                        name="sources_informant_kind_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("consent__in", ["named", "pseudonym", "withheld"])),
                        name="sources_informant_consent_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("consent", "pseudonym"), ("pseudonym", ""), _negated=True
                        ),
                        name="informant_under_pseudonym_has_one",
                        violation_error_message="Give the pseudonym under which they are to be shown.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Language",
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
                ("name", models.CharField(max_length=200)),
                (
                    "glottocode",
                    models.CharField(
                        blank=True,
                        max_length=8,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]{4}[0-9]{4}\\Z", "A Glottocode is like mala1479."
                            )
                        ],
                    ),
                ),
                (
                    "tag",
                    models.CharField(
                        blank=True,
                        help_text="It tells browsers and screen readers what language a word is in.",
                        max_length=35,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z]{2,3}(-[A-Za-z0-9]{1,8})*\\Z", "A tag is like ms or pt-MO."
                            )
                        ],
                        verbose_name="BCP 47 tag",
                    ),
                ),
                ("note", models.TextField(blank=True)),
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
            ],
            options={
                "ordering": ["name", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="sources_language_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="sources_language_review_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Passage",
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
                    "locator",
                    models.CharField(
                        help_text="Where a reader finds it in any copy: p. 487, §3, n. 30.",
                        max_length=200,
                    ),
                ),
                (
                    "address",
                    models.URLField(
                        blank=True,
                        max_length=2000,
                        validators=[django.core.validators.URLValidator(schemes=["http", "https"])],
                        verbose_name="web address",
                    ),
                ),
                ("summary", models.TextField(help_text="What it says, in your own words.")),
                (
                    "anchor",
                    models.CharField(
                        blank=True,
                        help_text="It finds the words in an attached text. The make_anchor command makes one.",
                        max_length=40,
                        validators=[sources.texts.anchors.valid_anchor],
                    ),
                ),
                ("place_in_text", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "quotation",
                    models.TextField(
                        blank=True,
                        help_text="Visitors see it only if the source's rights are open.",
                    ),
                ),
                (
                    "translation",
                    models.TextField(blank=True, help_text="Of the quotation, and shown with it."),
                ),
                (
                    "repeat_reason",
                    models.TextField(blank=True, help_text="Why you think that it repeats it."),
                ),
                (
                    "repeats",
                    models.ForeignKey(
                        blank=True,
                        help_text="A passage that this one merely repeats. The two count as one witness.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="repeated_by",
                        to="sources.passage",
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
            ],
            options={
                "ordering": ["source_id", "place_in_text", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("repeats__isnull", True),
                            models.Q(("repeat_reason", ""), _negated=True),
                            _connector="OR",
                        ),
                        name="passage_that_repeats_says_why",
                        violation_error_message="Give the reason for thinking that it repeats the other.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="InformantCitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "stance",
                    models.CharField(
                        choices=[("supports", "supports"), ("contradicts", "contradicts")],
                        default="supports",
                        max_length=20,
                    ),
                ),
                (
                    "knowledge",
                    models.CharField(
                        choices=[
                            ("observed", "saw it"),
                            ("told", "was told"),
                            ("hedges", "hedges"),
                            ("conjectures", "conjectures"),
                            ("unstated", "does not say"),
                        ],
                        default="unstated",
                        max_length=20,
                        verbose_name="how the author knows",
                    ),
                ),
                (
                    "informants",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Only those whom the text credits with this.",
                        to="sources.informant",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="sources.informant",
                    ),
                ),
                (
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
            ],
            options={
                "verbose_name": "citation",
                "ordering": ["position"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("stance__in", ["supports", "contradicts"])),
                        name="sources_informantcitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="sources_informantcitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Person",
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
                    "family",
                    models.CharField(
                        help_text="For a body or a pen name, the whole name.",
                        max_length=300,
                        verbose_name="family name",
                    ),
                ),
                ("given", models.CharField(blank=True, max_length=200, verbose_name="given names")),
                (
                    "lived",
                    models.CharField(
                        blank=True,
                        help_text="Birth to death. Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to).",
                        max_length=60,
                        validators=[sources.records.dates.valid_date],
                    ),
                ),
                ("note", models.TextField(blank=True)),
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
            ],
            options={
                "verbose_name_plural": "people",
                "ordering": ["family", "given", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="sources_person_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="sources_person_review_known",
                    ),
                ],
            },
        ),
        migrations.AddField(
            model_name="informant",
            name="collector",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="informants",
                to="sources.person",
            ),
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=60)),
                ("key", models.CharField(max_length=120)),
                ("version", models.PositiveIntegerField(verbose_name="version proposed against")),
                ("values", models.JSONField(null=True)),
                ("reason", models.TextField(blank=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "decision",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                        ],
                        default="open",
                        max_length=20,
                    ),
                ),
                ("decided_at", models.DateTimeField(null=True)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "decided_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("decision__in", ["open", "accepted", "declined"])),
                        name="sources_proposal_decision_known",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Region",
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
                ("name", models.CharField(max_length=200)),
                (
                    "latitude",
                    models.FloatField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-90),
                            django.core.validators.MaxValueValidator(90),
                        ],
                    ),
                ),
                (
                    "longitude",
                    models.FloatField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-180),
                            django.core.validators.MaxValueValidator(180),
                        ],
                    ),
                ),
                ("note", models.TextField(blank=True)),
                (
                    "parent",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="children",
                        to="sources.region",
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
            ],
            options={
                "ordering": ["name", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="sources_region_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="sources_region_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("latitude__isnull", True), ("longitude__isnull", True)),
                            models.Q(("latitude__isnull", False), ("longitude__isnull", False)),
                            _connector="OR",
                        ),
                        name="region_has_both_coordinates_or_neither",
                        violation_error_message="Give both latitude and longitude, or neither.",
                    ),
                ],
            },
        ),
        migrations.AddField(
            model_name="informant",
            name="region",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="informants",
                to="sources.region",
            ),
        ),
        migrations.CreateModel(
            name="RegionName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("note", models.CharField(blank=True, max_length=300)),
                (
                    "region",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="names",
                        to="sources.region",
                    ),
                ),
            ],
            options={
                "verbose_name": "other name",
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=60)),
                ("key", models.CharField(max_length=120)),
                ("version", models.PositiveIntegerField()),
                ("document", models.JSONField(null=True)),
                ("reason", models.TextField(blank=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("kind", "key", "version"), name="one_row_a_version"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Source",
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
                    "type",
                    models.CharField(
                        choices=[
                            ("article", "article"),
                            ("article-journal", "article-journal"),
                            ("article-magazine", "article-magazine"),
                            ("article-newspaper", "article-newspaper"),
                            ("bill", "bill"),
                            ("book", "book"),
                            ("broadcast", "broadcast"),
                            ("chapter", "chapter"),
                            ("classic", "classic"),
                            ("collection", "collection"),
                            ("dataset", "dataset"),
                            ("document", "document"),
                            ("entry", "entry"),
                            ("entry-dictionary", "entry-dictionary"),
                            ("entry-encyclopedia", "entry-encyclopedia"),
                            ("event", "event"),
                            ("figure", "figure"),
                            ("graphic", "graphic"),
                            ("hearing", "hearing"),
                            ("interview", "interview"),
                            ("legal_case", "legal_case"),
                            ("legislation", "legislation"),
                            ("manuscript", "manuscript"),
                            ("map", "map"),
                            ("motion_picture", "motion_picture"),
                            ("musical_score", "musical_score"),
                            ("pamphlet", "pamphlet"),
                            ("paper-conference", "paper-conference"),
                            ("patent", "patent"),
                            ("performance", "performance"),
                            ("periodical", "periodical"),
                            ("personal_communication", "personal_communication"),
                            ("post", "post"),
                            ("post-weblog", "post-weblog"),
                            ("regulation", "regulation"),
                            ("report", "report"),
                            ("review", "review"),
                            ("review-book", "review-book"),
                            ("software", "software"),
                            ("song", "song"),
                            ("speech", "speech"),
                            ("standard", "standard"),
                            ("thesis", "thesis"),
                            ("treaty", "treaty"),
                            ("webpage", "webpage"),
                        ],
                        default="book",
                        max_length=40,
                    ),
                ),
                ("title", models.TextField()),
                (
                    "citation_label",
                    models.CharField(
                        blank=True,
                        help_text="How a citation names it, as in “Skeat 1900”.",
                        max_length=120,
                    ),
                ),
                (
                    "container_title",
                    models.TextField(blank=True, help_text="The journal, book or site it is in."),
                ),
                ("volume", models.CharField(blank=True, max_length=100)),
                ("issue", models.CharField(blank=True, max_length=100)),
                ("page", models.CharField(blank=True, max_length=100, verbose_name="pages")),
                ("publisher", models.CharField(blank=True, max_length=500)),
                (
                    "publisher_place",
                    models.CharField(blank=True, max_length=300, verbose_name="place"),
                ),
                (
                    "issued",
                    models.CharField(
                        blank=True,
                        help_text="When it appeared. Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to).",
                        max_length=60,
                        validators=[sources.records.dates.valid_date],
                    ),
                ),
                ("issued_from", models.IntegerField(editable=False, null=True)),
                ("issued_to", models.IntegerField(editable=False, null=True)),
                ("doi", models.CharField(blank=True, max_length=300, verbose_name="DOI")),
                ("isbn", models.CharField(blank=True, max_length=200, verbose_name="ISBN")),
                (
                    "address",
                    models.URLField(
                        blank=True,
                        max_length=2000,
                        validators=[django.core.validators.URLValidator(schemes=["http", "https"])],
                        verbose_name="web address",
                    ),
                ),
                (
                    "other_variables",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text="Any other CSL variables, as a JSON object.",
                    ),
                ),
                ("note", models.TextField(blank=True)),
                (
                    "not_established",
                    models.TextField(
                        blank=True, help_text="Which of these facts are inferred or unknown."
                    ),
                ),
                (
                    "rights",
                    models.CharField(
                        choices=[
                            ("open", "open: its words are shown to everyone"),
                            ("restricted", "restricted: its words are shown to curators only"),
                        ],
                        default="restricted",
                        max_length=20,
                    ),
                ),
                ("rights_note", models.TextField(blank=True)),
                (
                    "consulted",
                    models.BooleanField(
                        default=True, help_text="Whether the work itself was read."
                    ),
                ),
                (
                    "known_through",
                    models.ForeignKey(
                        blank=True,
                        help_text="If it was not read, the work that reports it.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reports",
                        to="sources.source",
                    ),
                ),
                (
                    "language",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="sources",
                        to="sources.language",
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
            ],
            options={
                "ordering": ["citation_label", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="sources_source_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="sources_source_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("rights__in", ["open", "restricted"])),
                        name="sources_source_rights_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("consulted", False), ("known_through__isnull", True), _connector="OR"
                        ),
                        name="source_known_through_another_was_not_consulted",
                        violation_error_message="A work known only through another was not consulted.",
                    ),
                ],
            },
        ),
        migrations.AddField(
            model_name="passage",
            name="source",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="passages",
                to="sources.source",
            ),
        ),
        migrations.CreateModel(
            name="Contributor",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("author", "author"),
                            ("chair", "chair"),
                            ("collection-editor", "collection-editor"),
                            ("compiler", "compiler"),
                            ("composer", "composer"),
                            ("container-author", "container-author"),
                            ("contributor", "contributor"),
                            ("curator", "curator"),
                            ("director", "director"),
                            ("editor", "editor"),
                            ("editorial-director", "editorial-director"),
                            ("executive-producer", "executive-producer"),
                            ("guest", "guest"),
                            ("host", "host"),
                            ("illustrator", "illustrator"),
                            ("interviewer", "interviewer"),
                            ("narrator", "narrator"),
                            ("organizer", "organizer"),
                            ("original-author", "original-author"),
                            ("performer", "performer"),
                            ("producer", "producer"),
                            ("recipient", "recipient"),
                            ("reviewed-author", "reviewed-author"),
                            ("script-writer", "script-writer"),
                            ("series-creator", "series-creator"),
                            ("translator", "translator"),
                        ],
                        default="author",
                        max_length=40,
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="contributions",
                        to="sources.person",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="contributors",
                        to="sources.source",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SourceText",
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
                ("content", models.TextField()),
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
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="text",
                        to="sources.source",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="sources_sourcetext_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="sources_sourcetext_review_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Excerpt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("start", models.PositiveIntegerField()),
                ("end", models.PositiveIntegerField()),
                ("words", models.TextField()),
                (
                    "passage",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="excerpt",
                        to="sources.passage",
                    ),
                ),
                (
                    "text",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="excerpts",
                        to="sources.sourcetext",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="passage",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                name="sources_passage_status_known",
            ),
        ),
        migrations.AddConstraint(
            model_name="passage",
            constraint=models.CheckConstraint(
                condition=models.Q(("review__in", ["model-labelled", "unreviewed", "reviewed"])),
                name="sources_passage_review_known",
            ),
        ),
    ]
