"""Getting players into games, and out of them.

`create` makes a game, `seats` handles joining and leaving, and `hosting` is what only a host does.
`invitations`, `links` and `rematch` bring in particular players, `blocks` keeps them apart, and
`admission` has the checks that these share. `queue` stores matchmaking tickets, and `matchmaking`
turns them into games.
"""
