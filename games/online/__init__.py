"""`dobon bot`, which plays an arena strategy on a server. It is a client of the HTTP API only.

- `process` runs the strategy on the main thread (`strategy_runner`), and `bot` on an event loop.
- `bot` signs in (`sign_in`), and passes each notification of the `stream` to the part that it
  concerns: `lobby` and `matchmaking` find games, and `open_games` keeps a `player` for each.
- `positions` turns the API's views and events into what the arena gives a strategy.
- `client` sends the requests, and repeats those that fail.
"""
