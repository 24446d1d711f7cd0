from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_experiments"),
        ("sources", "0004_erasure"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Trait",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant_id", models.BigIntegerField(db_index=True)),
                ("engine", models.CharField(max_length=60)),
                ("kind", models.CharField(max_length=40)),
                ("value", models.BigIntegerField()),
                ("claim_id", models.BigIntegerField(null=True)),
                ("evident_from", models.CharField(max_length=10)),
                ("guessed_from", models.CharField(max_length=10)),
            ],
        ),
        migrations.AddIndex(
            model_name="variant",
            index=models.Index(fields=["name", "slug"], name="variants_by_name"),
        ),
        migrations.AddIndex(
            model_name="trait",
            index=models.Index(
                fields=["kind", "value", "variant_id", "evident_from", "guessed_from", "claim_id"],
                name="traits_to_count",
            ),
        ),
        migrations.AddIndex(
            model_name="trait",
            index=models.Index(
                fields=["engine", "kind", "value", "claim_id"], name="answers_by_engine"
            ),
        ),
    ]
