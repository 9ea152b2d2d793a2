from django.db import migrations


class Migration(migrations.Migration):
    """Keeps a game's snapshot in its row. By default each move would compress and move it."""

    dependencies = [("games", "0005_unserved_moves")]

    operations = [
        migrations.RunSQL(
            "ALTER TABLE games_game SET (toast_tuple_target = 8160)",
            "ALTER TABLE games_game RESET (toast_tuple_target)",
        )
    ]
