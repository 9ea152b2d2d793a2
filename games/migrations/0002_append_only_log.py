from django.db import migrations

GUARD = """
CREATE FUNCTION games_refuse_log_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE integrity_constraint_violation USING MESSAGE = 'the move log is append-only';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON games_move
FOR EACH ROW EXECUTE FUNCTION games_refuse_log_change();
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [migrations.RunSQL([GUARD], "DROP FUNCTION games_refuse_log_change CASCADE")]
