"""The floor: pgbench on a move's own statement, with no service around them."""

import json
import os
import re
import resource
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import django

from dobon_project.embedded.datadir import DataDir
from dobon_project.embedded.postgres_user import installed_bin_dir
from tests.load.load import Run, cpu_seconds, database_of

# A client keeps to one game, and writes the same real move to it again and again. `#` stands for
# the move's number, so that the log grows and the deadline's index changes as they do in play.
_SCRIPT = r"""
\if :log_length = 0
    SELECT game.id AS game, log_length, game.xmin::text AS version, account_id AS key_owner,
        'floor:' || account_id AS bucket
    FROM games_game game JOIN games_seat ON game_id = game.id AND number = 0
    WHERE game.id = (:games::uuid[])[:client_id + 1] \gset
\endif
\set number :log_length + 1
{save_move} \gset
\set log_length :number
"""
_NUMBERED = {"moves": "jsonb", "columns": "jsonb", "key": "text"}
_NEVER = "2999-01-01T00:00:00.#Z"


class Floor:
    """Runs pgbench on games that `players` first play into their second round."""

    def __init__(self, players):
        self._service, self._clients = players.service, players.tables
        games = players.open_games(turn_seconds=3600)
        players.play(games=games, until_round=2)
        self._script, mutable = _script()
        ((game, move),) = self._service.sql(
            """SELECT to_jsonb(game), to_jsonb(move) FROM games_game game, games_move move
            WHERE game.id = %s AND game_id = game.id AND by = 'player' AND action ? 'move'
            ORDER BY abs(number - log_length / 2) LIMIT 1""",
            games[0],
        )
        changes = {name: game[name] for name in mutable} | {"log_length": "#", "due_at": _NEVER}
        ((token, players),) = self._service.sql(
            """SELECT min(token.id::text), json_agg(account_id)::text
            FROM games_seat JOIN accounts_token token USING (account_id) WHERE game_id = %s""",
            games[0],
        )
        now = datetime.now(UTC).isoformat()
        self._values = {
            "games": "{" + ",".join(games) + "}",
            "log_length": 0,
            "columns": json.dumps(changes),
            "moves": json.dumps([move | {"number": "#", "last_seq": "#000"}]),
            "players": players,
            "token": token,
            "key": "a key as long as a UUID, number #",
            "fingerprint": "f" * 64,
            "now": now,
            "charged_at": now,
            "cost": "60 microseconds",
            "latest_full_at": "infinity",
        }

    def play(self, seconds):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "move.sql").write_text(self._script)
            before = self._cpu()
            subprocess.run(self._command(seconds), cwd=folder, check=True, stdout=subprocess.PIPE)
            after = self._cpu()
            (log,) = Path(folder).glob("pgbench_log.*")
            latencies = [int(line.split()[2]) / 1000 for line in log.read_text().splitlines()]
        cpu = {name: (after[name] - before[name]) * 1000 / len(latencies) for name in after}
        return Run(seconds, latencies, lengths=[], refused=0, cpu=cpu)

    def _command(self, seconds):
        return [
            installed_bin_dir() / "pgbench",
            *("--host", DataDir(self._service.data_dir).socket_dir, "--username", "dobon"),
            *("--file", "move.sql", "--protocol", "prepared", "--no-vacuum", "--log"),
            *("--client", str(self._clients), "--time", str(seconds)),
            *(f"--define={name}={value}" for name, value in self._values.items()),
            "dobon",
        ]

    def _cpu(self):
        clients = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        database = cpu_seconds(database_of(self._service))
        return {"service": 0, "database": database, "clients": clients}


def _script():
    """The pgbench script, built from the service's own SQL, and the columns that a move sets."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dobon_project.settings")
    django.setup()
    from accounts.services.sql import TOKEN_IS_STILL_VALID
    from dobon_project.core.api.rate_limiting.throttling import BUCKET_HAS_TOKENS, CHARGE_BUCKET
    from dobon_project.core.db.statement import compose
    from games.models.game import MUTABLE_FIELDS
    from games.services.store import sql

    statement, names = compose(
        (sql.UPDATE_GAME, CHARGE_BUCKET, sql.INSERT_KEY, sql.APPEND_TO_LOG),
        (TOKEN_IS_STILL_VALID, BUCKET_HAS_TOKENS, sql.KEY_IS_UNUSED),
        ("version", f"{sql.PLAYERS} AS names", "(SELECT full_at FROM charged)"),
    )
    statement = re.sub(r"\$(\d+)", lambda mark: _variable(names[int(mark[1]) - 1]), statement)
    return _SCRIPT.format(save_move=statement), MUTABLE_FIELDS


def _variable(name):
    return f"replace(:{name}, '#', :number)::{_NUMBERED[name]}" if name in _NUMBERED else f":{name}"
