from django.db import migrations

# The upgrade is itself an outage. It began with the last sign of life that the release before
# left: a sweep or a move. A new database has neither, and has never been down.
SEED = """
    INSERT INTO games_presence (id, at)
    SELECT 1, max(at) FROM (
        SELECT at FROM games_heartbeat
        UNION ALL (SELECT at FROM games_move ORDER BY id DESC LIMIT 1)
    ) AS signs
    HAVING max(at) IS NOT NULL
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0003_outages_and_plans")]

    operations = [migrations.RunSQL(SEED, "DELETE FROM games_presence")]
