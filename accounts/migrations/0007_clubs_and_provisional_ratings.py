import django.contrib.postgres.fields
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.models.account

# A rating is provisional until ten games, finished with ten different opponents.
MARK_ESTABLISHED_RATINGS = """
UPDATE accounts_standing SET provisional = false WHERE (account_id, ruleset) IN (
    SELECT own.account_id, own.ruleset
    FROM accounts_gamescore own JOIN accounts_gamescore other USING (game)
    WHERE own.ranked AND other.account_id <> own.account_id
        AND NOT own.forfeited AND NOT other.forfeited
    GROUP BY own.account_id, own.ruleset
    HAVING count(DISTINCT own.game) >= 10 AND count(DISTINCT other.account_id) >= 10
)
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_devices"),
    ]

    operations = [
        migrations.CreateModel(
            name="ClubStanding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("club", models.UUIDField()),
                ("ruleset", models.CharField(max_length=16)),
                ("season", models.PositiveIntegerField()),
                ("points", models.BigIntegerField()),
                ("games", models.PositiveIntegerField()),
                ("games_won", models.PositiveIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="account",
            name="barred_username",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="account",
            name="invitations_from",
            field=models.CharField(db_default="anyone", default="anyone", max_length=8),
        ),
        migrations.AddField(
            model_name="gamescore",
            name="club",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="gamescore",
            name="season",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="roundscore",
            name="ranked_points",
            field=models.IntegerField(null=True),
        ),
        migrations.AddField(
            model_name="standing",
            name="provisional",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AlterField(
            model_name="account",
            name="email_types",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=32),
                db_default=["your_move", "deadline_near"],
                default=accounts.models.account.turn_types,
                size=None,
            ),
        ),
        migrations.AlterField(
            model_name="device",
            name="types",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=32), null=True, size=None
            ),
        ),
        migrations.AlterField(
            model_name="notification",
            name="type",
            field=models.CharField(max_length=32),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="types",
            field=django.contrib.postgres.fields.ArrayField(
                base_field=models.CharField(max_length=32), size=None
            ),
        ),
        migrations.AddIndex(
            model_name="account",
            index=models.Index(fields=["barred_username"], name="accounts_by_barred_name"),
        ),
        migrations.AddIndex(
            model_name="gamescore",
            index=models.Index(
                condition=models.Q(("club__isnull", False)),
                fields=["club", "ruleset", "-at", "-game"],
                name="game_scores_of_club",
            ),
        ),
        migrations.AddField(
            model_name="clubstanding",
            name="account",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="clubstanding",
            constraint=models.UniqueConstraint(
                fields=("club", "ruleset", "season", "account"), name="one_club_standing"
            ),
        ),
        migrations.RunSQL(MARK_ESTABLISHED_RATINGS, migrations.RunSQL.noop),
    ]
