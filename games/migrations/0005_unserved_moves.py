from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_first_presence"),
    ]

    operations = [
        migrations.CreateModel(
            name="UnservedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.UUIDField()),
                ("account", models.UUIDField()),
                ("failed", models.BooleanField()),
                ("received_at", models.DateTimeField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "account", "failed"), name="one_unserved_move"
                    )
                ],
            },
        ),
    ]
