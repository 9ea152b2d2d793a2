"""The rules of Dobon and Den, as pure functions on immutable values: no Django, clock or I/O.

- `round`: the card game. A `Round` is one deal, advanced by `round.apply.apply_move`. Look there
  for the rules of playing, drawing, reach, calls, counters and scoring.
- `match`: a whole game, with its seats, rounds and deadlines. A `Match` is advanced by
  `match.apply.apply_action`.
- `projection`: what each player, watcher and bot may see of a game.

The modules beside them hold the types that all three share: `cards`, `options` (the presets and
house rules), `moves`, `events`, `results` and `timestamps`. docs/rules.md has the rules in words.
"""

# Each game stores the version that it was created under, as `Match.setup.rules_version`. Raise this
# number when a correction would make an old log replay differently, and keep the old behaviour for
# games that have an older number. No rule depends on the version so far.
#
# Code in `match` can read the version, but code in `round` cannot: a `Round` has only its `Rules`.
# To correct a rule in `round`, first pass the version down from `match.lifecycle`. If it becomes a
# field of `Round`, raise `SNAPSHOT_VERSION` too.
RULES_VERSION = 1
