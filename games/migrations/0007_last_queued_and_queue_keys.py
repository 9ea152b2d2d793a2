import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

COPY_FROM_TICKETS = """
INSERT INTO games_lastqueued (account_id, at)
SELECT account_id, queued_at FROM games_ticket WHERE pool = 'guests'
"""

# A request that raced an account's deletion could leave these behind.
DELETE_LEFTOVERS = """
DELETE FROM games_vacation USING accounts_account account
WHERE account.id = account_id AND deleted_at IS NOT NULL;
DELETE FROM games_invitation USING accounts_account account
WHERE account.id = account_id AND deleted_at IS NOT NULL AND NOT accepted
"""


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_inline_snapshot"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="idempotencykey",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to="games.game",
            ),
        ),
        migrations.CreateModel(
            name="LastQueued",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.RunSQL(COPY_FROM_TICKETS, migrations.RunSQL.noop),
        migrations.RunSQL(DELETE_LEFTOVERS, migrations.RunSQL.noop),
    ]
