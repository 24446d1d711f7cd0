from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("sources", "0003_fieldwork"),
    ]

    operations = [
        migrations.AddField(
            model_name="informant",
            name="erased",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AlterField(
            model_name="attachment",
            name="closed_until",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=10),
        ),
        migrations.AlterField(
            model_name="informant",
            name="closed_until",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=10),
        ),
        migrations.AlterField(
            model_name="passage",
            name="closed_until",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=10),
        ),
        migrations.AlterField(
            model_name="source",
            name="closed_until",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=10),
        ),
        migrations.AlterField(
            model_name="sourcetext",
            name="closed_until",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=10),
        ),
        migrations.AlterField(
            model_name="transcript",
            name="closed_until",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=10),
        ),
    ]
