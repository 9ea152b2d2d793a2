"""Stops autovacuum from analysing the tiny tables that an idle service keeps updating.

Their statistics are of no use, and autovacuum would write them to the WAL every minute.
"""

from django.db import migrations

NEVER = 2**31 - 1


def never_analyse(table: str) -> migrations.RunSQL:
    return migrations.RunSQL(
        f"ALTER TABLE {table} SET (autovacuum_analyze_threshold = {NEVER})",
        f"ALTER TABLE {table} RESET (autovacuum_analyze_threshold)",
    )


class Migration(migrations.Migration):
    dependencies = [("dobon_project", "0002_report"), ("games", "0004_first_presence")]

    operations = [
        never_analyse("dobon_project_report"),
        never_analyse("games_heartbeat"),
        never_analyse("games_presence"),
    ]
