from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("links", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="link",
            name="last_command",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="link",
            name="step_count",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
