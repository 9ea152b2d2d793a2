"""Whether `hard` bots had their moves ready in time on a running service."""

# The log does not say who chose a bot's move, so a trigger records whether each turn got a plan.
RECORD_DECISIONS = """
    CREATE TABLE bot_decisions (game uuid, prompt jsonb, planned boolean);
    CREATE FUNCTION record_decision() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO bot_decisions VALUES (NEW.id, NEW.snapshot->'prompt_id', NEW.plan IS NOT NULL);
        RETURN NULL;
    END $$;
    CREATE TRIGGER record_decision AFTER UPDATE ON games_game FOR EACH ROW
    WHEN (NEW.plan_by IS NOT NULL OR NEW.plan IS NOT NULL) EXECUTE FUNCTION record_decision()
"""
DECISIONS = """
    SELECT bool_or(planned) FROM bot_decisions JOIN games_game ON id = game
    WHERE prompt <> snapshot->'prompt_id' GROUP BY game, prompt
"""


def record_decisions(service):
    service.sql(RECORD_DECISIONS)


def decisions(service):
    """For each turn of a hard bot since `record_decisions`: whether its plan came in time."""
    return [planned for (planned,) in service.sql(DECISIONS)]
