from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("study", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="handover",
            name="moved_to",
            field=models.CharField(blank=True, max_length=64),
        ),
    ]
