from django.conf import settings
from django.db import migrations, models

import sources.records.dates


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0007_assign_consents"),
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
                    ("erasure", "Erasure"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="ledgerentry",
            name="informant",
            field=models.CharField(blank=True, db_index=True, max_length=120),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "action__in",
                        ["withdrawal", "hiding", "closing", "reopening", "restriction", "erasure"],
                    )
                ),
                name="sources_ledgerentry_action_known",
            ),
        ),
        migrations.AddField(
            model_name="sourcetext",
            name="embargoed_until",
            field=models.CharField(
                blank=True,
                help_text="Visitors see it from this day on. Write 2031-06-30.",
                max_length=10,
                validators=[sources.records.dates.valid_day],
            ),
        ),
        migrations.AddField(
            model_name="transcript",
            name="embargoed_until",
            field=models.CharField(
                blank=True,
                help_text="Visitors see it from this day on. Write 2031-06-30.",
                max_length=10,
                validators=[sources.records.dates.valid_day],
            ),
        ),
    ]
