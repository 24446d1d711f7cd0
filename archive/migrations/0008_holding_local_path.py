from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("archive", "0007_data_version"),
    ]

    operations = [
        migrations.AddField(
            model_name="holding",
            name="has_local_path",
            field=models.BooleanField(default=False),
        ),
    ]
