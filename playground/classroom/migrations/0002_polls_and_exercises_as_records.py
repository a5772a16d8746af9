import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

STATES = [("open", "Open"), ("closed", "Closed"), ("revealed", "Revealed"), ("withdrawn", "Withdrawn")]


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial")]

    operations = [
        migrations.AddField("room", "played_at", models.JSONField(default=list)),
        migrations.AlterField(
            "poll",
            "room",
            models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="polls", to="classroom.room"),
        ),
        migrations.AlterField("poll", "right", models.JSONField(null=True)),
        migrations.AddField("poll", "state", models.CharField(choices=STATES, default="open", max_length=10)),
        migrations.AddField("poll", "asked", models.DateTimeField(default=django.utils.timezone.now)),
        migrations.AddField("poll", "revealed_at", models.CharField(blank=True, max_length=32)),
        migrations.AddField("poll", "revision", models.PositiveIntegerField(default=0)),
        migrations.AddConstraint(
            "poll",
            models.UniqueConstraint(condition=models.Q(state="open"), fields=("room",), name="one_open_poll_each"),
        ),
        migrations.AddField("vote", "is_right", models.BooleanField(null=True)),
        migrations.AddField("vote", "verdict_seen", models.BooleanField(default=False)),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("exercise", models.CharField(max_length=100)),
                ("number", models.PositiveIntegerField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assignments", to="classroom.room"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("room", "number"), name="one_assignment_a_number")],
            },
        ),
    ]
