from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0011_ledger_names_and_clips"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="ledgerentry",
            name="sources_ledgerentry_action_known",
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
                    ("history", "History"),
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
                            "history",
                        ],
                    )
                ),
                name="sources_ledgerentry_action_known",
            ),
        ),
    ]
