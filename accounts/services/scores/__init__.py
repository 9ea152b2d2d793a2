"""The score ledger, and what is derived from it: totals, leaderboards and player statistics."""
