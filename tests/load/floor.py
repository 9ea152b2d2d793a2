"""The floor: pgbench on a move's own statements, with no service around them."""

import json
import os
import re
import resource
import subprocess
import tempfile
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

import django

from dobon_project.embedded.datadir import DataDir
from dobon_project.embedded.postgres_user import installed_bin_dir
from tests.load.load import Run, cpu_seconds, database_of

# A client keeps to one game, and writes the same real move to it again and again. `#` stands for
# the move's number, so that the log grows and the deadline's index changes as they do in play.
_SCRIPT = r"""
\if :number = 0
    SELECT id AS game, log_length + 1000 AS number FROM games_game
    WHERE id = (:games::uuid[])[:client_id + 1] \gset
\endif
\set number :number + 1
{find_token};
BEGIN;
{lock_game};
{save_moves};
COMMIT;
"""
_NUMBERED = "replace(:{}, '#', :number)::jsonb"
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
        self._values = {
            "games": "{" + ",".join(games) + "}",
            "digest": sha256(players.tokens[0].encode()).hexdigest(),
            "now": datetime.now(UTC).isoformat(),
            "moves": json.dumps([move | {"number": "#", "last_seq": "#"}]),
            "changes": json.dumps(changes),
            "topics": f"game:{games[0]}",
            "number": 0,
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
    from accounts.services.sql import FIND_TOKEN
    from games.models.game import MUTABLE_FIELDS
    from games.services.store.sql import LOCK_GAME, SAVE_MOVES

    numbered = map(_NUMBERED.format, ("moves", "changes"))
    script = _SCRIPT.format(
        find_token=_with_values(FIND_TOKEN, ":digest", ":now"),
        lock_game=_with_values(LOCK_GAME, ":game"),
        save_moves=_with_values(SAVE_MOVES, ":game", *numbered, ":topics"),
    )
    return script, MUTABLE_FIELDS


def _with_values(statement, *values):
    return re.sub(r"\$(\d)", lambda mark: values[int(mark[1]) - 1], statement)
