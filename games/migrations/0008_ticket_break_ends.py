from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_last_queued_and_queue_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="ticket",
            name="break_ends",
            field=models.CharField(db_default="deadline", max_length=8),
        ),
    ]
