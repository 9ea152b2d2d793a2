"""What each viewer may see of a game. `build` decides it, and `types` defines the results.

- A watcher sees `build.watcher_view`: no hand, no card of the stock and no sealed answer.
- A player sees `build.game_seen_by`: the same, plus their own hand, legal moves and orders.
- A bot sees `build.position_of`: no more than a player in its seat.
- Events reach all of them through `build.event_seen_by`.

A round's hands and seed become public in its `Result`, once it has ended.
"""
