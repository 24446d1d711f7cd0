import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.variant
import sources.records.dates
import sources.records.record


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "__first__"),
        ("sources", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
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
                ("summary", models.TextField(blank=True)),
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
                        name="games_game_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_game_review_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="GameCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.game",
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
                        name="games_gamecitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_gamecitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="GameName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                ("name", models.CharField(max_length=200)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="names",
                        to="games.game",
                    ),
                ),
                (
                    "language",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="sources.language",
                    ),
                ),
                (
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "region",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="sources.region",
                    ),
                ),
            ],
            options={
                "verbose_name": "name",
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Parameter",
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
                        help_text="A word or two, as in “Trick bonus”.", max_length=100
                    ),
                ),
                ("question", models.CharField(max_length=300)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("statement", "a statement alone, with no value"),
                            ("boolean", "true or false"),
                            ("integer", "a whole number"),
                            ("range", "a number, or the fewest and the most"),
                            ("choice", "one of its choices"),
                            ("rank-set", "a set of ranks"),
                            ("rank-order", "ranks from high to low"),
                            ("rank-points", "points for each rank"),
                            ("ranking", "tiers of its choices, best first"),
                        ],
                        default="statement",
                        max_length=20,
                        verbose_name="type",
                    ),
                ),
                (
                    "section",
                    models.CharField(
                        choices=[
                            ("pack", "Players and pack"),
                            ("deal", "The deal"),
                            ("play", "The play"),
                            ("scoring", "Scoring"),
                            ("customs", "Customs"),
                        ],
                        default="customs",
                        max_length=20,
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        default=1000, help_text="Lower numbers are read first."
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
                "ordering": ["position", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_parameter_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_parameter_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "kind__in",
                                [
                                    "statement",
                                    "boolean",
                                    "integer",
                                    "range",
                                    "choice",
                                    "rank-set",
                                    "rank-order",
                                    "rank-points",
                                    "ranking",
                                ],
                            )
                        ),
                        name="games_parameter_kind_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("section__in", ["pack", "deal", "play", "scoring", "customs"])
                        ),
                        name="games_parameter_section_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Choice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "value",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(?:-[a-z0-9]+)*\\Z",
                                "Use small letters and digits, with single hyphens between words.",
                            )
                        ],
                    ),
                ),
                ("label", models.CharField(max_length=200)),
                (
                    "parameter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="choices",
                        to="games.parameter",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RankName",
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
                    "literal_meaning",
                    models.CharField(
                        blank=True, help_text="Only as a source gives it.", max_length=300
                    ),
                ),
                ("note", models.TextField(blank=True)),
                (
                    "rank",
                    models.CharField(
                        choices=[
                            ("A", "ace"),
                            ("2", "two"),
                            ("3", "three"),
                            ("4", "four"),
                            ("5", "five"),
                            ("6", "six"),
                            ("7", "seven"),
                            ("8", "eight"),
                            ("9", "nine"),
                            ("T", "ten"),
                            ("J", "jack"),
                            ("Q", "queen"),
                            ("K", "king"),
                            ("court", "any court card"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "language",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="sources.language",
                    ),
                ),
                (
                    "region",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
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
                "ordering": ["slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_rankname_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_rankname_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "rank__in",
                                [
                                    "A",
                                    "2",
                                    "3",
                                    "4",
                                    "5",
                                    "6",
                                    "7",
                                    "8",
                                    "9",
                                    "T",
                                    "J",
                                    "Q",
                                    "K",
                                    "court",
                                ],
                            )
                        ),
                        name="rank_name_names_a_rank",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="RankNameCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.rankname",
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
                        name="games_ranknamecitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_ranknamecitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Sense",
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
                    "position",
                    models.PositiveSmallIntegerField(
                        default=1, help_text="Lower numbers come first."
                    ),
                ),
                ("definition", models.TextField()),
                (
                    "games",
                    models.ManyToManyField(blank=True, related_name="senses", to="games.game"),
                ),
                (
                    "parameters",
                    models.ManyToManyField(blank=True, related_name="senses", to="games.parameter"),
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
                "verbose_name": "sense of a term",
                "verbose_name_plural": "senses of terms",
                "ordering": ["term__slug", "position", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_sense_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_sense_review_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="SenseCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.sense",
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
                        name="games_sensecitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_sensecitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="SuitName",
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
                    "literal_meaning",
                    models.CharField(
                        blank=True, help_text="Only as a source gives it.", max_length=300
                    ),
                ),
                ("note", models.TextField(blank=True)),
                (
                    "suit",
                    models.CharField(
                        choices=[
                            ("S", "spades"),
                            ("H", "hearts"),
                            ("D", "diamonds"),
                            ("C", "clubs"),
                        ],
                        max_length=1,
                    ),
                ),
                (
                    "language",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="sources.language",
                    ),
                ),
                (
                    "region",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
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
                "ordering": ["slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_suitname_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_suitname_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("suit__in", ["S", "H", "D", "C"])),
                        name="suit_name_names_a_suit",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="SuitNameCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.suitname",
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
                        name="games_suitnamecitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_suitnamecitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Term",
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
                ("headword", models.CharField(max_length=200)),
                (
                    "literal_meaning",
                    models.CharField(
                        blank=True, help_text="Only as a source gives it.", max_length=300
                    ),
                ),
                (
                    "language",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="terms",
                        to="sources.language",
                    ),
                ),
                (
                    "regions",
                    models.ManyToManyField(blank=True, related_name="terms", to="sources.region"),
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
                "ordering": ["slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_term_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_term_review_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Spelling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, editable=False)),
                ("form", models.CharField(max_length=200)),
                ("misprint", models.BooleanField(default=False)),
                (
                    "passage",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="sources.passage",
                    ),
                ),
                (
                    "term",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="spellings",
                        to="games.term",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="sense",
            name="term",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="senses", to="games.term"
            ),
        ),
        migrations.CreateModel(
            name="Variant",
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
                ("summary", models.TextField(blank=True)),
                (
                    "period",
                    models.CharField(
                        blank=True,
                        help_text="When it was played, as remembered. Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to).",
                        max_length=60,
                        validators=[sources.records.dates.valid_date],
                    ),
                ),
                ("period_from", models.IntegerField(editable=False, null=True)),
                ("period_to", models.IntegerField(editable=False, null=True)),
                (
                    "recorded",
                    models.CharField(
                        blank=True,
                        help_text="When it was written down. Write 1906, 1906-06, 1885? (perhaps), 1900~ (about), 196X, 1960/1979 or ../1885 (up to).",
                        max_length=60,
                        validators=[sources.records.dates.valid_date],
                    ),
                ),
                ("recorded_from", models.IntegerField(editable=False, null=True)),
                ("recorded_to", models.IntegerField(editable=False, null=True)),
                (
                    "engine",
                    models.CharField(
                        blank=True,
                        choices=games.models.variant.engine_choices,
                        help_text="Leave it empty if no engine fits: the testimony is kept all the same.",
                        max_length=60,
                    ),
                ),
                ("reconstruction", models.BooleanField(default=False, editable=False)),
                (
                    "collector",
                    models.ForeignKey(
                        blank=True,
                        help_text="Who recorded it.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="variants",
                        to="sources.person",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="variants",
                        to="games.game",
                    ),
                ),
                (
                    "region",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="variants",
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
                        name="games_variant_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_variant_review_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Example",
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
                ("title", models.CharField(max_length=300)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("evaluate", "evaluate a hand"),
                            ("order", "order several hands"),
                            ("replay", "replay a record"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("printed", "printed in the source"),
                            ("constructed", "constructed from the rule"),
                        ],
                        max_length=20,
                    ),
                ),
                ("given", models.JSONField(help_text='As in {"cards": ["JS", "QS", "4S", "2S"]}.')),
                ("expected", models.JSONField(help_text='As in {"measures": {"points": 4}}.')),
                (
                    "printed_result",
                    models.TextField(
                        blank=True, help_text="If the source prints a wrong result, what it prints."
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
                (
                    "variant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="examples",
                        to="games.variant",
                    ),
                ),
            ],
            options={
                "ordering": ["variant_id", "-origin", "slug"],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_example_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_example_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("kind__in", ["evaluate", "order", "replay"])),
                        name="games_example_kind_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("origin__in", ["printed", "constructed"])),
                        name="games_example_origin_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Claim",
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
                ("value", models.JSONField(blank=True, null=True)),
                ("statement", models.TextField(help_text="The rule in plain words of your own.")),
                (
                    "basis",
                    models.CharField(
                        choices=[
                            ("attested", "attested"),
                            ("inferred", "inferred"),
                            ("emended", "emended"),
                            ("borrowed", "borrowed"),
                            ("editorial", "editorial"),
                        ],
                        help_text="Attested needs a supporting citation; every other basis needs a rationale, and inferred and emended a citation too.",
                        max_length=20,
                    ),
                ),
                ("rationale", models.TextField(blank=True)),
                (
                    "adopted",
                    models.BooleanField(
                        default=False,
                        help_text="The engine plays the adopted claim. Its rival gives way.",
                    ),
                ),
                (
                    "borrowed_from",
                    models.ForeignKey(
                        blank=True,
                        help_text="For a borrowed claim: the other variant's claim that it copies.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="borrowings",
                        to="games.claim",
                    ),
                ),
                (
                    "emends",
                    models.ForeignKey(
                        blank=True,
                        help_text="For an emended claim: the rival that keeps the reading as printed.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="emendations",
                        to="games.claim",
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
                    "parameter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="claims",
                        to="games.parameter",
                    ),
                ),
                (
                    "variant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="claims",
                        to="games.variant",
                    ),
                ),
            ],
            options={
                "ordering": [
                    "variant_id",
                    "parameter__position",
                    "parameter_id",
                    "-adopted",
                    "slug",
                ],
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("status__in", ["draft", "published", "withdrawn"])),
                        name="games_claim_status_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("review__in", ["model-labelled", "unreviewed", "reviewed"])
                        ),
                        name="games_claim_review_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "basis__in",
                                ["attested", "inferred", "emended", "borrowed", "editorial"],
                            )
                        ),
                        name="games_claim_basis_known",
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("adopted", True)),
                        fields=("variant", "parameter"),
                        name="one_adopted_claim_a_parameter",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("basis", "attested"),
                            models.Q(("rationale", ""), _negated=True),
                            _connector="OR",
                        ),
                        name="claim_not_attested_has_a_rationale",
                        violation_error_message="A claim that is not attested needs a rationale.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("basis", "emended"), ("emends__isnull", False)),
                            models.Q(
                                models.Q(("basis", "emended"), _negated=True),
                                ("emends__isnull", True),
                            ),
                            _connector="OR",
                        ),
                        name="claim_emends_goes_with_its_basis",
                        violation_error_message="An emended claim, and no other, names the printed reading that it emends.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("basis", "borrowed"), ("borrowed_from__isnull", False)),
                            models.Q(
                                models.Q(("basis", "borrowed"), _negated=True),
                                ("borrowed_from__isnull", True),
                            ),
                            _connector="OR",
                        ),
                        name="claim_borrowed_from_goes_with_its_basis",
                        violation_error_message="A borrowed claim, and no other, names the claim that it is borrowed from.",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="VariantCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.variant",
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
                        name="games_variantcitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_variantcitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="ClaimCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.claim",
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
                        name="games_claimcitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_claimcitation_knowledge_known",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="ExampleCitation",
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
                    "passage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, to="sources.passage"
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="games.example",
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
                        name="games_examplecitation_stance_known",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "knowledge__in",
                                ["observed", "told", "hedges", "conjectures", "unstated"],
                            )
                        ),
                        name="games_examplecitation_knowledge_known",
                    ),
                ],
            },
        ),
    ]
