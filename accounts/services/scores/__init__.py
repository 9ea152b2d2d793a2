"""The score ledger, and what is derived from it: totals, standings, ratings and statistics."""
