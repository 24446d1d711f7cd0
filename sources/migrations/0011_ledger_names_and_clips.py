from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0010_implied_records"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="ledgerentry",
            name="sources_ledgerentry_action_known",
        ),
        migrations.AddField(
            model_name="informant",
            name="masked_in",
            field=models.TextField(blank=True, editable=False),
        ),
        migrations.AddField(
            model_name="passage",
            name="clip_closed_until",
            field=models.CharField(blank=True, editable=False, max_length=10),
        ),
        migrations.AddField(
            model_name="passage",
            name="clip_lacks_picture",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="ledgerentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("withdrawal", "Withdrawal"),
                    ("hiding", "Hiding"),
                    ("closing", "Closing"),
                    ("reopening", "Reopening"),
                    ("restriction", "Restriction"),
                    ("naming", "Naming"),
                    ("unmarking", "Unmarking"),
                    ("clip", "Clip"),
                    ("erasure", "Erasure"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "action__in",
                        [
                            "withdrawal",
                            "hiding",
                            "closing",
                            "reopening",
                            "restriction",
                            "naming",
                            "unmarking",
                            "clip",
                            "erasure",
                        ],
                    )
                ),
                name="sources_ledgerentry_action_known",
            ),
        ),
    ]
