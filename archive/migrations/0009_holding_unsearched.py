from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("archive", "0008_holding_local_path"),
    ]

    operations = [
        migrations.AddField(
            model_name="holding",
            name="is_unsearched",
            field=models.BooleanField(default=False),
        ),
    ]
