from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_fill_records")]

    operations = [
        migrations.RemoveField("room", "script_played"),
        migrations.RemoveField("room", "exercise_round"),
        migrations.RemoveField("poll", "answered_at"),
        migrations.RemoveField("poll", "closed"),
    ]
