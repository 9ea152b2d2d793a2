"""Dobon and Den: the rules, and the Django app that stores and serves games.

Where to start reading:

- How a move is committed: `services.play.moves.make_move`, which runs inside
  `services.store.change` and is written by `services.store.save.save_draft`.
- How a deadline fires: `tasks.sweep_deadlines`, then `services.timers.deadlines`.
- What a move does: `rules`. What follows from it automatically: `referee`.
- What a viewer may see: `rules.projection`.

A request goes down through `api`, `services` (writes), `selectors` (reads) and `models`. Below
those, `referee`, `pairing`, `bots` and `rules` use neither Django nor the database. `arena` plays
bots against one another, `export` holds the format of an exported game, and `review` judges the
decisions in a finished one.
"""
