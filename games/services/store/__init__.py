"""The write path: how a move, or any other change to a game, is committed.

Requests and timer tasks alike use `locking.locked_game`, which does this in one transaction:

1. Locks the game's row and loads it (`load`).
2. Settles the game, which means applying any deadline that has passed.
3. Lets the caller act through a `Referee`, which collects new log entries in memory.
4. Calls `save.save_game`, which appends the entries to the log and writes what follows from them,
   including scores (`ledger_rows`) and notifications (`notify`).

`current` reads a game with its deadlines settled, `idempotency` detects repeated requests, and
`sql` holds the prepared statements.
"""
