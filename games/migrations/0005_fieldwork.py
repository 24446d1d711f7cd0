from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_demonstrations"),
        ("sources", "0003_fieldwork"),
    ]

    operations = [
        migrations.AddField(
            model_name="pack",
            name="files",
            field=models.ManyToManyField(blank=True, related_name="packs", to="sources.attachment"),
        ),
        migrations.AddField(
            model_name="term",
            name="files",
            field=models.ManyToManyField(blank=True, related_name="terms", to="sources.attachment"),
        ),
    ]
