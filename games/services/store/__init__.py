"""The write path: how a move, or any other change to a game, is committed.

Requests and timer tasks alike go through `change`, which holds no lock while it works:

1. It takes the game from this process's cache, or reads it (`load`).
2. It settles the game, which means applying any deadline that has passed (`overdue`).
3. It lets the caller act on a `Draft`, whose referee collects new log entries in memory.
4. It calls `save.save_draft`. One statement appends the entries to the log and writes what follows
   from them, including scores (`ledger_rows`) and notifications (`notify`), but only if the game's
   row is still as it was read. If it is not, the change starts again from step 1.

`current` reads a game with its deadlines settled, `idempotency` detects repeated requests, and
`sql` holds the statements.
"""
