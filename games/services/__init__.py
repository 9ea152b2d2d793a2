"""Everything that changes stored data. Views and tasks call these functions.

- `store`: loading, changing and saving a game. Every move is committed here.
- `play`: what a seated player does: moves, standing orders and hints.
- `lobby`: creating, joining and leaving games, invitations, rematches and matchmaking.
- `timers`: what happens as time passes. Deadlines fire here.
- `reviews`: starting a finished game's review, and making it on the `bots` worker.
- `maintenance`: verifying games, ending stuck ones and deleting accounts.
"""
