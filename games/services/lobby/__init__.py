"""Getting players into games, and out of them.

`create` makes a game, and `seats` handles joining and leaving. `invitations` and `rematch` bring in
particular players. `queue` stores matchmaking tickets, and `matchmaking` turns them into games.
"""
