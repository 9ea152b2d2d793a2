"""Whether `hard` bots had their moves ready in time on a running service."""

# The log does not say who chose a bot's move, so the database is made to take notes.
NOTES = """
    CREATE TABLE thoughts (game uuid, prompt jsonb, planned boolean);
    CREATE FUNCTION note_thought() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO thoughts VALUES (NEW.id, NEW.snapshot->'prompt_id', NEW.plan IS NOT NULL);
        RETURN NULL;
    END $$;
    CREATE TRIGGER note_thought AFTER UPDATE ON games_game FOR EACH ROW
    WHEN (NEW.plan_by IS NOT NULL OR NEW.plan IS NOT NULL) EXECUTE FUNCTION note_thought()
"""
DECISIONS = """
    SELECT bool_or(planned) FROM thoughts JOIN games_game ON id = game
    WHERE prompt <> snapshot->'prompt_id' GROUP BY game, prompt
"""


def note_decisions(service):
    service.sql(NOTES)


def decisions(service):
    """For each choice that a hard bot has had to make since: whether its plan came in time."""
    return [planned for (planned,) in service.sql(DECISIONS)]
