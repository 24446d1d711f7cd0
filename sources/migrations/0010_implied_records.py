from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("sources", "0009_move_personal_fields")]

    operations = [
        migrations.AddField(
            model_name="proposal", name="implied", field=models.JSONField(null=True)
        ),
        migrations.AddField(
            model_name="revision", name="implied", field=models.JSONField(null=True)
        ),
    ]
