"""Dobon and Den as pure functions on immutable values: no Django, no clock, no I/O.

A `Round` is one deal, moved on by `turns.apply_move`. A `Match` is a whole game with its
seats and deadlines, moved on by `flow.apply`. `sight` says what each viewer may see of it.
"""

# Stored in every Setup. Raise it when a correction would replay an old log differently,
# and keep the old behaviour for the games that carry the old number.
RULES_VERSION = 1
