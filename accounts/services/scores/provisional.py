"""When a rating rests on enough games and opponents to be provisional no longer."""

from collections.abc import Sequence
from typing import Final
from uuid import UUID

from dobon_project.core.db import prepared

MIN_GAMES: Final = 10
MIN_OPPONENTS: Final = 10

# For each account, the ranked games that it and an opponent both finished, and those opponents.
_EXPERIENCE: Final = """
SELECT own.account_id, count(DISTINCT own.game), array_agg(DISTINCT other.account_id)
FROM accounts_gamescore own JOIN accounts_gamescore other USING (game)
WHERE own.account_id = ANY($1) AND own.ruleset = $2 AND own.ranked
    AND other.account_id <> own.account_id AND NOT own.forfeited AND NOT other.forfeited
GROUP BY own.account_id
"""


def established(
    accounts: Sequence[UUID], ruleset: str, *, just_finished: Sequence[UUID] = ()
) -> set[UUID]:
    """Return those of the accounts whose ratings are not provisional.

    `just_finished` is the players who finished a game that is not in the ledger yet.
    """
    found = set()
    for account, games, met in prepared.run(_EXPERIENCE, accounts, ruleset) if accounts else ():
        if account in just_finished and len(just_finished) > 1:
            games, met = games + 1, {*met, *just_finished} - {account}
        if games >= MIN_GAMES and len(met) >= MIN_OPPONENTS:
            found.add(account)
    return found
